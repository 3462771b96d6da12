import { expect, it } from 'vitest';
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
  const { fixes, campaignFile, apply } = fixesAt({ 'x.technique.yaml': 'na|me: X\nuse: attack\n' });
  expect(apply([{ file: campaignFile.file, edits: fixes[0].fix.edits }])['x.technique.yaml']).toMatch(/^cost:/m);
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
