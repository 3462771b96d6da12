import { describe, expect, test } from 'vitest';
import { narrate } from '../../../../src/engine/fight/narrate';
import {
  brigand,
  coat,
  effectsOf,
  hit,
  knowing,
  lifeOf,
  lysandre,
  pass,
  table,
  take,
  use,
  vertigo,
} from './characters';

const effect = (target, more) => ({ do: 'effect', target, name: 'Sort', ...more });
const lost = (played) => 30 - lifeOf(played, 'Brigand');

describe('effects on damage and soak', () => {
  const raging = lysandre({ modifiers: [{ name: 'Rage', value: 3, to: 'damage' }] });

  test('they count before the multipliers, and the log gives each', () => {
    const shielded = () => table({ heroes: [raging] }).play(effect('Brigand', { value: 1, to: 'soak' }), hit);
    const played = shielded().play(take);
    expect([lost(played), lost(shielded().play({ do: 'counter', dice: [99] }))]).toEqual([7 + 3 - 2 - 1, 14]);
    expect(narrate(played.fight, played.events).map(({ text, breakdown }) => [text, breakdown])).toEqual(
      expect.arrayContaining([
        ['Lysandre, Damage: 10', '7 + Rage 3'],
        ['Brigand, Protection: 3', '2 + Sort 1'],
        ['Brigand takes 7 damage (10 against protection 3).', undefined],
      ]),
    );
  });

  test('one that lasts a roll serves for one blow', () => {
    const played = table().play(effect('Lysandre', { value: 4, to: 'damage', rolls: 1 }), hit, take, pass, hit, take);
    expect(lost(played)).toBe(9 + 5);
  });

  test('they give no damage to an attack that has none, and take none under 0', () => {
    expect(lost(table({ heroes: [raging] }).play(use({ technique: 'Vertige' }), take))).toBe(0);
    expect(lost(table().play(effect('Lysandre', { value: -9, to: 'damage' }), hit, take))).toBe(0);
    expect(lost(table().play(effect('Brigand', { value: -9, to: 'soak' }), hit, take))).toBe(7);
  });
});

describe('an effect', () => {
  test('a second of the same name replaces the first', () => {
    const blind = effect('Lysandre', { value: -10, turns: 3 });
    const check = { do: 'check', by: 'Lysandre', roll: 'Tir', dice: [45] };
    const played = table().play(blind, blind, check, { do: 'end-effect', target: 'Lysandre', name: 'Sort' }, check);
    expect(played.rolls().map(({ difficulty }) => difficulty)).toEqual([40, 50]);
  });

  test('`each-turn` acts at the end of each of its bearer’s turns, `turns` times', () => {
    const played = table({ heroes: [knowing({ effect: { name: 'Feu', 'each-turn': { life: -2 }, turns: 3 } })] }).play(
      use(),
      take,
    );
    expect([1, 2, 3, 4].map(() => lost(played.play(pass, pass)))).toEqual([2, 4, 6, 6]);
  });

  test('a poison with its own `each-turn` does that alone, and an antidote ends it', () => {
    const played = table().play(
      effect('Lysandre', { name: 'Poison', 'each-turn': { life: -2 } }),
      pass,
      pass,
      pass,
      pass,
    );
    expect(lifeOf(played.play({ do: 'use', item: 'Antidote' }), 'Lysandre')).toBe(16);
  });

  test('`traits` changes a dodge and a formula', () => {
    const played = table({ heroes: [knowing({ damage: 'Emprise / 5' })] });
    played.play(effect('Lysandre', { traits: { Emprise: 15 } }), effect('Brigand', { traits: { Esquive: 5 } }));
    played.play(use(), { do: 'dodge', dice: [26] });
    expect([played.rolls().at(-1).difficulty, lost(played)]).toEqual([25, (12 - 2) * 1.5]);
  });
});

describe('`prevents`', () => {
  const under = (deed, target = 'Lysandre') => table().play(effect(target, { prevents: [deed], turns: 1 }));
  const commands = {
    attack: hit,
    technique: use({ technique: 'Vertige' }),
    move: { do: 'move', direction: 'away' },
    item: { do: 'use', item: 'Bandage' },
    scenery: { do: 'act', target: 'Brigand', damage: 3 },
  };

  test.each([
    ['attack', ['attack', 'technique', 'scenery']],
    ['technique', ['technique']],
    ['move', ['move']],
  ])('%s refuses those commands alone, and names the effect', (deed, refused) => {
    const played = under(deed);
    const refusals = Object.entries(commands).flatMap(([name, command]) =>
      played.refusal(command) ? [[name, played.refusal(command)]] : [],
    );
    expect(refusals).toEqual(refused.map((name) => [name, expect.stringMatching(/^Sort keeps Lysandre from/)]));
  });

  test('act skips a turn, as paralysis does', () => {
    const played = under('act');
    expect(played.log()).toContain('Sort keeps Lysandre from acting.');
    expect([played.waitingFor(), played.play(pass).waitingFor()]).toEqual(['Brigand', 'Lysandre']);
  });

  test('defend makes a blow land at once', () => {
    const played = under('defend', 'Brigand').play(hit);
    expect(lost(played)).toBe(5);
    expect(played.log()).toContain('Sort keeps Brigand from defending.');
  });
});

