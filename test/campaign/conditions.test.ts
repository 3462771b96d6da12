import { describe, expect, test } from 'vitest';
import { campaignOf } from '../support/campaign';

const SETTINGS = `system: saint-seiya
conditions:
  - { name: Gelé, description: Il a froid., actions: -1, each-turn: { life: -30 }, turns: 3 }
`;
const FROZEN = { name: 'Gelé', description: 'Il a froid.', actions: -1, 'each-turn': { life: -30 }, turns: 3 };
const SAINT = 'name: A\nrank: 1\nattributes: { Vigueur: 4 }\nlife: 100\ncosmos: 50\nactions: 1\n';

function loaded(lines: string, files = {}) {
  const world = campaignOf({ 'paravent.yaml': SETTINGS, 'a.character.yaml': SAINT + lines, ...files });
  return { ...world, character: (name = 'A') => world.campaign.character(world.sheet(name)) };
}

describe('The name of one of the campaign’s conditions', () => {
  test('stands for it among a sheet’s conditions and in an item, and a map keeps its own keys.', () => {
    const { sheet } = loaded(
      'conditions: [Las, gele, { name: Gelé, turns: 1 }]\nitems: [{ name: Givre, effect: Gelé }]',
    ).character();
    expect(sheet.conditions).toEqual(['Las', FROZEN, { ...FROZEN, turns: 1 }]);
    expect(sheet.items).toEqual([{ name: 'Givre', effect: FROZEN }]);
  });

  test('brings no duration to a modifier.', () => {
    expect(loaded('modifiers: Gelé').character().sheet.modifiers).toEqual([{ ...FROZEN, turns: undefined }]);
  });

  test('gives no value to a map that has its own, under any key.', () => {
    const { character } = loaded('items: [{ name: Sel, effect: { name: Las, penalty: 1 } }]', {
      'paravent.yaml': `${SETTINGS}  - { name: Las, value: -3, turns: 2 }`,
    });
    expect(character().sheet.items).toEqual([{ name: 'Sel', effect: { name: 'Las', penalty: 1, turns: 2 } }]);
  });

  test('follows an edit of paravent.yaml.', () => {
    const { character, library, campaign } = loaded('conditions: [Gelé]');
    expect(character().sheet.conditions).toMatchObject([{ turns: 3 }]);
    library.edit('/campaign/paravent.yaml', SETTINGS.replace('turns: 3', 'turns: 5'));
    expect(character().sheet.conditions).toMatchObject([{ turns: 5 }]);
    expect(campaign.characterSource('saint-seiya').conditions()).toEqual([{ ...FROZEN, turns: 5 }]);
  });

  test('breaks the sheet while the condition has a mistake, which is reported once.', () => {
    const { character, findings, campaign, sheet } = loaded('conditions: [Gelé]', {
      'paravent.yaml': SETTINGS.replace('turns: 3', 'turns: trois'),
    });
    expect(findings()).toMatchObject([{ file: 'paravent.yaml', code: 'invalid-value', text: 'trois' }]);
    expect(character()).toBeUndefined();
    expect(campaign.problems(sheet('A'))[0].file.path).toBe('/campaign/paravent.yaml');
  });

  test('gets no warning while a fault hides the names of the list.', () => {
    const { findings } = loaded('modifiers: [Gelé]', {
      'paravent.yaml': 'system: saint-seiya\nconditions:\n  Gelé: { value: -1 }',
    });
    expect(findings()).toMatchObject([{ text: 'Gelé', message: expect.stringContaining('- { name: Gelé, … }') }]);
  });

  test('is listed once.', () => {
    const { findings } = loaded('', { 'paravent.yaml': `${SETTINGS}  - { name: GELE, value: 1 }` });
    expect(findings()).toMatchObject([{ code: 'duplicate-name', text: 'GELE' }]);
  });
});

test.each([
  ['conditions: { name: X, prevents: attack }', { conditions: [{ name: 'X', prevents: ['attack'] }] }],
  ['conditions: { name: X, prevents: [Agir, se défendre] }', { conditions: [{ prevents: ['act', 'defend'] }] }],
  ['modifiers: [aucun]', { modifiers: [] }],
  ['items: [Corde, Potion x3]', { items: [{ name: 'Corde' }, { name: 'Potion', count: 3 }] }],
  [
    'items: { name: E, heals: 1 200, effect: { value: 1, on: soi } }',
    { items: [{ heals: 1200, effect: { on: 'self' } }] },
  ],
  ['counters: { Sens: 3/5 }', { counters: { Sens: { max: 5, current: 3 } } }],
])('%j is read.', (lines, data) => {
  expect(loaded(lines).character().sheet).toMatchObject(data);
});

test.each([
  ['conditions: { name: X, prevents: atack }', 'atack', 'Did you mean “attack”'],
  ['items: { name: E, heals: "1,200" }', '"1,200"', 'Write 1200'],
  ['items: { name: E, heals: -3 }', '-3', '0 or more, dice such as 2d6, or a formula'],
  ['items: { name: E, effect: [{ turns: 0 }] }', '0', 'from 1 to 1000'],
  ['modifiers: [{ name: X, each-turn: -30 }]', '-30', '{ life: -5 }'],
  ['armor: [A]', 'armor', 'the name of an armor, or “name” and “life”'],
  ['modifiers: [{ name: X, chaque tour: { life: 1 } }]', 'chaque tour', 'Write “each-turn”'],
])('%j gets one error, on %s.', (lines, text, advice) => {
  expect(loaded(lines).findings()).toMatchObject([
    { severity: 'error', text, message: expect.stringContaining(advice) },
  ]);
});

test('A variant inherits its counters with nothing spent or gained.', () => {
  const { character } = loaded('counters: { Sens: 3/5, Éveils: { current: 2 } }\n---\nname: B\nextends: A');
  expect(character('B').sheet.counters).toEqual({ Sens: 5, Éveils: {} });
});

test.each([
  ['cost: 25', { cost: 25 }],
  ['cost: 20 Cosmos + 5 vie', { cost: { cosmos: 20, life: 5 } }],
  ['cost: 12,5', { cost: 12.5 }],
  ['cost: { cosmos: "12,5 %", life: 1 200 }', { cost: { cosmos: '12.5%', life: 1200 } }],
  ['cost: 5%\ntargets: Tous', { targets: 'all' }],
])('A technique’s %j is read.', (lines, data) => {
  const { character } = loaded('techniques: T', { 't.technique.yaml': `name: T\nuse: attack\n${lines}` });
  expect(character().techniques).toMatchObject([data]);
});
