import { describe, expect, test } from 'vitest';
import { campaignOf, sampleFiles } from '../support/campaign';
import { AETHYS, altered, FILES, fixed, PATH, underlined, withAethys } from './aethys';

describe('A fault is reported once, on its own key or value, and breaks the sheet', () => {
  test.each([
    ['rank: 3', 'rank 3', 'syntax: rank 3', 'key: value'],
    ['  Agilité', '   Agilité', 'syntax: Agilité: 6', 'indented'],
    ['name: Aethys', 'name: "Aethys', 'syntax: "Aethys', 'never closed'],
    ['current: 400 }', 'current: 400', 'syntax: { max: 400, current: 400', 'never closed'],
    ['rank: 3', 'rank: 9', 'invalid-value: 9', 'from 0 to 8'],
    ['Vigueur: 5', 'Vigueur: fort', 'invalid-value: fort', 'a whole number'],
    ['current: 400', 'current: -1', 'invalid-value: -1', '0 or more'],
    ['cosmos: 228', 'cosmos: [228]', 'invalid-value: cosmos', '“max” and “current”'],
    ['false', 'peut-être', 'invalid-value: peut-être', 'true or false'],
    ['saint-seiya', 'saint-seya', 'invalid-value: saint-seya', 'Did you mean “saint-seiya”'],
    ['saint-seiya', 'dnd', 'invalid-value: dnd', 'scion'],
    ['system: saint-seiya\n', '', 'missing-field: name', '“system” is missing'],
    ['rank: 3', 'rank:', 'missing-field: rank', '“rank” is missing'],
    ['name: Dévot, ', '', 'missing-field: { value: 2, to: Prière }', '“name” is missing'],
    ['attributes:', 'atributes:', 'unknown-key: atributes', 'Did you mean “attributes”'],
    ['rank: 3', 'rank: 3\nbirthplace: Grèce', 'unknown-key: birthplace', 'x-birthplace'],
    [
      'de la Colombe',
      'de la Colonbe',
      'unknown-reference: Armure de la Colonbe',
      'Did you mean “Armure de la Colombe”',
    ],
    ['current: 400', 'current: 401', 'above-maximum: 401', 'maximum of 400'],
    ['rank: 3', 'rank: 7', 'seventh-sense-required: 7', 'Seventh Sense'],
    ['Vigueur vs 20', '"Vigeur vs 20"', 'unknown-trait: Vigeur', 'Did you mean “Vigueur”'],
    ['Vigueur vs 20', 'Vigueur + 2d6!!', 'bad-expression: !!', 'does not read'],
  ])('%j becomes %j', (before, after, fault, advice) => {
    const { findings, campaign, sheet } = withAethys(altered([before, after]));
    expect(underlined(findings())).toEqual([fault]);
    expect(findings()[0]).toMatchObject({ severity: 'error', message: expect.stringContaining(advice) });
    expect(campaign.character(sheet('Aethys'))).toBeUndefined();
    expect(campaign.character(sheet('Morvax'))).toBeDefined();
  });
});

test("All of a file's faults come at once, whatever their kind.", () => {
  const text = altered(
    ['rank: 3', 'rank: 7'],
    ['Vigueur: 5', 'Vigueur: fort'],
    ['Intelligence: 4', 'Intelligence:4'],
    ['current: 400', 'current: 500'],
    ['actions: 2', 'actions 2'],
    ['damage', 'damag'],
    ['Pluie de', 'Orage de'],
    ['Mythologie vs', 'Mytologie vs'],
  );
  expect(underlined(withAethys(text).findings())).toEqual([
    'seventh-sense-required: 7',
    'invalid-value: fort',
    'missing-space: Intelligence:4',
    'above-maximum: 500',
    'syntax: actions 2',
    'unknown-key: damag',
    'unknown-reference: Orage de Plumes',
    'unknown-trait: Mytologie',
  ]);
});

test.each([
  [['rank: 3', 'rank: 7'], ['false', 'peut-être'], 'invalid-value: peut-être'],
  [['rank: 3', 'rank: 7'], ['seventh-sense: false', 'seventh-sence: true'], 'unknown-key: seventh-sence'],
  [['rank: 3', 'rank: 3'], ['max: 400', 'max: lots'], 'invalid-value: lots'],
  [['Vigueur vs', 'Cuisine vs'], ['Prière: 2', 'Cuisine: [2'], 'syntax: [2'],
])('A rule across fields says nothing when it hangs on a value with a fault: %j and %j.', (one, other, fault) => {
  expect(underlined(withAethys(altered(one, other)).findings())).toEqual([fault]);
});

