import { describe, expect, it } from 'vitest';
import { editing, SAINT, sample } from './support';

/** The files that changed. A rename must leave the campaign with no more findings than it had. */
function renamed(files, name, system = 'saint-seiya') {
  const { service, campaignFile, offset, apply, findings } = editing(files, system);
  const codes = () => findings().map(({ file, code }) => `${file} ${code}`);
  const before = codes();
  const texts = apply(service.rename(campaignFile, offset, name).changes);
  expect(codes()).toEqual(before);
  return texts;
}

const aethys = (before, after) => sample('aethys.character.yaml', before, after);
const onName = aethys('name: Aethys', 'name: Ae|thys');

describe('renaming a sheet', () => {
  it('changes its name everywhere, and no other byte', () => {
    const texts = renamed({ ...onName, 'n.md': 'Aethys : `roll: AETHYS: Vigueur`\r\n' }, 'Éole');
    expect(texts).toEqual({
      ...aethys('name: Aethys', 'name: Éole'),
      ...sample('duel.encounter.yaml', 'Aethys', 'Éole'),
      'n.md': 'Aethys : `roll: Éole: Vigueur`\r\n',
    });
  });

  it('follows into scripts, keeps the numbers of copies, and leaves aliases and free text', () => {
    const encounter = (name) => `name: X
sides:
  A: [{ character: ${name}, count: 2 }]
  B: [{ character: ${name}, name: Reflet }]
script:
  - { do: say, by: ${name} 2, text: Aethys }
  - { do: say, by: Reflet, text: Bonjour }
`;
    expect(renamed({ ...onName, 'x.encounter.yaml': encounter('Aethys') }, 'Éole')['x.encounter.yaml']).toBe(
      encounter('Éole'),
    );
  });

  it('follows a technique into the steps that use it', () => {
    const encounter = (name) => `name: X
sides: { A: [{ character: Aethys, armored: false }], B: [Morvax] }
script:
  - { do: initiative, dice: [9, 4, 6, 5] }
  - { do: no-raises }
  - { do: technique, by: Aethys, technique: ${name}, target: Morvax }
`;
    const files = { ...aethys('- Pluie', '- Pl|uie'), 'x.encounter.yaml': encounter('Pluie de Plumes') };
    expect(renamed(files, 'Averse')['x.encounter.yaml']).toBe(encounter('Averse'));
  });

  it.each([
    ['Mur d’Or', "[Mur d'Obsidienne]", '[Mur d’Or]'],
    ['Mur, haut : #1', "[Mur d'Obsidienne]", '["Mur, haut : #1"]'],
    ['Mur', "['Mur d''Obsidienne']", "['Mur']"],
    ["L'or", "['Mur d''Obsidienne']", '["L\'or"]'],
    ['Le "mur"', '["Mur d\'Obsidienne"]', '["Le \\"mur\\""]'],
  ])('writes %j so that YAML reads it back', (name, before, after) => {
    const morvax = (list) => sample('morvax.character.yaml', "[Mur d'Obsidienne]", list);
    const files = { ...sample('mur-d-obsidienne.technique.yaml', 'Mur', 'M|ur'), ...morvax(before) };
    expect(renamed(files, name)).toMatchObject(morvax(after));
  });

  it('changes a name at its anchor, once', () => {
    const sheet = (name) => `x-armure: &a ${name}\nname: B\nextends: Morvax\narmor: *a\n`;
    const files = {
      ...sample('colombe.armor.yaml', 'Armure', 'Ar|mure'),
      'b.character.yaml': sheet('Armure de la Colombe'),
    };
    expect(renamed(files, 'Cygne')['b.character.yaml']).toBe(sheet('Cygne'));
  });

  it('may change only the case or the accents', () => {
    expect(renamed(onName, 'AËTHYS')).toMatchObject(aethys('name: Aethys', 'name: AËTHYS'));
  });

  it.each([
    ['morvax', 'already called'],
    ['  ', 'one line of text'],
    ['a`b', 'no backtick'],
  ])('refuses %j', (name, reason) => expect(() => renamed(onName, name)).toThrow(reason));
});

