import { describe, expect, test } from 'vitest';
import { effectsOf, prepared, whenFault } from '../../../src/engine/effects/active';
import { Ruleset } from '../../../src/engine/ruleset';
import { characterState } from '../../../src/engine/sheet/meters';
import { forumD100 } from '../../../src/engine/systems/forum-d100';
import { saga } from '../../../src/engine/systems/saga';
import { saintSeiya } from '../../../src/engine/systems/saint-seiya';
import { scion } from '../../../src/engine/systems/scion';
import { character, seat } from '../../support/table';

const GAMES = [
  { system: saintSeiya, sheet: { rank: 1, life: 100, cosmos: 50, actions: 1 }, dice: () => [1] },
  { system: scion, sheet: {}, dice: (pool) => Array(pool).fill(2) },
  { system: saga, sheet: { life: 100 }, dice: (pool) => Array(pool).fill(2) },
  { system: forumD100, sheet: { life: 100 }, dice: () => [50] },
];

const someone = ({ system, sheet }, name, more = {}) =>
  character({ system: system.id, name, attributes: { Ruse: 3 }, ...sheet, ...more });

describe.each(GAMES)('In $system.id, an effect', (game) => {
  const table = (more = {}) => seat(game.system, { A: [someone(game, 'Ana', more)], B: [someone(game, 'Bo')] });
  const effect = (keys) => ({ do: 'effect', target: 'Ana', name: 'Élan', ...keys });
  const check = (pool) => ({ do: 'check', by: 'Ana', roll: 'Ruse', dice: game.dice(pool) });
  const terms = (played) =>
    played
      .rolls()
      .at(-1)
      .terms.map(({ label, value }) => [label, value]);

  test('changes a trait, with a term of its own in the breakdown', () => {
    const played = table().play(effect({ traits: { ruse: 2 }, rolls: 1 }), check(5));
    expect(terms(played)).toEqual([
      ['Ruse', 3],
      ['Élan', 2],
    ]);
    expect(terms(played.play(check(3)))).toEqual([['Ruse', 3]]);
  });

  test('takes no trait under 0', () => {
    const played = table().play(effect({ traits: 'Ruse −5' }), check(0));
    expect(terms(played)).toEqual([
      ['Ruse', 3],
      ['Élan', -3],
    ]);
  });

  test('replaces one of the same name, unless it stacks', () => {
    const played = table().play(effect({ value: 1, turns: 1 }), effect({ name: 'elan', value: 2, turns: 4 }));
    expect(played.fighter('Ana').effects).toMatchObject([{ value: 2, turns: 4 }]);
    played.play(effect({ value: 3, stacks: true }));
    expect(played.fighter('Ana').effects).toMatchObject([{ value: 2 }, { value: 3 }]);
    expect(played.play(effect({ value: 4 })).fighter('Ana').effects).toMatchObject([{ value: 3 }, { value: 4 }]);
  });

  test('leaves one that the players know when it is secret', () => {
    const played = table().play(effect({ value: 1 }), effect({ value: 2, secret: true }));
    expect(played.fighter('Ana').effects).toMatchObject([{ value: 1 }, { value: 2, secret: true }]);
  });

  test('stacks a hundred times and no more', () => {
    const played = table().play(...Array(101).fill(effect({ value: 1, stacks: true })));
    expect(played.fighter('Ana').effects).toHaveLength(100);
    expect(played.log().at(-1)).toBe('Élan does not take: Ana is under 100 effects already.');
  });

  test('counts only while its `when` is true', () => {
    const played = table({
      counters: { Rage: { current: 0 } },
      modifiers: [{ name: 'Furie', value: 1, when: 'Rage >= 2' }],
    });
    expect(terms(played.play(check(3)))).toEqual([['Ruse', 3]]);
    played.play({ do: 'set-gauge', target: 'Ana', gauge: 'Rage', value: 2 }, check(game.system === scion ? 4 : 3));
    expect(terms(played)).toEqual([
      ['Ruse', 3],
      ['Furie', 1],
    ]);
  });

  test('is a condition of the campaign by its name alone, and a key that is given wins', () => {
    const played = table();
    played.source.conditions = () => [{ name: 'Gelé', value: -1, turns: 3, description: 'Le givre.' }];
    played.play(effect({ name: 'gele', turns: 1 }), { do: 'effect', target: 'Bo', condition: 'Gelé' });
    expect(played.fighter('Ana').effects).toMatchObject([
      { name: 'Gelé', value: -1, turns: 1, description: 'Le givre.' },
    ]);
    expect(played.fighter('Bo').effects).toMatchObject([{ name: 'Gelé', turns: 3 }]);
  });

  test.each([
    [{ traits: { Rsue: 1 } }, /Rsue/],
    [{ traits: 'Ruse' }, /each with a whole number/],
    [{ 'each-turn': { mana: 1 } }, /no gauge or counter “mana”/],
    [{ when: 'mana < 3' }, /mana/],
    [{ when: 'life <' }, /missing/],
    [{ prevents: ['fly'] }, /one of act, attack, defend, technique, move/],
  ])('with %j is refused', (keys, reason) => {
    expect(table().refusal(effect(keys))).toMatch(reason);
  });

  test('has `actions` only where a turn has several', () => {
    const isRefused = table().refusal(effect({ actions: -1 })) !== undefined;
    expect(isRefused).toBe(game.system === scion || game.system === forumD100);
  });
});

