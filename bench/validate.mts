import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { PRINT_PEAK, report } from './report.mts';
import { generateCampaign } from './support/campaign.mts';
import { folderOf, node, race, VALIDATE } from './support/validate.mts';

// Whole processes. ajv-cli takes one schema at a time, so it is given the characters alone, nine sheets in ten, while
// Paravent checks them all.

const AJV = [
  createRequire(import.meta.url).resolve('ajv-cli/dist/index.js'),
  'validate',
  '-s',
  resolve('schemas/character.schema.json'),
  '-d',
  '**/*.character.yaml',
];

async function againstAjv(size: number, runs: number, atMost: number): Promise<string> {
  const folder = folderOf(generateCampaign(size));
  const [time, peer] = await race(
    runs,
    () => node(VALIDATE, folder),
    () => node(AJV, folder),
  );
  const sheets = `${size.toLocaleString('en')} sheets`;
  report(`validate, ${sheets}`, time, 'ms');
  report(`ajv-cli, ${sheets}`, peer, 'ms');
  report(`validate against ajv-cli, ${sheets}`, time / peer, '×', { atMost });
  return folder;
}

await againstAjv(200, 21, 0.6);
const folder = await againstAjv(5000, 9, 1);
const peak = Number(node(['--import', PRINT_PEAK, ...VALIDATE], folder)) / 1024;
report('validate, 5,000 sheets, peak memory', peak, 'MB', { under: 300 });
