// From a keystroke to its diagnostics, and to its completions, in a campaign of 5,000 sheets.
import assert from 'node:assert/strict';
import { readJson } from '../scripts/generate/files.mts';
import { median, percentile, report, timings } from './report.mts';
import { bundled } from './support/bundled.mts';
import { generateCampaign } from './support/campaign.mts';
import { yamlDocument, yamlService } from './support/yaml-service.mts';

const SHEETS = 5000;
const RUNS = 500;
const WARM_UP = 100;
const TARGET = { under: 5 };

const { LanguageService, Library } = await bundled<typeof import('./support/language.mts')>('language.mts');
const files = generateCampaign(SHEETS);
const library = new Library();
library.layout.open('/campaign');
for (const [path, text] of Object.entries(files)) library.set(`/campaign/${path}`, text);
library.takeChanges();
const service = new LanguageService(library);
const peer = yamlService(readJson('schemas/character.schema.json') as object);

function sheet(name: string): { path: string; text: string } {
  const [path, text] = Object.entries(files).find(([known]) => known.endsWith(name)) ?? assert.fail(name);
  return { path: `/campaign/${path}`, text };
}

const [character, armor] = [sheet('/sheet-2502.character.yaml'), sheet('/sheet-2500.armor.yaml')];

/** `work` gives how many findings or suggestions it got, so that doing nothing cannot pass for speed. */
async function measure(
  name: string,
  work: (run: number) => number | Promise<number>,
  target?: typeof TARGET,
): Promise<void> {
  const samples = await timings(WARM_UP + RUNS, async (run) => assert.ok((await work(run)) > 0, name));
  report(`${name}: median`, median(samples.slice(WARM_UP)), 'ms');
  report(`${name}: 95th percentile`, percentile(samples.slice(WARM_UP), 95), 'ms', target);
}

/** As the editor does it: take the text, then publish every file whose findings changed. */
function diagnose(path: string, text: string): number {
  library.edit(path, text);
  return library.takeChanges().flatMap((changed) => {
    const campaignFile = service.campaignFile(changed);
    return campaignFile ? service.findings(campaignFile) : [];
  }).length;
}

const misspelled = (run: number): string => character.text.replace('damage:', `damage${run}:`);
await measure('edit → diagnostics', (run) => diagnose(character.path, misspelled(run)), TARGET);
await measure(
  '  yaml-language-server, same sheet',
  async (run) => (await peer.doValidation(yamlDocument(misspelled(run)), false)).length,
);
library.revert(character.path);
await measure(
  'edit of an armor that 18 sheets wear',
  (run) => diagnose(armor.path, `${armor.text}colour${run}: red\n`),
  TARGET,
);
library.revert(armor.path);

/** The sheet with one more line being typed at its end, and a comment that makes each text a new one. */
const typing = (line: string, run: number): string => `# ${run}\n${character.text}${line}`;

for (const [name, line] of [
  ['a key', 'wea'],
  ['a name among 4,500', 'extends: Ka'],
  ['a word of a roll', '  Nager: Vigueur + A'],
] as const) {
  await measure(
    `edit → completion of ${name}`,
    (run) => {
      const text = typing(line, run);
      diagnose(character.path, text);
      const campaignFile = service.campaignFile(character.path);
      return (campaignFile && service.complete(campaignFile, text.length)?.suggestions.length) ?? 0;
    },
    TARGET,
  );
}
await measure('  yaml-language-server, a key of the same sheet', async (run) => {
  const document = yamlDocument(typing('wea', run));
  return (await peer.doComplete(document, document.positionAt(document.getText().length), false)).items.length;
});
