import { report } from './report.mts';
import { generateBestiary, generateCampaign } from './support/campaign.mts';
import { folderOf, node, race, VALIDATE } from './support/validate.mts';

// Whole processes. Any finding stops the run.

const [SHEETS, RUNS] = [500, 11];

function validating(files: Record<string, string>): () => string {
  const folder = folderOf(files);
  return () => node([...VALIDATE, '--strict'], folder);
}

const [own, builtIn] = await race(RUNS, validating(generateBestiary(SHEETS)), validating(generateCampaign(SHEETS)));
report(`validate, ${SHEETS} sheets of a game file`, own, 'ms');
report(`validate, ${SHEETS} sheets of a built-in game`, builtIn, 'ms');
report('a game file against a built-in game', own / builtIn, '×', { atMost: 1.5 });
