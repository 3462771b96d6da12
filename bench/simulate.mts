// 10,000 runs of each duel of the first release, by that release and by today's code, in turns.
import { execFileSync, spawnSync } from 'node:child_process';
import { join, resolve } from 'node:path';
import { buildSync } from 'esbuild';
import { scratchFolder } from '../scripts/editor/scratch.mts';
import { inThisThread } from '../src/engine/simulation/batch';
import { simulate } from '../src/engine/simulation/simulate';
import { median, report, timings } from './report.mts';
import { exampleEncounters } from './support/examples.mts';
import { buildFirstRelease, FIRST_RELEASE } from './support/first-release.mts';

const GAMES = ['saint-seiya', 'scion', 'saga', 'forum-d100'];
const TURNS = 3;
const PRINT_TIME =
  'data:text/javascript,process.on("exit",()=>console.error(process.cpuUsage().user+process.cpuUsage().system))';

/** Both trees have these three functions. It prints the processor time of a second simulation, in microseconds. */
const WARM_WORKER = `
  import { exampleEncounters } from './bench/support/examples.mts';
  import { stageOf } from './src/engine/simulation/scenario';
  import { tallyOf } from './src/engine/simulation/tally';
  exampleEncounters().then((examples) => {
    const stage = stageOf(examples.find(({ file }) => file === process.argv[2]).scenario);
    tallyOf(stage, 2, 1, 10000);
    const before = process.cpuUsage();
    tallyOf(stage, 1, 1, 10000);
    const { user, system } = process.cpuUsage(before);
    console.error(user + system);
  });`;

const release = buildFirstRelease();
const trees = [release, resolve('.')].map((tree) => {
  const warm = join(scratchFolder(), 'warm.cjs');
  const stdin = { contents: WARM_WORKER, resolveDir: tree };
  buildSync({ stdin, outfile: warm, bundle: true, minify: true, platform: 'node' });
  return { cli: join(tree, 'dist', 'cli.js'), warm };
});

/** The median seconds of processor time of each tree, on the first release's sheets. */
function compared(argsFor: (tree: (typeof trees)[number]) => string[]): number[] {
  const samples = trees.map((): number[] => []);
  for (let turn = 0; turn < TURNS; turn++) {
    trees.forEach((tree, index) => {
      const { status, stderr } = spawnSync(process.execPath, argsFor(tree), { cwd: release, encoding: 'utf8' });
      if (status !== 0) throw new Error(stderr);
      samples[index]?.push(Number(stderr.trim().split('\n').at(-1)) / 1e6);
    });
  }
  return samples.map(median);
}

for (const game of GAMES) {
  const file = join('examples', game, 'duel.encounter.yaml');
  const command = ['simulate', file, '--runs', '10000', '--seed', '1', '--workers', '1'];
  const [oldProcess = NaN, newProcess = NaN] = compared(({ cli }) => ['--import', PRINT_TIME, cli, ...command]);
  const [oldWarm = NaN, newWarm = NaN] = compared(({ warm }) => [warm, file]);
  report(`${game}: a whole process, processor time`, newProcess, 's');
  report(`  against ${FIRST_RELEASE}`, oldProcess / newProcess, '×', { atLeast: 4 });
  report('  a warm worker', newWarm, 's');
  report(`  against the same fights in ${FIRST_RELEASE}, also warm`, oldWarm / newWarm, '×', { atLeast: 4 });
  report(`  against a whole process of ${FIRST_RELEASE}`, oldProcess / newWarm, '×');
}

const examples = await exampleEncounters();
for (const { file, name } of examples.filter((example) => /temple|enquete/.test(example.file))) {
  const args = ['dist/cli.js', 'simulate', file, '--name', name, '--runs', '10000', '--seed', '1', '--workers', '2'];
  const [time = NaN] = await timings(1, () => execFileSync(process.execPath, args));
  report(`${file.replace(/^examples.|\.encounter.*/g, '')}: wall-clock time on two workers`, time / 1000, 's');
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
