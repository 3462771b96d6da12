import { describe, expect, test } from 'vitest';
import { forecast } from '../../../src/engine/odds/forecast';
import { aethys, feathers, morvax, turn } from '../systems/saint-seiya/characters';
import { finish } from './finish';

const forecastOf = (table, command) => finish(forecast(table.fight, command, true));
const pointsOf = (needed) => needed.map(({ points }) => points);

/** An exploding d10, to 1e-15. */
const D10 = Array.from({ length: 150 }, (_, index) => index + 1)
  .filter((total) => total % 10 !== 0)
  .map((total) => ({ total, chance: 0.1 ** Math.ceil(total / 10) }));

/** A Saint Seiya blow, straight from the rule page. `guard` is `null` for no defense. */
function blow(attack, guard, damage) {
  const sum = { chance: 0, damage: 0 };
  for (const first of D10) {
    for (const second of D10) {
      const mine = attack + first.total - 15;
      const theirs = guard === null ? -1 : guard + second.total - 15;
      if (mine < 0 || mine <= theirs) continue;
      sum.chance += first.chance * second.chance;
      sum.damage += first.chance * second.chance * damage(mine - Math.max(0, theirs));
    }
  }
  return sum;
}

describe('in Saint Seiya', () => {
  const attack = { do: 'attack', by: 'Aethys', target: 'Morvax' };
  const usual = (margin) => 70 + 2 * margin;

  test('an attack against a parry has the chance and the damage of every pair of dice', () => {
    const [found, expected] = [forecastOf(turn(), { ...attack, cosmos: 4 }), blow(11 + 4, 13, usual)];
    expect(found.goal).toBe('hit');
    expect(found.chance).toBeCloseTo(expected.chance, 11);
    expect(found.damage).toBeCloseTo(expected.damage, 9);
  });

  test('the Cosmos needed is the least that reaches 50, 75 and 90%, to land the blow and for the roll alone', () => {
    const least = (guard) =>
      [0.5, 0.75, 0.9].map((aim) =>
        [...Array(30).keys()].find((cosmos) => blow(11 + cosmos, guard, usual).chance > aim - 1e-9),
      );
    const { boosting } = forecastOf(turn(), attack);
    expect(boosting.key).toBe('cosmos');
    expect(pointsOf(boosting.forGoal)).toEqual(least(13));
    expect(pointsOf(boosting.forRoll)).toEqual(least(null));
  });

  test('a chance that needs more Cosmos than is left is out of reach', () => {
    const table = turn({ heroes: [aethys({ cosmos: { max: 228, current: 6 } })] });
    expect(pointsOf(forecastOf(table, attack).boosting.forGoal)).toEqual([3, 6, null]);
  });

  test('the defender sees what a parry, a dodge and taking the blow would each cost', () => {
    const table = turn().play({ ...attack, cosmos: 2 });
    for (const [answer, guard] of [
      ['parry', 13],
      ['dodge', 5],
      ['take', null],
    ]) {
      const [found, expected] = [forecastOf(table, { do: answer, by: 'Morvax' }), blow(13, guard, usual)];
      expect(found.chance).toBeCloseTo(1 - expected.chance, 11);
      expect(found.damage).toBeCloseTo(expected.damage, 9);
    }
  });

  test('one of three targets sees its own chance, whatever the other two roll', () => {
    const storm = { ...feathers, targets: 3 };
    const setup = {
      heroes: [aethys({}, { techniques: [storm] })],
      foes: [{ character: morvax({ actions: 1 }), count: 3 }],
    };
    const table = turn({ ...setup, ranks: [9, 4, 6, 5, 3] });
    table.play({ do: 'technique', by: 'Aethys', target: ['Morvax 1', 'Morvax 2', 'Morvax 3'] });
    table.play({ do: 'parry', by: 'Morvax 1' });
    const { chance } = finish(forecast(table.fight, { do: 'parry', by: 'Morvax 2' }, false));
    expect(chance).toBeCloseTo(1 - blow(11, 13, usual).chance, 11);
  });

  test('a technique on eight guards who may each parry is forecast over them all', () => {
    const blaze = { ...feathers, targets: 8, damage: 140 };
    const guard = (name, more) => morvax({ name, actions: 1, ...more }, { techniques: [] });
    const table = turn({
      heroes: [aethys({}, { techniques: [blaze] })],
      foes: [{ character: guard('Garde'), count: 7 }, guard('Sergent', { skills: { 'Arts martiaux': 9 } })],
      ranks: [9, 4, 1, 2, 3, 4, 5, 6, 7, 8],
      rules: { damage: 'base + 2 * margin + 2d10' },
    });
    const target = table.fight.fighters.slice(1).map(({ name }) => name);
    const found = finish(forecast(table.fight, { do: 'technique', by: 'Aethys', target }, false));

    // The guards parry at 13 and the sergeant at 16. Given the attack's die, their dice are independent.
    let chance = 0;
    for (const { total, chance: share } of D10.filter(({ total }) => 11 + total >= 15)) {
      const stops = (guard) => D10.reduce((sum, die) => sum + (guard + die.total >= 11 + total ? die.chance : 0), 0);
      chance += share * (1 - stops(13) ** 7 * stops(16));
    }
    const [usual, best] = [13, 16].map((guard) => blow(11, guard, (margin) => 151 + 2 * margin));
    expect(found).toMatchObject({
      chance: expect.closeTo(chance, 10),
      damage: expect.closeTo(7 * usual.damage + best.damage, 6),
      blows: { of: 'targets', count: 8, landed: expect.closeTo(7 * usual.chance + best.chance, 10) },
    });
  });

  test('breaking free takes a success, and a better one than the holder’s', () => {
    // Morvax holds at 13 and Aethys struggles at 10: his own roll succeeds 6 times in 10.
    const table = turn({ ranks: [5, 4, 9, 1] }).play({ do: 'grapple', by: 'Morvax' }, { do: 'take', dice: [9] });
    const { goal, chance } = forecastOf(table, { do: 'escape', by: 'Aethys' });
    expect([goal, chance]).toEqual(['escape', expect.closeTo(blow(10, 13, usual).chance, 11)]);
    expect(chance).toBeCloseTo(0.24, 2);
  });

  test('a house rule that singles out one margin is not smoothed over', () => {
    const table = turn({ rules: { damage: 'if(margin = 3, 500, base)' } });
    const expected = blow(11, 13, (margin) => (margin === 3 ? 500 : 70));
    expect(forecastOf(table, attack).damage).toBeCloseTo(expected.damage, 8);
  });

  test('Cosmos that comes after the dice changes no figure, since none is assumed', () => {
    const table = turn({ rules: { 'cosmos-timing': 'after', damage: 'base + 2 * margin + 1d4' } });
    const expected = blow(11, 13, (margin) => usual(margin) + 2.5);
    expect(finish(forecast(table.fight, attack, false))).toMatchObject({
      chance: expect.closeTo(expected.chance, 10),
      damage: expect.closeTo(expected.damage, 7),
    });
  });

  test('a house rule changes the forecast as it changes the fight', () => {
    const table = turn({ rules: { damage: 'base + margin * margin' } });
    expect(forecastOf(table, attack).damage).toBeCloseTo(blow(11, 13, (margin) => 70 + margin ** 2).damage, 7);
  });

  test('a blow is certain only when it is, however much Cosmos goes into it', () => {
    const table = turn({ heroes: [aethys({ 'seventh-sense': true })] });
    expect(forecastOf(table, { ...attack, cosmos: 150 }).chance).toBeLessThan(1);
    expect(forecastOf(table.play({ ...attack, cosmos: 3 }), { do: 'take', by: 'Morvax' }).chance).toBe(0);
  });

  test('a prayer has the chance of its roll, and no damage', () => {
    expect(forecastOf(turn(), { do: 'pray', by: 'Aethys' })).toMatchObject({
      chance: expect.closeTo(0.5, 12),
      damage: null,
    });
  });

  test('a command that rolls nothing, is refused or does not exist has no forecast', () => {
    const commands = [{ do: 'rest' }, { ...attack, cosmos: 51 }, { ...attack, by: 'Morvax' }, { do: 'constructor' }];
    for (const command of commands) expect(forecastOf(turn({ foes: [morvax()] }), command)).toBeUndefined();
  });
});
