// What `src/campaign/yaml/quick.ts` gains: `validate` is bundled with it and without it, and timed as a whole process.
import type { Plugin } from 'esbuild';
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { parseQuickly } from '../src/campaign/yaml/quick';
import { report } from './report.mts';
import { bundle } from './support/bundled.mts';
import { generateCampaign } from './support/campaign.mts';
import { folderOf, node, race } from './support/validate.mts';

const ENTRY = 'src/cli/entries/validate.ts';

let isReplaced = false;
const givingUp: Plugin = {
  name: 'quick-parser-gives-up',
  setup(bundler) {
    bundler.onLoad({ filter: /yaml[\\/]quick\.ts$/ }, () => {
      isReplaced = true;
      return { contents: 'export const parseQuickly = () => undefined;' };
    });
  },
};
const [withIt, without] = [await bundle(ENTRY), await bundle(ENTRY, [givingUp])];
assert.ok(isReplaced);

for (const [name, folder, runs] of [
  ['the examples', resolve('examples'), 9],
  ['200 sheets', folderOf(generateCampaign(200)), 9],
  ['5,000 sheets', folderOf(generateCampaign(5000)), 5],
] as const) {
  const [quick, full] = await race(
    runs,
    () => node([withIt, 'validate'], folder),
    () => node([without, 'validate'], folder),
  );
  report(`validate, ${name}`, quick, 'ms');
  report('  with the yaml package alone', full, 'ms');
  report('  the gain', full / quick, '×');
}

const examples = readdirSync('examples', { recursive: true, encoding: 'utf8' }).filter((path) =>
  path.endsWith('.yaml'),
);
const read = examples.filter((path) => parseQuickly(readFileSync(join('examples', path), 'utf8')));
report(`of the examples' ${examples.length} YAML files, it reads`, read.length, 'files');
