// From an edit to a win rate within ±3 points, as an encounter's lens gets it: the sheet is read and checked again, and
// real threads play. The editor's own wait before it redraws lenses is not in it.
import { resolve } from 'node:path';
import { simulate } from '../src/engine/simulation/simulate';
import { scenarioOf } from '../src/engine/simulation/scenario';
import { median, percentile, report, timings } from './report.mts';
import { bundled } from './support/bundled.mts';
import type * as Parts from './support/estimate.mts';

const { coreCount, disk, hasEnded, Library, openFolder, startThread, toPath, WinRates, WorkerPool } =
  await bundled<typeof Parts>('estimate.mts');

const EDITS = 20;

const root = toPath(resolve('examples/saint-seiya'));
const library = new Library();
await openFolder(library, disk, root);
const newPool = (): Parts.WorkerPool =>
  new WorkerPool({ cores: coreCount(), startWorker: () => startThread(resolve('dist')) });

/** Each edit gives a text that the file has not had yet, so that no earlier estimate can serve. */
function editor(path: string, before: RegExp, after: (count: number) => string): () => void {
  const text = library.file(path)?.text ?? '';
  if (!before.test(text)) throw new Error(`${path} no longer holds ${before}.`);
  let count = 0;
  return () => library.edit(path, text.replace(before, after(++count)));
}

async function measure(title: string, path: string, edit: () => void, target?: { under: number }): Promise<void> {
  const pool = newPool();
  const rates = new WinRates(library, pool);
  let fights = 0;
  const estimate = (): Promise<void> =>
    new Promise((done, fail) => {
      edit();
      const sheets = library.file(path)?.sheets ?? [];
      const listening = rates.onChange(() => {
        const found = sheets[0] && rates.of(sheets[0]);
        if (!found || !hasEnded(found)) return;
        listening.dispose();
        fights = found.estimate?.runs ?? 0;
        if (found.estimate && found.estimate.margin <= 0.03) done();
        else fail(new Error(found.problem ?? 'The estimate ended before it was within 3 points.'));
      });
      rates.follow(sheets);
    });

  const [cold = NaN] = await timings(1, estimate);
  const before = process.cpuUsage();
  const warm = await timings(EDITS, estimate);
  const { user, system } = process.cpuUsage(before);
  report(`${title}, median of ${EDITS} edits`, median(warm) / 1000, 's', target);
  report('  p95', percentile(warm, 95) / 1000, 's', target);
  report('  processor time of all threads, for one edit', (user + system) / EDITS / 1e6, 's');
  report('  fights played', fights, '');
  report('  on opening it, with no worker started', cold / 1000, 's');

  const [sheet] = library.file(path)?.sheets ?? [];
  const encounter = sheet && library.campaignOf(path)?.encounter(sheet);
  if (!encounter) throw new Error(`${path} is broken.`);
  const playing = { ...pool.lend(new AbortController().signal), seed: 1, runs: 1068 };
  const fixed = await timings(3, () => simulate(scenarioOf(encounter), playing));
  report('  its peer: the 1,068 fights that are enough at any rate, warm', median(fixed) / 1000, 's');
  pool.dispose();
}

const [stairs, duel] = [`${root}/temple/escalier.encounter.yaml`, `${root}/duel.encounter.yaml`];
await measure(
  'The temple’s guards',
  stairs,
  editor(stairs, /life: 120/, (count) => `life: ${120 + count}`),
  { under: 0.5 },
);
await measure(
  'The duel, which either side may win',
  duel,
  editor(duel, /\[Morvax\]/, (count) => `[{ character: Morvax, with: { life: ${300 + count} } }]`),
);