test.each([
  ['de la Colombe', 'de la Colonbe'],
  ['attributes:', 'atributes:'],
  ['Mythologie vs', 'Mytologie vs'],
  ['saint-seiya', 'saint-seya'],
])('The first fix of a slip for %j gives the clean sheet, and is not applied unasked.', (before, after) => {
  const text = altered([before, after]);
  const [found] = withAethys(text).findings();
  expect([fixed(text, found), found.fixes[0].safe]).toEqual([AETHYS, false]);
});

test.each([
  ['rank: 3\n', ''],
  ['rank: 3', 'rank:'],
  ['name: Dévot, ', ''],
  [/attributes:\n( .*\n)+/, ''],
])('The fix for a sheet without %s adds the field.', (before, after) => {
  const text = altered([before, after]);
  expect(withAethys(fixed(text, withAethys(text).findings()[0])).findings()).toEqual([]);
});

test('A reference to nothing offers to create the sheet.', () => {
  const [{ fixes }] = withAethys(altered(['Armure de la Colombe', 'Écaille du Kraken'])).findings();
  expect(fixes).toMatchObject([{ create: { kind: 'armor', system: 'saint-seiya', name: 'Écaille du Kraken' } }]);
});

test.each([
  ['protection: 20', 'protection: x'],
  ['name: ', 'name: "'],
  ['system: saint-seiya\n', ''],
])('An armor broken at %j is not also missing, and its wearer points to it.', (before, after) => {
  const { findings, campaign, sheet } = withAethys(AETHYS, {
    'colombe.armor.yaml': FILES['colombe.armor.yaml'].replace(before, after),
  });
  expect(findings().map(({ file }) => file)).toEqual(['colombe.armor.yaml']);
  for (const name of ['Aethys', 'Duel au cap Sounion']) {
    expect(campaign.problems(sheet(name)).map(({ file }) => file.path)).toEqual(['/campaign/colombe.armor.yaml']);
  }
});

test('Two sheets with one name each point to the other. Another kind or game may share it.', () => {
  const { findings } = withAethys(AETHYS, {
    'twin.character.yaml': altered(['name: Aethys', 'name: AÉTHYS']),
    'a.armor.yaml': 'system: saint-seiya\nname: Aethys',
    'b.armor.yaml': 'system: saga\nname: Aethys',
  });
  expect(findings()).toMatchObject([
    {
      file: PATH,
      code: 'duplicate-name',
      text: 'Aethys',
      message: expect.stringContaining('twin.character.yaml, line 3'),
    },
    { file: 'twin.character.yaml', code: 'duplicate-name', message: expect.stringContaining(PATH) },
  ]);
});

test("An encounter that mixes games, and another game's armor, name both games.", () => {
  const { findings } = withAethys(altered(['Armure de la Colombe', 'Cotte de cuir']), {
    ...sampleFiles('saga'),
    'duel.encounter.yaml': FILES['duel.encounter.yaml'].replace('Morvax', 'Ilan'),
  });
  expect(underlined(findings())).toEqual(['mixed-systems: Cotte de cuir', 'mixed-systems: Ilan']);
  for (const { message } of findings()) expect(message).toMatch(/saga.*saint-seiya/);
});

test('The nearest name is found among thousands, whichever end has the slip.', () => {
  const armors = Array.from(
    { length: 3000 },
    (_, n) => `system: saint-seiya\nname: ${(n * 7919).toString(36)} Armure ${n}`,
  );
  const suggestion = (name) =>
    withAethys(altered(['Armure de la Colombe', name]), { 'all.armor.yaml': armors.join('\n---\n') }).findings()[0]
      .fixes[0].edits[0].text;
  expect(['Zrmure de la Colombe', 'Armure de la Colomb'].map(suggestion)).toEqual([
    'Armure de la Colombe',
    'Armure de la Colombe',
  ]);
});

