import { describe, expect, test } from 'vitest';
import { Ruleset } from '../../../../src/engine/ruleset';
import { saintSeiya } from '../../../../src/engine/systems/saint-seiya';
import { EVERY_PLAYER } from '../../../../src/table/viewer/viewer';
import { told } from '../../../support/journal';
import { aethys, dove, feathers, morvax, ranksLeft, wall } from './characters';
import { fightOf, takes, uses } from './temple';

const attack = { do: 'attack', by: 'Aethys' };
const duel = (hero = aethys(), foe = morvax(), ranks = [9, 4, 6, 5], rules = {}) =>
  fightOf([hero], [foe], ranks, rules);
const knowing = (technique, changes = {}) =>
  aethys(changes, { techniques: [{ ...feathers, cost: 0, damage: 10, ...technique }] });
const under = (effect) => aethys({ conditions: [{ name: 'Sort', ...effect }] });

test('a one-turn effect dealt after its victim has acted weighs on its next attack', () => {
  const flash = knowing({ effect: { name: 'Aveuglé', value: -5, to: 'attack', turns: 1 } }, { actions: 1 });
  const table = duel(flash, morvax({ actions: 1 }), [2, 9]).play(
    { do: 'pass' },
    uses('Aethys', 'Plumes', { dice: [8] }),
  );
  table.turn([2, 9]).play({ do: 'attack' }, takes(5));
  expect([table.totals(), table.life('Aethys')]).toEqual([[11], 400]);
  expect(table.endTurn().effects('Morvax')).toEqual([]);
});

test('a prayer for +2 Psychisme makes the cap 60 and the rest 45', () => {
  const table = duel().play({ do: 'pray', dice: [6] }, { do: 'grant', gift: 'Psychisme' });
  const derived = saintSeiya.derive(table.journal.fight.rules, table.fighter('Aethys'));
  expect(Object.fromEntries(derived.map(({ key, value }) => [key, value]))).toMatchObject({
    cosmosPerTurn: 60,
    cosmosPerRest: 45,
  });
});

describe('damage and soak', () => {
  const rage = { name: 'Rage', value: 10, to: 'damage' };
  const stone = { name: 'Pierre', value: 5, to: 'soak' };
  const plated = { ...dove, 'extra-actions': 0, life: 100, modifiers: [{ name: 'Plaques', value: 7, to: 'soak' }] };
  const foe = morvax({ modifiers: [stone] }, { armor: plated });

  test('count, with their breakdown, and the armor wears by its own share', () => {
    const table = duel(aethys({ modifiers: [rage] }), foe).play(attack, takes(4));
    expect(table.gauges('Morvax')).toMatchObject({ life: 480 - (80 - 32), armor: 73 });
    expect(table.log()).toContain('Aethys, Base damage: 80 (Damage 70 + Rage 10)');
    expect(table.log()).toContain('Morvax, Protection: 32 (Colombe 20 + Pierre 5 + Plaques 7)');
  });

  test('"ignores-armor" leaves the soak that is not the armor’s', () => {
    const table = duel(knowing({ 'ignores-armor': true }), foe).play(uses('Aethys', 'Plumes'), takes(4));
    expect(table.gauges('Morvax')).toMatchObject({ life: 475, armor: 100 });
  });

  test('the dice of the house rule are rolled once, though the wear asks what the blow would have done', () => {
    const table = duel(aethys(), foe, undefined, { damage: 'base + 1d6 - 2 * protection' }).play(attack, takes(4, 3));
    expect(table.gauges('Morvax')).toMatchObject({ life: 480 - 9, armor: 100 - 54 });
  });

  test('an effect for one roll serves one blow', () => {
    const table = duel(under({ ...rage, rolls: 1 }), morvax(), [9, 8, 6, 5]).play(attack, takes(4), attack, takes(4));
    expect(table.life('Morvax')).toBe(480 - 80 - 70);
  });

  test('a secret one has no line for the players', () => {
    const table = duel(under({ ...rage, secret: true })).play(attack, takes(4));
    expect([table.life('Morvax'), told(table.journal, EVERY_PLAYER).join()]).toEqual([
      400,
      expect.not.stringMatching(/Rage|Base/),
    ]);
  });

  test('a weapon’s damage may be a formula, and one that fails greys its weapon', () => {
    const armed = (damage) => duel(aethys({ skills: { 'Armes blanches': 5 }, weapons: [{ name: 'Masse', damage }] }));
    expect(
      armed('Vigueur * 2 + 1d6')
        .play({ ...attack, weapon: 'Masse' }, takes(4, 3))
        .life('Morvax'),
    ).toBe(480 - 83);
    expect(armed('10 / Médecine').refusal({ ...attack, weapon: 'Masse' })).toContain('10 / Médecine');
  });
});

