import { describe, expect, test } from 'vitest';
import { usualCommand } from '../../../../src/engine/fight/random-command';
import {
  aegis,
  battle,
  brute,
  diceOf,
  dodgeDv,
  faces,
  flame,
  maelle,
  pistol,
  placeOf,
  spear,
  wounds,
} from './characters';

const attack = { do: 'attack', by: 'Maëlle', target: 'Brute' };
/** The brute swings his 6 dice at Maëlle. */
const swung = (setup = {}) => battle({ places: [2, 0], ...setup }).play({ do: 'attack', by: 'Brute' });

describe("An attack's steps", () => {
  test('nothing is rolled until the target has picked Dodge or Parry DV', () => {
    const played = battle().play(attack);
    expect([played.rolls().length, played.waitingFor()]).toEqual([2, 'Brute']);
    expect(played.offers().map(({ label, variant }) => `${label} ${variant}`)).toEqual(['Dodge DV 2', 'Parry DV 3']);
  });

  test('the attacker hits with more successes than the DV, and the defense is never rolled', () => {
    const equal = swung().play({ do: 'dodge', dice: faces(6, 7) });
    expect(equal.log()).toContain('Brute misses Maëlle.');
    expect(equal.rolls()).toHaveLength(3);
    const above = swung().play({ do: 'dodge', dice: [...faces(6, 8), ...faces(9, 9)] });
    expect(above.log()).toContain('Brute hits Maëlle: 2 bashing damage after a soak of 7.');
  });

  test("the panel's forms need no change for an ordinary attack", () => {
    const played = battle();
    const first = () => usualCommand(played.offers()[0]);
    played.play(first());
    played.play({ ...first(), dice: [...faces(9, 1), ...faces(7, 3)] });
    expect(wounds(played, 'Brute')).toEqual([0, 2, 0]);
  });

  test('the target parries with the weapon it names, which must be able to', () => {
    const played = swung({ heroes: [maelle({ weapons: [spear, pistol] })] });
    expect(played.refusal({ do: 'parry', with: 'Pistolet' })).toContain('Brawl or Melee');
    expect(
      played
        .play({ do: 'parry', with: 'unarmed', dice: faces(6) })
        .rolls()
        .at(-1).difficulty,
    ).toBe(6 + 1);
  });

  test("the game master's modifiers are dice on the attack and points on the DV", () => {
    const played = battle().play({ ...attack, modifier: -2 }, { do: 'dodge', modifier: 3, dice: faces(9 - 2) });
    expect(played.rolls().at(-1).difficulty).toBe(2 + 3 + 1);
  });

  test('a botched attack is told as one', () => {
    expect(
      swung()
        .play({ do: 'dodge', dice: [1, 2, 3, 4, 5, 6] })
        .log(),
    ).toContain('Brute botches the attack on Maëlle.');
  });

  test('an effect that lasts one roll raises the DV against one attack', () => {
    const played = swung().play({ do: 'effect', target: 'Maëlle', name: 'Couvert', value: 2, to: 'defense', rolls: 1 });
    expect(dodgeDv(played, 'Maëlle')).toBe(9);
    expect(played.play({ do: 'dodge', dice: faces(6, 9) }).fighter('Maëlle').effects).toEqual([]);
  });
});

describe('The attack pool', () => {
  const pool = (setup, command, dice) =>
    diceOf(
      battle(setup)
        .play({ ...attack, ...command }, { do: 'dodge', dice: faces(dice) })
        .rolls()
        .at(-1),
    );

  test('is Dexterity + ability + Accuracy − the wound penalty', () => {
    expect(pool({}, {}, 9)).toBe(4 + 4 + 1);
    const hurt = { heroes: [maelle({ wounds: { bashing: 6 } })], rules: { 'wounds-lower-checks': false } };
    expect(pool(hurt, {}, 6)).toBe(9 - (4 - 1));
  });

  test('of bare hands follows `unarmed`, whose other values keep their defaults', () => {
    expect(pool({}, { with: 'unarmed' }, 7)).toBe(4 + 2 + 1);
    const rules = { unarmed: { accuracy: 3 } };
    expect(pool({ rules }, { with: 'unarmed' }, 9)).toBe(4 + 2 + 3);
    expect(placeOf(battle({ rules }).play({ ...attack, with: 'unarmed' }), 'Maëlle')).toBe(4);
  });
});

describe('A power', () => {
  const gifted = { heroes: [maelle({}, { techniques: [flame, aegis] })] };

  test('attacks with its own roll, cost and Speed, and adds Strength only if `technique-damage` says so', () => {
    const source = (rules) => battle({ rules }).play({ ...attack, with: 'Foudre' });
    expect([source({}).gauges('Maëlle')['legend-points'], placeOf(source({}), 'Maëlle')]).toEqual([7, 6]);
    const damageDice = (rules, dice) =>
      diceOf(
        source(rules)
          .play({ do: 'dodge', dice: [...faces(5, 3), ...faces(dice)] })
          .rolls()
          .at(-1),
      );
    expect(damageDice({}, 5)).toBe(4 + 1);
    expect(damageDice({ 'technique-damage': 'strength' }, 8)).toBe(4 + 3 + 1);
  });

  test('of the wrong use, or that the fighter lacks, is refused by its name', () => {
    expect(battle().refusal({ ...attack, power: 'Foudre' })).toContain('The use of Foudre is “attack”');
    expect(battle().refusal({ ...attack, power: 'Flamme' })).toContain('Maëlle has no power “Flamme”');
  });

  test('that cannot be paid is refused', () => {
    const played = battle({ heroes: [maelle({ 'legend-points': { current: 2 } })] });
    expect(played.refusal({ ...attack, with: 'Foudre', legend: true })).toBe(
      'Legend points: this takes 1, and only 0 is left.',
    );
  });

  test('declared with an attack changes its dice, its damage and its kind', () => {
    const played = battle(gifted).play(
      { ...attack, power: 'Flamme' },
      { do: 'dodge', dice: [...faces(10, 1), ...faces(9, 3)] },
    );
    expect(wounds(played, 'Brute')).toEqual([0, 0, 3]);
    expect(played.gauges('Maëlle')['legend-points']).toBe(8);
  });

  test('declared with a defense raises the DV and the soak against that attack', () => {
    const played = swung(gifted).play({ do: 'dodge', power: 'Égide', dice: [...faces(6, 10), ...faces(9, 11)] });
    expect(wounds(played, 'Maëlle')).toEqual([11 - 7 - 3, 0, 0]);
    expect(played.gauges('Maëlle').willpower).toBe(5);
  });
});

test('A fighter may attack an ally, but not one who is out', () => {
  const played = battle({ places: [0, 2, 2], heroes: [maelle(), brute({ name: 'Ami' })] });
  expect(played.refusal({ ...attack, target: 'Ami' })).toBeUndefined();
  played.play({ do: 'damage', target: 'Ami', amount: 7 });
  expect(played.refusal({ ...attack, target: 'Ami' })).toBe('Ami is out of the fight.');
});
