import type { Reply } from '../../src/table/protocol/updates';
import type { Channel, Incoming } from './channel';

export function editorChannel(): Channel {
  const editor = acquireVsCodeApi<Record<string, unknown>>();
  const waiting = new Map<number, (answer: Reply) => void>();
  let lastId = 0;
  return {
    ask(asked) {
      const id = ++lastId;
      editor.postMessage({ id, ...asked });
      return new Promise((resolve) => waiting.set(id, resolve));
    },
    listen(listener) {
      window.addEventListener('message', ({ data }: MessageEvent<Incoming>) => {
        if (data.type !== 'reply') listener(data);
        else {
          waiting.get(data.id)?.(data.reply);
          waiting.delete(data.id);
        }
      });
    },
    getState: () => editor.getState(),
    setState: (state) => void editor.setState(state),
  };
}
