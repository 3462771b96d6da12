import { describe, expect, test } from 'vitest';
import { saga } from '../../../../src/engine/systems/saga';
import { blow, bran, declared, ilan, knowing, leather, reactions, rowOf, table } from './characters';

const on = (target, keys) => ({ do: 'effect', target, name: 'Givre', ...keys });
const under = (keys, setup = {}) => table({ heroes: [ilan({ conditions: [{ name: 'Givre', ...keys }] })], ...setup });
const declare = (by, actions = 1) => ({ do: 'declare', by, actions });
const pass = { do: 'pass' };
const idleTurn = [reactions, declare('Bran'), declare('Ilan'), pass, pass];
/** Ilan's attack makes 10, and its damage 13 against a soak of 5. */
const hit = [2, 2, 2, 2, 3, 3, 3, 5];
const defenseOf = (played, name) => Number(saga.fight.notes(played.fight, played.fighter(name))[0].value);

describe('value and traits', () => {
  test('to: damage and to: soak add to those rolls', () => {
    const played = declared(1, 1).play(on('Ilan', { value: 4, to: 'damage' }), on('Bran', { value: 1, to: 'soak' }));
    expect(played.play(...blow(hit)).gauges('Bran').life).toBe(20 - (17 - 6));
  });

  test('a changed trait changes the dice and the defense score', () => {
    const played = under({ traits: { Épée: -1, Force: 1, Esquive: -1 } }).play(...idleTurn.slice(0, 3));
    expect(defenseOf(played, 'Ilan')).toBe(3 + 2 + 1 + 2 - 1);
    expect(played.play(...blow([3, 3, 2, 3, 3, 3, 3, 5])).gauges('Bran').life).toBe(20 - (16 - 5));
  });

  test('when switches a modifier with a gauge', () => {
    const played = table({ heroes: [ilan({ modifiers: [{ name: 'Aux abois', value: 3, when: 'life < 10' }] })] });
    expect(defenseOf(played, 'Ilan')).toBe(9);
    expect(defenseOf(played.play({ do: 'damage', target: 'Ilan', amount: 21 }), 'Ilan')).toBe(12);
  });
});

describe('time', () => {
  const frost = (keys) => ({ heroes: [knowing({ name: 'Givre', effect: keys })] });
  const strike = blow(hit, { technique: 'Givre' });

  test('each-turn acts as many times as the effect has turns', () => {
    const played = declared(1, 1, frost({ 'each-turn': { life: -2 }, turns: 3 })).play(...strike, pass);
    expect(played.gauges('Bran').life).toBe(10);
    expect(played.play(...idleTurn, ...idleTurn, ...idleTurn).gauges('Bran').life).toBe(6);
  });

  test('it can fell a fighter as the turn ends', () => {
    const played = declared(1, 1, frost({ 'each-turn': { life: -12 } })).play(...strike, pass);
    expect(played.log().at(-1)).toBe('The fight is over. Winner: Heroes.');
  });

  test('the turn of landing is not counted for a fighter who has no action left in it', () => {
    const played = declared(1, 2, frost({ value: -2, turns: 1 })).play({ do: 'pass', all: true }, ...strike);
    expect([played.fight.board.segment, defenseOf(played, 'Bran')]).toEqual([null, 8]);
    expect(defenseOf(played.play(...idleTurn), 'Bran')).toBe(10);
  });

  test('it is for one who has', () => {
    expect(defenseOf(declared(1, 1, frost({ value: -2, turns: 1 })).play(...strike, pass), 'Bran')).toBe(10);
  });
});

