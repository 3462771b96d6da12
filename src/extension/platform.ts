import type { SimulationWorker } from '../engine/simulation/batch';

/** What differs between the desktop's extension host and the browser's. */
export interface Platform {
  readonly cores: number;
  startWorker(): SimulationWorker;
}
