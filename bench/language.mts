// From a keystroke to its diagnostics, and to its completions, in a campaign of 5,000 sheets.
import assert from 'node:assert/strict';
import { readJson } from '../scripts/generate/files.mts';
import { inTurns, median, percentile, report, timings } from './report.mts';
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

function reportSamples(name: string, samples: readonly number[], target?: typeof TARGET): void {
  report(`${name}: median`, median(samples), 'ms');
  report(`${name}: 95th percentile`, percentile(samples, 95), 'ms', target);
}

/** `work` gives how many findings or suggestions it got, so that doing nothing cannot pass for speed. */
async function measure(
  name: string,
  work: (run: number) => number | Promise<number>,
  target?: typeof TARGET,
): Promise<void> {
  const samples = await timings(WARM_UP + RUNS, async (run) => assert.ok((await work(run)) > 0, name));
  reportSamples(name, samples.slice(WARM_UP), target);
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

function completions(text: string, offset: number): number {
  diagnose(character.path, text);
  const campaignFile = service.campaignFile(character.path);
  return (campaignFile && service.complete(campaignFile, offset)?.suggestions.length) ?? 0;
}

async function peerCompletions(text: string, offset: number): Promise<number> {
  const document = yamlDocument(text);
  return (await peer.doComplete(document, document.positionAt(offset), false)).items.length;
}

/** A key that is being typed after `anchor`. The two take turns, so that both meet the same machine. */
async function raceOnKey(name: string, anchor: string, typed: string): Promise<void> {
  const samples = await timings(2 * (WARM_UP + RUNS), async (run) => {
    const text = typing('', run).replace(anchor, anchor + typed);
    const offset = text.indexOf(anchor) + anchor.length + typed.trimEnd().length;
    assert.ok((run % 2 === 0 ? completions(text, offset) : await peerCompletions(text, offset)) > 0, name);
  });
  const [own, other] = inTurns(samples.slice(2 * WARM_UP));
  reportSamples(`edit → completion of ${name}`, own, TARGET);
  reportSamples('  yaml-language-server, same text', other);
  report('  against it: 95th percentile', percentile(own, 95) / percentile(other, 95), '×', { under: 1 });
}

await raceOnKey('a half-typed key', character.text, 'wea');
await raceOnKey('a half-typed key in mid-sheet', 'actions: 2\n', 'wea\n');
await raceOnKey('a half-typed key in a list', 'to: Prière }\n', '  - name: Las\n    val\n');

for (const [name, line] of [
  ['a name among 4,500', 'extends: Ka'],
  ['a word of a roll', '  Nager: Vigueur + A'],
] as const) {
  await measure(
    `edit → completion of ${name}`,
    (run) => completions(typing(line, run), typing(line, run).length),
    TARGET,
  );
}