describe('prevents', () => {
  const refused = (deed, commands, play = (table) => table) => {
    const table = play(
      duel(aethys({ conditions: [{ name: 'Sort', prevents: [deed] }] }, { techniques: [feathers, wall] })),
    );
    return commands.filter((name) => table.refusal({ do: name })?.startsWith('Sort keeps Aethys'));
  };
  const acting = ['attack', 'grapple', 'technique', 'rest', 'pray', 'psychic', 'delay', 'pass'];
  const answering = ['parry', 'dodge', 'defend', 'take'];
  const attacked = (table) => table.play({ do: 'pass' }, { do: 'attack' });

  test.each([
    ['act', ['attack', 'grapple', 'technique', 'rest', 'pray', 'psychic'], []],
    ['attack', ['attack', 'grapple', 'technique'], []],
    ['technique', ['technique'], ['defend']],
    ['defend', [], ['parry', 'dodge', 'defend']],
    ['move', [], ['dodge']],
  ])('%s refuses its commands, and names the effect', (deed, actions, answers) => {
    expect([refused(deed, acting), refused(deed, answering, attacked)]).toEqual([actions, answers]);
  });

  test('a forecast knows that the target cannot defend', () => {
    const table = duel(aethys(), morvax({ conditions: [{ name: 'Figé', prevents: ['defend'] }] }));
    expect(table.forecast(attack).chance).toBeCloseTo(0.7);
  });
});

test('a hold with no holder is escaped by a plain check', () => {
  const table = duel(aethys(), morvax(), [9, 8, 6, 5]).play({
    do: 'effect',
    target: 'Aethys',
    name: 'Sort',
    held: true,
  });
  expect(table.refusal(attack)).toBe('Sort holds Aethys, who must break free first.');
  expect(table.forecast({ do: 'escape', by: 'Aethys' }).chance).toBeCloseTo(0.6);
  expect(table.play({ do: 'escape', dice: [4] }).effects('Aethys')).toEqual(['Sort']);
  expect(table.play({ do: 'escape', dice: [5] }).effects('Aethys')).toEqual([]);
});

test('an action that is gained in mid-turn is held, and has its own die from the next turn', () => {
  const haste = knowing({ use: 'support', damage: undefined, effect: { name: 'Hâte', actions: 1, turns: 2 } });
  const table = duel(haste).play(uses('Aethys', 'Plumes', { dice: [4] }));
  expect(ranksLeft(table, 'Aethys')).toEqual([4, 9]);
  table.play(attack, takes(4));
  expect([table.life('Morvax'), ranksLeft(table, 'Aethys')]).toEqual([410, [4]]);
  expect(ranksLeft(table.endTurn().turn([9, 8, 7, 2, 1]), 'Aethys')).toEqual([9, 8, 7]);
});

test('an attack’s effect on its user comes once, and only if it lands', () => {
  const table = () =>
    fightOf(
      [knowing({ targets: 2, effect: { name: 'Élan', on: 'self', value: 5, to: 'damage', stacks: true } })],
      [{ character: morvax(), count: 2 }],
      [9, 4, 6, 5, 6, 5],
    );
  const after = (face) =>
    table().play(uses('Aethys', 'Plumes', { target: ['Morvax 1', 'Morvax 2'] }), takes(), takes(face));
  const hit = after(4);
  expect([hit.effects('Aethys'), hit.life('Morvax 1'), hit.life('Morvax 2'), after(3).effects('Aethys')]).toEqual([
    ['Élan'],
    470,
    470,
    [],
  ]);
});

test('a defense’s effects fall on the attacker that it stops, and on its user', () => {
  const effect = [
    { name: 'Pris', held: true },
    { name: 'Assuré', on: 'self', value: 1 },
  ];
  const table = duel(aethys(), morvax({}, { techniques: [{ ...wall, effect }] })).play(attack, {
    do: 'defend',
    dice: [4, 1],
  });
  expect([table.effects('Aethys'), table.effects('Morvax'), table.fighter('Aethys').status.grappledBy]).toEqual([
    ['Pris'],
    ['Assuré'],
    1,
  ]);
});

test('support for all reaches every ally, and is paid for each with "several-targets: each"', () => {
  const life = { max: 400, current: 100 };
  const healer = knowing(
    { use: 'support', damage: undefined, heals: 30, targets: 'all', uses: 2, cost: { cosmos: 20, Sens: 1 } },
    { life, counters: { Sens: 5 } },
  );
  const table = fightOf([healer, aethys({ name: 'Ysée', life })], [morvax()], [9, 4, 2, 1, 6, 5], {
    'several-targets': 'each',
  });
  table.play(uses('Aethys', 'Plumes', { dice: [4] }));
  expect([table.gauges('Aethys'), table.life('Ysée')]).toEqual([
    { life: 130, cosmos: 188, Sens: 3, 'uses:Plumes': 1 },
    130,
  ]);
});

test.each([
  [{ use: 'defense', targets: 2, 'weak-point': 1, damage: 5 }, ['targets', 'weak-point']],
  [{ use: 'attack', heals: 5, protects: 'allies' }, ['heals', 'protects']],
  [{ use: 'support', damage: 5, heals: 5 }, ['damage']],
  [{ use: 'passive', cost: 5, roll: 'Vigueur', bonus: 1 }, ['cost', 'roll', 'bonus']],
])('%j has keys that its use cannot take', (keys, unused) => {
  const faults = saintSeiya.inspectTechnique(new Ruleset(saintSeiya), {
    system: 'saint-seiya',
    name: 'Essai',
    ...keys,
  });
  expect(faults.map(({ code, path }) => `${code} ${path}`)).toEqual(unused.map((key) => `unused-field ${key}`));
});