describe('actions', () => {
  const declaring = (actions, rules = {}) => under({ actions }, { rules }).play(reactions, declare('Bran'));
  const penaltyAt = (played, count) => rowOf(played.play(declare('Ilan', count)), 'Ilan').penalty;

  test('fewer lower how many can be declared, and how many Mode Survie gives', () => {
    const played = declaring(-3);
    expect(played.offers({ tiers: ['main'] }).map(({ command }) => command.actions)).toEqual([1, 2]);
    expect(played.refusal(declare('Ilan', 3))).toBe('Under Givre, Ilan can declare 2 at most, not 3.');
    played.play(declare('Ilan', 2), { do: 'survival', by: 'Ilan' });
    expect(rowOf(played, 'Ilan').slots).toEqual(['idle', 'survival', 'survival', 'idle', 'idle']);
  });

  test('with none left, the fight does not wait for the fighter', () => {
    const played = declaring(-5);
    expect([played.waitingFor(), played.log().at(-2)]).toEqual(['Bran', 'Ilan has no action this turn.']);
  });

  test('one more adds no penalty, and under effect-actions: penalty one fewer adds some', () => {
    expect([penaltyAt(declaring(1), 2), penaltyAt(declaring(1), 4), penaltyAt(declaring(-1), 1)]).toEqual([0, 2, 0]);
    expect(penaltyAt(declaring(-1, { 'effect-actions': 'penalty' }), 1)).toBe(1);
  });

  test('landing in mid-turn, they take the last actions away, or some of the penalty', () => {
    const effect = [{ actions: -1 }, { name: 'Élan', actions: 1, on: 'self' }];
    const played = declared(3, 2, { heroes: [knowing({ name: 'Givre', effect })] });
    played.play(...blow([4, 4, 3, 3, 3, 5], { technique: 'Givre' }));
    expect(rowOf(played, 'Bran').slots).toEqual(['idle', 'declared', 'idle', 'lost', 'idle']);
    expect(rowOf(played, 'Ilan').penalty).toBe(1);
  });
});

describe('prevents', () => {
  const ready = (deed, setup = {}) =>
    under({ prevents: [deed] }, setup).play(reactions, declare('Bran'), declare('Ilan'));

  test('act: the fighter is passed over, and the refusal names the effect', () => {
    const played = under({ prevents: ['act'] }).play(reactions, declare('Bran'));
    expect([played.waitingFor(), played.log().at(-1)]).toEqual(['Bran', 'Givre keeps Ilan from acting.']);
    expect(played.refusal({ do: 'attack', by: 'Ilan' })).toBe('Givre keeps Ilan from acting.');
  });

  test('attack: other actions are left', () => {
    expect(ready('attack').refusal({ do: 'attack' })).toBe('Givre keeps Ilan from attacking.');
    expect(ready('attack').refusal({ do: 'act' })).toBeUndefined();
  });

  test('technique: a plain attack is left', () => {
    const techniques = [{ system: 'saga', name: 'Botte' }];
    const heroes = [ilan({ conditions: [{ name: 'Givre', prevents: ['technique'] }] }, { techniques })];
    const played = declared(1, 1, { heroes });
    expect(played.refusal({ do: 'technique' })).toBe('Givre keeps Ilan from using a technique.');
    expect(played.refusal({ do: 'attack' })).toBeUndefined();
  });

  test('defend: an attack rolls at once against 0, or against helpless-defense', () => {
    const attack = [pass, { do: 'attack', dice: [1, 1, 1, 1, 1, 6, 6] }];
    expect(
      ready('defend')
        .play(...attack)
        .rolls()[2],
    ).toMatchObject({ difficulty: 0, success: true });
    const rules = { 'helpless-defense': 'defense - 6' };
    expect(
      ready('defend', { rules })
        .play(...attack)
        .rolls()[2].difficulty,
    ).toBe(3);
  });

  test('move: no Mode Survie', () => {
    expect(ready('move').refusal({ do: 'survival', by: 'Ilan' })).toBe('Givre keeps Ilan from moving.');
  });
});

