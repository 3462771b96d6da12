import fc from 'fast-check';
import { expect, it } from 'vitest';
import { applyEdits } from '../../src/campaign/ranges';
import { LanguageService } from '../../src/language/service';
import { CAMPAIGNS, changes, mutate, runs } from '../campaign/mutations';
import { campaignOf } from '../support/campaign';
import { editing, sample } from './support';

const aethys = (before = '', after = before) => sample('aethys.character.yaml', before, after);

function fixesAt(files) {
  const editor = editing(files);
  const { service, campaignFile, offset } = editor;
  return { ...editor, fixes: service.quickFixes(campaignFile, { start: offset, end: offset }) };
}

it.each([
  ['a misspelled key', aethys('rank:', 'ra|nkk:'), aethys()],
  ['a French key', aethys('rank:', 'ra|ng:'), aethys()],
  ['a misspelled name', aethys('la Colombe', 'la Col|ombbe'), aethys()],
  ['a misspelled word of a roll', aethys('+ Mythologie', '+ Mit|ologie'), aethys()],
  ['a tab', aethys('  Vigueur', '\t|Vigueur'), aethys()],
  [
    'a colon in a text',
    aethys('rank:', 'description: Or : ma|ssif\nrank:'),
    aethys('rank:', 'description: "Or : massif"\nrank:'),
  ],
  [
    'a fault elsewhere on the cursor’s line',
    aethys('armor: Armure de la Colombe', '|armor: Armure de la Colomb'),
    aethys(),
  ],
  ['a name in a note', { 'n.md': '`roll: Aet|ys: Vigueur`' }, { 'n.md': '`roll: Aethys: Vigueur`' }],
])('mends %s with its preferred fix', (_, files, after) => {
  const { fixes, campaignFile, apply, findings } = fixesAt(files);
  const { edits } = fixes.find(({ preferred }) => preferred).fix;
  expect(apply([{ file: campaignFile.file, edits }])).toEqual(after);
  expect(findings()).toEqual([]);
});

it('adds a missing field', () => {
  const { fixes, campaignFile, apply } = fixesAt({ 'x.technique.yaml': 'na|me: X\ncost: 5\n' });
  expect(apply([{ file: campaignFile.file, edits: fixes[0].fix.edits }])['x.technique.yaml']).toMatch(/^use:/m);
});

it('offers to create a missing armor, and never as the automatic fix', () => {
  const { fixes } = fixesAt(aethys('Armure de la Colombe', 'Écailles du Dra|gon'));
  expect(fixes.map(({ fix, preferred }) => [fix.create, preferred])).toEqual([
    [{ kind: 'armor', system: 'saint-seiya', name: 'Écailles du Dragon' }, false],
  ]);
});

it('offers nothing for the faults of other lines', () => {
  expect(fixesAt(aethys('name: Aethys\nrank:', 'name: Aethys|\nrang:')).fixes).toEqual([]);
});

it('mends at once every slip that has one reading, and leaves the guesses', () => {
  const { service, campaignFile, apply } = editing({ 'x.armor.yaml': 'nom: X\nprotection:3\nextra-akshuns: 1\n' });
  expect(apply([{ file: campaignFile.file, edits: service.fixAll(campaignFile).edits }])).toEqual({
    'x.armor.yaml': 'name: X\nprotection: 3\nextra-akshuns: 1\n',
  });
});

it('gives a trait the game’s name in every roll that uses it', () => {
  const sheet = (trait) =>
    `name: Lio\nrank: 1\nlife: 9\ncosmos: 9\nactions: 1\nattributes: { Vigueur: 3, ${trait}: 4 }\nrolls: { Méditer: ${trait.replace('|', '')} + 2 }\n`;
  const { fixes, apply, findings } = fixesAt({ 'lio.character.yaml': sheet('P|sy'), 'n.md': '`roll: Lio: Psy vs 12`' });
  expect(apply(fixes[0].changes)).toEqual({
    'lio.character.yaml': sheet('Psychisme'),
    'n.md': '`roll: Lio: Psychisme vs 12`',
  });
  expect(findings()).toEqual([]);
});

it.each([
  ['quotes that make a number a text', aethys('rank: 3', 'rank: |3 life: 400'), []],
  [
    'a base that is the character itself',
    aethys('rank:', 'extends: Aeth|is\nrank:'),
    ['Create the character “Aethis”'],
  ],
  ['a note in the place of the name', aethys('name:', 'nm|ae:'), ['Change to “name”']],
])('does not offer %s', (_, files, titles) => {
  expect(fixesAt(files).fixes.map(({ fix }) => fix.title)).toEqual(titles);
});

it('offers no fix that leaves a new error on the text that it writes', () => {
  let tried = 0;
  const property = fc.property(fc.constantFrom(...CAMPAIGNS), fc.nat(99), changes, (files, pick, slips) => {
    const path = Object.keys(files)[pick % Object.keys(files).length];
    const text = mutate(files[path], slips);
    const before = campaignOf({ ...files, [path]: text });
    const service = new LanguageService(before.library);
    const campaignFile = service.campaignFile(`/campaign/${path}`);
    const known = before.findings(path);
    const offered = campaignFile
      ? service.quickFixes(campaignFile, { start: 0, end: campaignFile.file.text.length })
      : [];
    for (const { fix, finding } of offered.filter((one) => !one.fix.safe && one.fix.edits.length === 1)) {
      const [{ range, text: written }] = fix.edits;
      if (finding.code === 'empty-file' || written === '') continue;
      tried++;
      const mended = applyEdits(campaignFile.file.text, fix.edits);
      const left = campaignOf({ ...files, [path]: mended })
        .findings(path)
        .filter((found) => found.range.start >= range.start && found.range.start < range.start + written.length)
        .filter(({ severity, message }) => severity === 'error' && !known.some((old) => old.message === message));
      expect(left, JSON.stringify([text, fix])).toEqual([]);
    }
  });
  fc.assert(property, runs(250));
  expect(tried).toBeGreaterThan(30);
});