describe('renaming a trait', () => {
  const sheet = (trait, used = trait) =>
    `name: B\n${SAINT}attributes: { Vigueur: 1 }\nskills:\n  ${trait}: 2\n  Cuisine fine: 1\nmodifiers: [{ name: M, value: 1, to: ${used} }]\nrolls:\n  a: Vigueur+${used} vs 9 # Cuisine\n  b: "Cuisine fine - ${used}"\n`;

  it('changes its key, its rolls and its modifiers, and not a longer name that starts like it', () => {
    expect(renamed({ 'b.character.yaml': sheet('Cui|sine', 'cuisine') }, 'Pâtisserie')).toEqual({
      'b.character.yaml': sheet('Pâtisserie'),
    });
  });

  it('keeps its place after decomposed accents', () => {
    const text = (name) =>
      `name: B\n${SAINT}attributes: { Agilite\u0301: 1, ${name}: 2 }\nrolls: { a: Agilite\u0301 + ${name} }\n`;
    expect(renamed({ 'b.character.yaml': text('E\u0301lan').replace('lan', 'l|an') }, 'Saut')).toEqual({
      'b.character.yaml': text('Saut'),
    });
  });

  it('reaches a roll that has another fault', () => {
    const text = (name) =>
      `name: B\n${SAINT}attributes: { ${name}: 1 }\nrolls:\n  a: 1d0 + ${name.replace('|', '')} +\n`;
    expect(renamed({ 'b.character.yaml': text('Ru|se') }, 'Flair')).toEqual({ 'b.character.yaml': text('Flair') });
  });

  it('goes up to the sheet that is extended and down to every variant, and to no other character', () => {
    const variant = (name, trait) => `name: ${name}\nextends: Aethys\nskills: { ${trait}: 1 }\n`;
    const texts = renamed(
      { 'b.character.yaml': variant('B', 'Arts mar|tiaux'), 'c.character.yaml': variant('C', 'Arts martiaux') },
      'Lutte',
    );
    expect(texts).toEqual({
      'b.character.yaml': variant('B', 'Lutte'),
      'c.character.yaml': variant('C', 'Lutte'),
      ...aethys('Arts martiaux', 'Lutte'),
    });
  });

  it('reaches the sheets that share it through an anchor', () => {
    const text = (name) =>
      `- name: A\n  extends: Morvax\n  skills: &s { ${name}: 1 }\n- name: B\n  extends: Morvax\n  skills: *s\n  rolls: { a: ${name.replace('|', '')} }\n`;
    expect(renamed({ 'b.character.yaml': text('Ru|se') }, 'Flair')).toEqual({ 'b.character.yaml': text('Flair') });
  });

  it('follows into weapons, and into a technique that nobody else rolls', () => {
    const lysandre = (before, after) => sample('lysandre.character.yaml', before, after, 'forum-d100');
    expect(renamed(lysandre('Escrime', 'Es|crime'), 'Lame', 'forum-d100')).toEqual(lysandre(/Escrime/g, 'Lame'));
    expect(renamed(lysandre('Emprise', 'Em|prise'), 'Charme', 'forum-d100')['vertige.technique.yaml']).toContain(
      'skill: Charme',
    );
  });

  it('reaches the other characters who roll a shared technique with it, so that it works for all', () => {
    const files = {
      ...sample('lysandre.character.yaml', 'Emprise', 'Em|prise', 'forum-d100'),
      ...sample('brigand.character.yaml', 'skills: {', 'techniques: Vertige\nskills: { Emprise: 5,', 'forum-d100'),
    };
    const texts = renamed(files, 'Charme', 'forum-d100');
    expect(Object.keys(texts).toSorted()).toEqual([
      'brigand.character.yaml',
      'lysandre.character.yaml',
      'vertige.technique.yaml',
    ]);
  });

  it.each([
    ['vigor', 'already has “Vigueur”'],
    ['2d6', 'would not read'],
    ['vs', 'would not read'],
    ['x-secret', 'would not read'],
  ])('refuses %j', (name, reason) => {
    expect(() => renamed({ 'b.character.yaml': sheet('Cui|sine', 'Cuisine') }, name)).toThrow(reason);
  });
});

it('says what will be renamed, and why nothing can be', () => {
  const prepare = (files) => {
    const { service, campaignFile, offset } = editing(files);
    return service.prepareRename(campaignFile, offset)?.name;
  };
  expect(prepare(aethys('+ Mythologie', '+ Myth|ologie'))).toBe('Mythologie');
  expect(() => prepare(aethys('rank: 3', 'ra|nk: 3'))).toThrow('Put the cursor');
  expect(() => prepare(aethys('+ Mythologie', '+ Méde|cine'))).toThrow('not among');
  expect(() => prepare(aethys('+ Mythologie', '+ Ra|ng'))).toThrow('the game’s name');
  expect(prepare({ 'n.md': 'Some te|xt' })).toBeUndefined();
});