describe('Effects that read each other', () => {
  const standing = (...modifiers) => {
    const rules = new Ruleset(saga);
    const state = characterState(rules, someone(GAMES[2], 'Ana', { attributes: { Force: 3, Ruse: 3 }, modifiers }));
    return { rules, state, names: effectsOf(rules, state).map(({ name }) => name) };
  };

  test('see a trait that another has changed, whatever their order', () => {
    const { names } = standing(
      { name: 'Second', value: 1, when: 'Force >= 5' },
      { name: 'First', traits: { Force: 2 }, when: 'life = max-life' },
    );
    expect(names).toEqual(['Second', 'First']);
  });

  test('never switch themselves off', () => {
    const { rules, state } = standing({ name: 'Sursaut', traits: { Force: 4 }, when: 'Force < 5' });
    expect(prepared(rules, state).score('Force')).toBe(7);
  });

  test('that never agree stop after ten rounds', () => {
    // Both come on in an odd round, and go off in an even one.
    const { names } = standing(
      { name: 'One', traits: { Force: 1 }, when: 'Ruse = 3' },
      { name: 'Other', traits: { Ruse: 1 }, when: 'Force = 4' },
      { name: 'Always', value: 1 },
    );
    expect(names).toEqual(['Always']);
  });

  test('do not count when their `when` fails, and say why', () => {
    const { rules, state, names } = standing({ name: 'Faux', value: 1, when: '1 / (life - 100)' });
    expect(names).toEqual([]);
    expect(whenFault(rules, state, prepared(rules, state).standing[0])).toMatch(/divides by zero/);
  });
});

describe('A maximum that a house rule gives', () => {
  const knight = (name, more = {}) => someone(GAMES[0], name, { life: undefined, attributes: { Vigueur: 4 }, ...more });
  const table = (more) =>
    seat(saintSeiya, { A: [knight('Ana', more)], B: [knight('Bo')] }, { 'max-life': 'Vigueur * 50' });
  const life = (played) => [played.gauges('Ana').life, played.fighter('Ana').meters[0].max];

  test('follows a modifier from the start', () => {
    expect(life(table({ modifiers: [{ name: 'Colosse', traits: { Vigueur: 1 } }] }))).toEqual([250, 250]);
  });

  const weary = (change) => ({ do: 'effect', target: 'Ana', name: 'Las', traits: { Vigueur: change } });
  const hurt = (amount) => ({ do: 'damage', target: 'Ana', amount });
  const END = { do: 'end-effect', target: 'Ana', name: 'Las' };

  test('withholds the points above it while an effect lowers it', () => {
    const played = table({}).play(hurt(20), weary(-1));
    expect(life(played)).toEqual([150, 150]);
    expect(life(played.play(hurt(5), END))).toEqual([175, 200]);
  });

  test('gives back nothing that it did not take, nor to a fighter who has fallen', () => {
    expect(life(table({}).play(hurt(120), weary(-1), END))).toEqual([80, 200]);
    expect(life(table({}).play(weary(-1), hurt(150), END))).toEqual([0, 200]);
  });

  test('gives no points when an effect raises it', () => {
    expect(life(table({}).play(weary(1)))).toEqual([200, 250]);
  });

  test('comes to an end when a `when` on the gauge keeps moving it', () => {
    // Above 150 life the maximum is 150, and at 150 it is 200 again.
    const played = table({}).play({ ...weary(-1), when: 'life > 150' });
    expect([150, 200]).toContain(life(played)[0]);
  });
});
