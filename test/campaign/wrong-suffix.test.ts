import { expect, test } from 'vitest';
import { campaignOf } from '../support/campaign';
import { folderWith, paravent } from '../support/cli';

const ARMOR = 'name: Cotte\nprotection: 2\n';
const CAMPAIGN = { 'paravent.yaml': 'system: saga\n', 'cotte.armor.yaml': ARMOR };

const renames = (files) =>
  campaignOf(files)
    .findings()
    .map(({ code, severity, fixes }) => [code, severity, fixes[0].rename]);

test.each([
  ['cotte.armor copy.yaml', 'cotte copy.armor.yaml'],
  ['cotte.armor copy 2.yaml', 'cotte copy 2.armor.yaml'],
  ['cotte.armor copie.yml', 'cotte copie.armor.yaml'],
  ['cotte.armor - Copy.yaml', 'cotte - Copy.armor.yaml'],
  ['cotte.armor - Copie (2).yaml', 'cotte - Copie (2).armor.yaml'],
  ['cotte.armor (1).yaml', 'cotte (1).armor.yaml'],
  ['cotte.armor(1).yaml', 'cotte(1).armor.yaml'],
  ['cotte.armor-1.yaml', 'cotte-1.armor.yaml'],
  ['cotte.armor.1.yaml', 'cotte.1.armor.yaml'],
  ['cotte.armor.yaml copy', 'cotte copy.armor.yaml'],
  ['cotte.armor.yaml.1', 'cotte.1.armor.yaml'],
  ['écu.armor.yaml.txt', 'écu.armor.yaml'],
  ['écu.ARMOR.YML.TXT', 'écu.armor.yaml'],
  ['écu.armor.yaml - Copie.txt', 'écu - Copie.armor.yaml'],
  ['écu.armor.yaml.yaml', 'écu.armor.yaml'],
  ['écu.armor.txt', 'écu.armor.yaml'],
  ['écu.armor', 'écu.armor.yaml'],
  ['écu.armure.yaml', 'écu.armor.yaml'],
  ['écu.armour.yaml', 'écu.armor.yaml'],
  ['v1.2.techniques.yaml', 'v1.2.technique.yaml'],
  ['ikki.personnage copy.yaml', 'ikki copy.character.yaml'],
  ['duel.encounter copy.yaml', 'duel copy.encounter.yaml'],
])('“%s” gets a warning, whose fix renames it to “%s”.', (name, renamed) => {
  const expected = [['wrong-suffix', 'warning', renamed]];
  expect(renames({ ...CAMPAIGN, [name]: ARMOR })).toEqual(expected);
  expect(renames({ [name]: `system: saga\n${ARMOR}` })).toEqual(expected);
});

test('Settings that Notepad saved as text get the warning too.', () => {
  expect(renames({ 'paravent.yaml.txt': 'system: saga' })).toEqual([['wrong-suffix', 'warning', 'paravent.yaml']]);
});

test.each([
  'cotte.armor.yaml.bak',
  'cotte.armor.yaml~',
  'cotte.armor.yaml.orig',
  '._cotte.armor copy.yaml',
  'cotte.armor.png',
  'cotte.armor.md',
  'red.army.yaml',
  'armor.yaml',
  'docker-compose.override.yaml',
])('“%s” is left alone.', (name) => {
  expect(renames({ ...CAMPAIGN, [name]: ARMOR })).toEqual([]);
});

test('A project that plays no game gets no warning for a name.', () => {
  expect(renames({ 'knight.character.en.yaml': 'name: Knight' })).toEqual([]);
});

test('The command line gives the new name, passes, and leaves the renaming to its user.', async () => {
  const cwd = folderWith({ ...CAMPAIGN, 'cotte.armor copy.yaml': ARMOR, 'écu.armor.yaml.txt': ARMOR });
  for (const args of [['validate', '--fix'], ['validate']]) {
    const { status, stdout } = await paravent(args, { cwd });
    expect(status).toBe(0);
    expect(stdout).toMatch(/^cotte\.armor copy\.yaml:1:1.*“cotte copy\.armor\.yaml”/ms);
    expect(stdout).toMatch(/^écu\.armor\.yaml\.txt:1:1.*“écu\.armor\.yaml”/ms);
  }
});