describe('An encounter', () => {
  const duel = (more) => withAethys(AETHYS, { 'duel.encounter.yaml': FILES['duel.encounter.yaml'] + more });

  test('has its script played: a refused step is reported there, and the fight can still start.', () => {
    const { findings, campaign, sheet } = duel(
      'script:\n  - { do: hide, target: Morvax }\n  - do: hide\n    target: Morvax\n',
    );
    expect(findings()).toMatchObject([
      { code: 'refused-step', text: 'do: hide', message: 'Morvax is already hidden.' },
    ]);
    expect(campaign.encounter(sheet('Duel au cap Sounion')).entrants).toMatchObject([
      { side: 'Athéna', armored: false, character: { sheet: { name: 'Aethys' } } },
      { side: 'Renégats', character: { sheet: { name: 'Morvax' } } },
    ]);
  });

  test("gives each fighter its side's tactic.", () => {
    const { campaign, sheet } = duel('tactics: { renegats: Random }');
    expect(campaign.encounter(sheet('Duel au cap Sounion')).entrants.map(({ tactic }) => tactic)).toEqual([
      undefined,
      'random',
    ]);
  });

  test('names only tactics and sides that exist.', () => {
    expect(underlined(duel('tactics: { Athéna: randon, Spectres: random }').findings())).toEqual([
      'unknown-tactic: randon',
      'unknown-reference: Spectres',
    ]);
  });

  test('needs two sides.', () => {
    const { findings } = withAethys(AETHYS, {
      'duel.encounter.yaml': 'system: saint-seiya\nname: Seul\nsides: { A: Aethys }',
    });
    expect(underlined(findings())).toEqual(['invalid-value: sides']);
  });
});

test("A technique's roll may use any trait that some character has.", () => {
  const files = sampleFiles('scion');
  const power = {
    'trait-de-foudre.technique.yaml': files['trait-de-foudre.technique.yaml'].replace('Vigilance', 'Tonnerre'),
  };
  expect(underlined(campaignOf({ ...files, ...power }).findings())).toEqual(['unknown-trait: Tonnerre']);
  const maelle = files['maelle.character.yaml'].replace('Sports', 'Tonnerre');
  expect(campaignOf({ ...files, ...power, 'maelle.character.yaml': maelle }).findings()).toEqual([]);
});

test("A technique's effect must aim at a kind of roll, or at a trait that someone has.", () => {
  const aimedAt = (to) => {
    const file = 'pluie-de-plumes.technique.yaml';
    const text = `${sampleFiles('saint-seiya')[file]}effect: { value: -5, to: ${to} }\n`;
    return underlined(withAethys(altered(['Prière: 2', 'Chant: 2']), { [file]: text }).findings());
  };
  expect(['attaque', 'agility', 'chant', 'atack'].map(aimedAt)).toEqual([[], [], [], ['unknown-trait: atack']]);
});

describe('In notes', () => {
  const notes = (text) => withAethys(AETHYS, { 'notes.md': text });

  test('rolls are found between backticks, with or without a character.', () => {
    const { file, findings } = notes(
      'Un jet : `roll: aethys: Intelligence + Mythologie vs 15`, puis `code` et `roll: 2d6-1`.',
    );
    expect(findings()).toEqual([]);
    expect(file('notes.md').rolls.map(({ body }) => body.trim())).toEqual([
      'aethys: Intelligence + Mythologie vs 15',
      '2d6-1',
    ]);
  });

  test('each fault is on its own word.', () => {
    const { findings } = notes(
      '`roll: Aetys: Vigueur`\n`roll: Aethys: Vigeur`\n`roll: 2d6 + Vigueur`\n`roll: 1d1!`\n`roll:`',
    );
    expect(underlined(findings())).toEqual([
      'unknown-reference: Aetys',
      'unknown-trait: Vigeur',
      'unknown-trait: Vigueur',
      'bad-expression: 1d1!',
      'bad-expression: `roll:`',
    ]);
  });

  test('what only shows the syntax is left alone.', () => {
    expect(notes('```\n`roll: bad`\n```\n`` `roll: bad` `` and roll: bad').file('notes.md').rolls).toEqual([]);
  });

  test('a folder with no sheet is not a campaign, so nothing is reported.', () => {
    expect(campaignOf({ 'README.md': '`roll: Nobody: Force`' }).findings()).toEqual([]);
  });
});
