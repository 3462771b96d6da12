export { Library } from '../../src/campaign/library';
export { openFolder } from '../../src/campaign/scan';
export { disk, toPath } from '../../src/node/disk';
export { coreCount, startThread } from '../../src/node/simulation-threads';
export { WorkerPool } from '../../src/table/simulator/pool';
export { hasEnded, WinRates } from '../../src/table/simulator/win-rates';
