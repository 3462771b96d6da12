import { spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { scratchFolder } from '../scripts/editor/scratch.mts';
import { inTurns, median, PRINT_PEAK, report, timings } from './report.mts';
import { generateCampaign, writeCampaign } from './support/campaign.mts';

// Whole processes, taken in turns so that both meet the same machine. ajv-cli takes one schema at a time, so it is
// given the characters alone, nine sheets in ten, while Paravent checks them all.

const PARAVENT = [resolve('dist/cli.js'), 'validate', '--lang', 'en'];
const AJV = [
  createRequire(import.meta.url).resolve('ajv-cli/dist/index.js'),
  'validate',
  '-s',
  resolve('schemas/character.schema.json'),
  '-d',
  '**/*.character.yaml',
];

function campaign(size: number, broken = false): string {
  const folder = scratchFolder();
  writeCampaign(folder, generateCampaign(size, { broken }));
  return folder;
}

/** Gives what the process wrote to its standard error. A wrong status means that it did other work than we think. */
function node(args: string[], cwd: string, expected = 0): string {
  const { status, stderr } = spawnSync(process.execPath, args, {
    cwd,
    encoding: 'utf8',
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  if (status !== expected) throw new Error(`${args.join(' ')} ended with ${String(status)}: ${stderr}`);
  return stderr;
}

async function race(size: number, runs: number, atMost: number): Promise<{ folder: string; time: number }> {
  const folder = campaign(size);
  const samples = await timings(2 * runs, (run) => node(run % 2 === 0 ? PARAVENT : AJV, folder));
  const [time = NaN, peer = NaN] = inTurns(samples).map(median);
  const sheets = `${size.toLocaleString('en')} sheets`;
  report(`validate, ${sheets}`, time, 'ms');
  report(`ajv-cli, ${sheets}`, peer, 'ms');
  report(`validate against ajv-cli, ${sheets}`, time / peer, '×', { atMost });
  return { folder, time };
}

async function timeOf(size: number, broken: boolean): Promise<number> {
  const folder = campaign(size, broken);
  return median(await timings(3, () => node(PARAVENT, folder, Number(broken))));
}

await race(200, 11, 1.2);
const { folder, time } = await race(5000, 5, 3.5);
report(
  'validate, 5,000 sheets, peak memory',
  Number(node(['--import', PRINT_PEAK, ...PARAVENT], folder)) / 1024,
  'MB',
  { under: 300 },
);

for (const broken of [false, true]) {
  const [small, large] = [broken ? await timeOf(5000, true) : time, await timeOf(50_000, broken)];
  const work = broken ? '50,000 sheets with broken references' : '50,000 sheets';
  report(`validate, ${work}`, large, 'ms');
  report(`${work} against 5,000`, large / small, '×', { atMost: 12 });
}
