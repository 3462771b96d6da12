import { execFileSync } from 'node:child_process';
import { resolve } from 'node:path';
import { scratchFolder } from '../scripts/editor/scratch.mts';
import { inTurns, median, report, timings } from './report.mts';
import { generateBestiary, generateCampaign, writeCampaign } from './support/campaign.mts';

// Whole processes, taken in turns so that both meet the same machine. Any finding stops the run.

const [SHEETS, RUNS] = [500, 11];
const VALIDATE = [resolve('dist/cli.js'), 'validate', '--strict'];

const folders = [generateBestiary, generateCampaign].map((generate) => {
  const folder = scratchFolder();
  writeCampaign(folder, generate(SHEETS));
  return folder;
});
const samples = await timings(2 * RUNS, (run) => execFileSync(process.execPath, VALIDATE, { cwd: folders[run % 2] }));
const [own = NaN, builtIn = NaN] = inTurns(samples).map(median);
report(`validate, ${SHEETS} sheets of a game file`, own, 'ms');
report(`validate, ${SHEETS} sheets of a built-in game`, builtIn, 'ms');
report('a game file against a built-in game', own / builtIn, '×', { atMost: 1.5 });
