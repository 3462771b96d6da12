import { batchPlayer, type Batch, type BatchReply } from '../engine/simulation/batch';

/** A web worker's global scope. The host's TypeScript project has no browser types. */
declare const self: {
  onmessage: (event: { readonly data: Batch }) => void;
  postMessage(reply: BatchReply): void;
};

const play = batchPlayer();

// One bundle serves as a Node thread and as a web worker, so that the package does not hold the rules once more.
if (typeof process === 'object') {
  void import('node:worker_threads').then(({ parentPort }) =>
    parentPort?.on('message', (batch: Batch) => parentPort.postMessage(play(batch))),
  );
} else self.onmessage = ({ data }) => self.postMessage(play(data));