describe('held', () => {
  const held = (rules = {}) => under({ held: true }, { rules }).play(reactions, declare('Bran'), declare('Ilan', 2));

  test('the fighter can neither attack nor switch to Mode Survie', () => {
    for (const command of ['attack', 'survival'])
      expect(held().refusal({ do: command, by: 'Ilan' })).toBe('Givre holds Ilan, who must break free first.');
  });

  test('each try to break free is an action: Force against 10, with the penalty', () => {
    const played = held().play({ do: 'escape', dice: [5, 4] }, pass);
    expect(played.log()).toContain('Ilan is still held.');
    expect(played.play({ do: 'escape', dice: [5, 5] }).fighter('Ilan').effects).toEqual([]);
    expect(played.events.findLast(({ type }) => type === 'roll').defaults).toEqual(
      expect.arrayContaining(['escape-roll', 'escape-difficulty']),
    );
  });

  test('escape-roll and escape-difficulty change that', () => {
    const played = held({ 'escape-roll': 'Stress', 'escape-difficulty': 6 }).play({ do: 'escape', dice: [2, 2, 2] });
    expect(played.log()).toContain('Ilan breaks free.');
  });

  test('one who is free has nothing to escape', () => {
    expect(declared(1, 1).refusal({ do: 'escape' })).toBe('Nothing holds Ilan.');
  });
});

describe('armor', () => {
  const mail = { ...leather, protection: 4, encumbrance: 0, life: 6 };
  const clad = (changes = {}, rules = {}, more = {}) => ({
    foes: [{ ...bran({}, { armor: { ...mail, ...changes } }), ...more }],
    rules,
  });
  /** Ilan has 3 dice for each of two attacks. Each deals 13, and Bran's die soaks 5. */
  const strike = blow([4, 4, 4, 3, 3, 3, 5]);

  test('it loses what it stops, gives all its protection down to 0, and then none', () => {
    const played = declared(2, 1, clad()).play(...strike);
    expect(played.gauges('Bran')).toEqual({ life: 16, armor: 2 });
    expect(played.play(pass, ...strike).gauges('Bran')).toEqual({ life: 12, armor: 0 });
    played.play(reactions, declare('Bran'), declare('Ilan', 2), ...strike);
    expect(played.gauges('Bran')).toEqual({ life: 4, armor: 0 });
  });

  test('it stops only what Encaissement let through', () => {
    // Damage of 7 against a die of 6.
    const played = declared(1, 1, clad()).play(...blow([2, 2, 2, 2, 1, 1, 1, 6]));
    expect(played.gauges('Bran')).toEqual({ life: 20, armor: 5 });
  });

  test('armor-wear is a formula', () => {
    const played = declared(2, 1, clad({ life: 20 }, { 'armor-wear': 'damage * 2 + stopped' })).play(...strike);
    expect(played.gauges('Bran').armor).toBe(20 - (4 * 2 + 4));
  });

  test('it regenerates as each turn ends', () => {
    const played = declared(2, 1, clad({ regenerates: 3 })).play(...strike, pass, pass);
    expect(played.gauges('Bran').armor).toBe(5);
  });

  test('its modifiers, weapons and techniques last while it is whole', () => {
    const gifts = {
      modifiers: [{ name: 'Plates', value: 1, to: 'defense' }],
      weapons: [{ name: 'Pointes', skill: 'Hache', damage: 1 }],
      techniques: ['Ruée'],
    };
    const armorTechniques = [{ system: 'saga', name: 'Ruée' }];
    const played = declared(1, 1, clad(gifts, {}, { armorTechniques })).play(pass);
    const means = () => [
      defenseOf(played, 'Bran'),
      ...played.offers().flatMap(({ command, variant }) => (/attack|technique/.test(command.do) ? variant : [])),
    ];
    expect(means()).toEqual([11, 'Hache', 'Pointes', 'Ruée']);
    played.play({ do: 'set-gauge', target: 'Bran', gauge: 'armor', value: 0 });
    expect(means()).toEqual([10, 'Hache']);
  });
});
