import { describe, expect, test } from 'vitest';
import { sureFixes } from '../../src/campaign/findings';
import { applyEdits } from '../../src/campaign/ranges';
import { campaignOf } from '../support/campaign';
import { fixed, underlined } from './aethys';

const PATH = 'a.character.yaml';

function open(text, system = 'forum-d100') {
  return campaignOf({ 'paravent.yaml': `system: ${system}`, [PATH]: text });
}

function withSureFixes(text, system = undefined) {
  const edits = sureFixes(open(text, system).findings()).flatMap((fix) => fix.edits);
  return applyEdits(text, edits);
}

describe('What may be a key is left to a person', () => {
  test.each([
    'description: Un garde : fort\n  dodge: 40%',
    'description: Un garde\n  Dodge: 40%',
    'description: Un garde\n  Points de vie : 40',
    'description: Un garde\n  armure : Cuir\n  et la suite',
    'description:\n  dodge: 40%',
    'description: Un garde dodge: 40%',
    'armor: Cuir esquive : 40%',
    'dodge : 40 armure : Cuir',
  ])('%j', (lines) => {
    const text = `name: Garde\nlife: 20\n${lines}\n`;
    expect(open(text).findings()).toMatchObject([{ code: 'unquoted-text' }]);
    expect(withSureFixes(text)).toBe(text);
  });

  test('who is offered both readings', () => {
    const text = 'name: Garde\nlife: 20\ndescription: Un garde : fort\n  dodge: 40%\n';
    const [found] = open(text).findings();
    const read = (index) => open(fixed(text, found, index)).sheet('Garde').data;
    expect(read(0)).toMatchObject({ description: 'Un garde : fort dodge: 40%' });
    expect(read(1)).toMatchObject({ description: 'Un garde : fort', dodge: '40%' });
  });
});

describe('A French key', () => {
  test('“Nom” becomes the name, and “Titre” is left for the user', () => {
    const mended = withSureFixes('Titre: Chevalier du Lynx\nNom: Lio\nlife: 20\n');
    expect(mended).toBe('Titre: Chevalier du Lynx\nname: Lio\nlife: 20\n');
    expect(open(mended).findings()).toMatchObject([{ text: 'Titre', fixes: [{ title: 'Change to “x-Titre”' }] }]);
  });

  test.each(['Titre: Lio\nlife: 20\n', 'name: Lio\nVie: 20\nPV: 14\n'])('is not guessed at in %j', (text) => {
    expect(open(text).findings()).not.toEqual([]);
    expect(withSureFixes(text)).toBe(text);
  });

  test('“parade” is the counter, and “inventaire” the items', () => {
    expect(withSureFixes('name: Ana\nlife: 14/20\nparade: 20%\ninventaire: [Corde]\n')).toBe(
      'name: Ana\nlife: 14/20\ncounter: 20%\nitems: [Corde]\n',
    );
  });
});

test('“abilities” is probably “skills”, which is for a person to confirm', () => {
  const text = 'name: Noa\nattributes: { Wits: 3 }\nabilities: { Melee: 2 }\n';
  expect(fixed(text, open(text, 'scion').findings()[0])).toBe(text.replace('abilities', 'skills'));
  expect(withSureFixes(text, 'scion')).toBe(text);
});

describe('A colon in the name of a trait', () => {
  const sheet = (lines) => `name: Noa\nattributes: { Dexterity: 3 }\n${lines}\n`;

  test('gets one message for each line, and the name gets the quotes', () => {
    const text = sheet('skills:\n  Control: Car: 4\n  Control: Boat: 2 # rare\n  Art : Chant : 1');
    const findings = open(text, 'scion').findings();
    expect(underlined(findings)).toEqual(
      ['Control: Car', 'Control: Boat', 'Art : Chant'].map((name) => `unquoted-text: ${name}`),
    );
    expect(findings[0].message).toContain('"Control: Car": 4');
    const mended = open(withSureFixes(text, 'scion'), 'scion');
    expect(mended.findings()).toEqual([]);
    expect(mended.sheet('Noa').data.skills).toEqual({ 'Control: Car': 4, 'Control: Boat': 2, 'Art : Chant': 1 });
  });

  test.each(['skills:\n  Melee: 3 Brawl: 2', 'rolls:\n  Attaque : épée: Dexterity + Melee'])(
    'is not sure in %j',
    (lines) => {
      expect(open(sheet(lines), 'scion').findings()).toMatchObject([{ code: 'unquoted-text' }]);
      expect(withSureFixes(sheet(lines), 'scion')).toBe(sheet(lines));
    },
  );
});
