import { batchPlayer, type Batch, type BatchReply } from '../../engine/simulation/batch';

/** The worker's global scope. The host's TypeScript project has no browser types. */
declare const self: {
  onmessage: (event: { readonly data: Batch }) => void;
  postMessage(reply: BatchReply): void;
};

const play = batchPlayer();

self.onmessage = ({ data }) => self.postMessage(play(data));