describe('a fighter who is held', () => {
  const netted = (rules = {}) =>
    table({ heroes: [knowing({ effect: { name: 'Filet', held: true } })], rules }).play(use(), take);
  const escape = (face) => ({ do: 'escape', dice: [face] });
  const away = { do: 'move', direction: 'away' };

  test('must spend a turn to break free under its dodge, or escape-roll', () => {
    expect([hit, away].map(netted().refusal)).toEqual(Array(2).fill('Filet holds Brigand, who must break free first.'));
    expect([20, 21].map((face) => effectsOf(netted().play(escape(face)), 'Brigand'))).toEqual([[], ['Filet']]);
    const freed = netted({ 'escape-roll': 'Dague' }).play(escape(55));
    expect([effectsOf(freed, 'Brigand'), freed.refusal(escape(1))]).toEqual([[], 'Nothing holds Lysandre.']);
  });

  test('may react, unless held is escape-only, and may attack when it is rooted', () => {
    expect([{}, { held: 'escape-only' }].map((rules) => lost(netted(rules).play(pass, hit)))).toEqual([0, 5]);
    expect([hit, away].map(netted({ held: 'rooted' }).refusal)).toEqual([
      undefined,
      expect.stringMatching(/^Filet holds/),
    ]);
  });
});

describe('an armor', () => {
  const wearing = (armor, more = {}) => [brigand({}, { armor: { ...coat, ...armor }, ...more })];
  const state = (played) => [lost(played), played.gauges('Brigand').armor];

  test('it loses what it stops, protects in full until it breaks, and then not at all', () => {
    const played = table({ foes: wearing({ life: 3 }) });
    expect([1, 2, 3].map(() => state(played.play(hit, take, pass)))).toEqual([
      [5, 1],
      [10, 0],
      [17, 0],
    ]);
  });

  test('what it stops is multiplied with the blow, and armor-wear changes its loss', () => {
    const foes = wearing({ life: 20 });
    expect(state(table({ foes }).play(hit, { do: 'counter', dice: [99] }))).toEqual([10, 20 - 4]);
    expect(state(table({ foes, rules: { 'armor-wear': 'stopped + damage' } }).play(hit, take))).toEqual([5, 20 - 7]);
  });

  test('it regenerates at the end of its wearer’s turn', () => {
    expect(state(table({ foes: wearing({ life: 9, regenerates: 1 }) }).play(hit, take, pass))).toEqual([5, 8]);
  });

  test('`ignores-armor` passes its protection and its soak without wearing it, but not another soak', () => {
    const foes = wearing({ life: 9, modifiers: [{ name: 'Plaques', value: 3, to: 'soak' }] });
    const played = table({ heroes: [knowing({ damage: 8, 'ignores-armor': true })], foes });
    expect(state(played.play(effect('Brigand', { value: 1, to: 'soak' }), use(), take))).toEqual([7, 9]);
  });

  test('its weapons, techniques and modifiers go when it breaks', () => {
    const gear = {
      life: 2,
      weapons: [{ name: 'Griffe', skill: 'Dague', damage: 4 }],
      modifiers: [{ name: 'Servo', value: 10, to: 'attack' }],
    };
    const played = table({ foes: wearing(gear, { armorTechniques: [vertigo] }) });
    const arms = () => played.offers().flatMap(({ command }) => command.weapon ?? command.technique ?? []);
    played.play(pass);
    expect(arms()).toEqual(['Dague', 'Matraque', 'Griffe', 'Vertige']);
    played.play({ ...hit, weapon: 'Griffe' }, take, hit, take);
    expect([lifeOf(played, 'Lysandre'), arms()]).toEqual([18, ['Dague', 'Matraque']]);
    expect(
      played
        .play(hit)
        .rolls()
        .map(({ difficulty }) => difficulty),
    ).toEqual([65, 65, 55]);
  });
});
