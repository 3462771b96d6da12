import { parentPort } from 'node:worker_threads';
import { batchPlayer, type Batch } from '../engine/simulation/batch';

const play = batchPlayer();

parentPort?.on('message', (batch: Batch) => parentPort?.postMessage(play(batch)));
