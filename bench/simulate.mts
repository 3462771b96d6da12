import { execFileSync } from 'node:child_process';
import { inThisThread } from '../src/engine/simulation/batch';
import { stageOf } from '../src/engine/simulation/scenario';
import { simulate } from '../src/engine/simulation/simulate';
import { median, report, timings } from './report.mts';
import { exampleEncounters } from './support/examples.mts';

const examples = await exampleEncounters();

for (const { file, name, scenario } of examples) {
  const args = ['dist/cli.js', 'simulate', file, '--name', name, '--runs', '10000', '--seed', '1', '--workers', '2'];
  const isDuel = stageOf(scenario).fight.fighters.length === 2;
  const times = await timings(isDuel ? 3 : 1, () => execFileSync(process.execPath, args));
  const work = `10,000 fights, start-up included: ${file.replace(/^examples.|\.encounter.*/g, '')}`;
  report(work, median(times) / 1000, 's', isDuel ? { under: 2 } : undefined);
}

/** The heap that is still in use while the last fights of a simulation are being added up. */
async function heapAfter(runs: number): Promise<number> {
  const { scenario } = examples.find(({ file }) => file.includes('duel')) ?? {};
  if (!scenario || !globalThis.gc) throw new Error('This needs an example duel, and --expose-gc.');
  let heap = NaN;
  const onProgress = (done: number): void => {
    if (done < 1) return;
    globalThis.gc?.();
    heap = process.memoryUsage().heapUsed / 2 ** 20;
  };
  await simulate(scenario, { runs, seed: 1, workers: [inThisThread()], onProgress });
  return heap;
}

const few = await heapAfter(3000);
report('Heap after 3,000 fights', few, 'MiB');
report('Growth of the heap with 30,000 fights', (await heapAfter(30_000)) - few, 'MiB', { under: 1 });
