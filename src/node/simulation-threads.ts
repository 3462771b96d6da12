import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import type { BatchReply, SimulationWorker } from '../engine/simulation/batch';

export function coreCount(): number {
  return availableParallelism();
}

/** `folder` holds the built bundles. */
export function startThread(folder = __dirname): SimulationWorker {
  const worker = new Worker(join(folder, 'simulation-worker.js'));
  return {
    async play(batch) {
      worker.postMessage(batch);
      const [reply] = (await once(worker, 'message')) as [BatchReply];
      return reply;
    },
    // An error that nobody listens for any more would end the whole process.
    stop: () => void worker.on('error', () => undefined).terminate(),
  };
}
