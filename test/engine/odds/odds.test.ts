import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ListedDice, MissingDice, seededDice } from '../../../src/engine/dice/dice';
import { oppose, rollCheck } from '../../../src/engine/dice/roll';
import { chanceOf, distributionOf, meanOf, oddsOf } from '../../../src/engine/odds/odds';
import { opposedOdds } from '../../../src/engine/odds/opposed';
import { plotOf } from '../../../src/engine/odds/plot';

const check = (dice, rest = {}) => ({ reading: 'sum', dice, bonus: 0, difficulty: null, terms: [], ...rest });
const d10 = (bonus, difficulty) => check([{ count: 1, sides: 10, explodes: true }], { bonus, difficulty });
const pool = (count, rest = {}) =>
  check([{ count, sides: 10, scores: [0, 0, 0, 0, 0, 0, 1, 1, 1, 2] }], {
    reading: 'successes',
    botchFace: 1,
    ...rest,
  });

/** Every way in which the real roller's dice can fall, down to a chance of `floor`. */
function everyRoll(rolled, floor = 0, faces = [], chance = 1) {
  try {
    return [{ roll: rollCheck(rolled, new ListedDice(faces)), chance }];
  } catch (error) {
    if (!(error instanceof MissingDice)) throw error;
    if (chance < floor) return [];
    const next = Array.from({ length: error.sides }, (_, index) => [...faces, index + 1]);
    return next.flatMap((longer) => everyRoll(rolled, floor, longer, chance / error.sides));
  }
}
const weigh = (rolls, worth) => rolls.reduce((sum, { roll, chance }) => sum + chance * Number(worth(roll)), 0);

const anyGroup = fc.integer({ min: 1, max: 4 }).chain((sides) =>
  fc.record({
    count: fc.nat(2),
    sides: fc.constant(sides),
    negative: fc.boolean(),
    scores: fc.option(fc.array(fc.nat(3), { minLength: sides, maxLength: sides }), { nil: undefined }),
  }),
);
const anyCheck = fc.record({
  reading: fc.constantFrom('sum', 'successes', 'under'),
  dice: fc.array(anyGroup, { maxLength: 2 }),
  bonus: fc.integer({ min: -3, max: 3 }),
  bonusIfScored: fc.nat(3),
  botchFace: fc.integer({ min: 1, max: 3 }),
  difficulty: fc.option(fc.integer({ min: -4, max: 10 })),
  doomed: fc.oneof({ arbitrary: fc.constant(false), weight: 9 }, { arbitrary: fc.constant(true), weight: 1 }),
  terms: fc.constant([]),
});

describe('against brute force', () => {
  test('the chance, the mean, the botches and each total of any small check are those of its every roll', () => {
    const property = fc.property(anyCheck, (asked) => {
      const rolls = everyRoll(asked);
      const { probability, mean, botch } = oddsOf(asked);
      expect(mean).toBeCloseTo(
        weigh(rolls, ({ total }) => total),
        12,
      );
      expect(botch).toBeCloseTo(
        weigh(rolls, (roll) => roll.botch),
        12,
      );
      for (const { total, chance } of distributionOf(asked))
        expect(chance).toBeCloseTo(
          weigh(rolls, (roll) => roll.total === total),
          12,
        );
      expect(probability === null).toBe(asked.difficulty === null);
      if (probability === null) return;
      expect(probability).toBeCloseTo(
        weigh(rolls, ({ success }) => success),
        12,
      );
      expect(probability === 0).toBe(rolls.every(({ roll }) => !roll.success));
      expect(probability === 1).toBe(rolls.every(({ roll }) => roll.success));
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });

  test('an opposed check is won as often as `oppose` says over every pair of rolls', () => {
    const property = fc.property(anyCheck, anyCheck, (one, other) => {
      const [firsts, seconds] = [everyRoll(one), everyRoll(other)];
      const share = (winner) => weigh(firsts, (a) => weigh(seconds, (b) => oppose(a, b).winner === winner));
      const odds = opposedOdds(one, other);
      expect(odds.first).toBeCloseTo(share('first'), 12);
      expect(odds.second).toBeCloseTo(share('second'), 12);
      expect(odds.nobody).toBeCloseTo(share(null), 12);
      expect([odds.first === 0, odds.second === 0]).toEqual([share('first') === 0, share('second') === 0]);
    });
    fc.assert(property, { seed: 2, numRuns: 200 });
  });

  test('an exploding die taken from others matches its every roll', () => {
    const asked = check(
      [
        { count: 1, sides: 4, explodes: true },
        { count: 1, sides: 3, explodes: true, negative: true },
      ],
      { difficulty: 2, botchFace: 3 },
    );
    const rolls = everyRoll(asked, 1e-16);
    const odds = oddsOf(asked);
    expect(odds.probability).toBeCloseTo(
      weigh(rolls, ({ success }) => success),
      12,
    );
    expect(odds.botch).toBeCloseTo(
      weigh(rolls, ({ botch }) => botch),
      12,
    );
    expect(odds.mean).toBeCloseTo(
      weigh(rolls, ({ total }) => total),
      11,
    );
  });
});

describe('against closed forms', () => {
  test('an exploding d10 reaches 10k + f with a chance of (11 − f) / 10^(k + 1)', () => {
    for (let tens = 0; tens <= 13; tens++)
      for (let face = 1; face <= 10; face++)
        expect(chanceOf(d10(0, 10 * tens + face)) / ((11 - face) / 10 ** (tens + 1))).toBeCloseTo(1, 5);
    expect(chanceOf(d10(7, 15))).toBeCloseTo(0.3, 14);
    expect(meanOf(d10(12, null))).toBeCloseTo(12 + 55 / 9, 13);
  });

  test('two like exploding d10s tie one time in 11', () => {
    const odds = opposedOdds(d10(0, 1), d10(0, 1));
    expect(odds.nobody).toBeCloseTo(1 / 11, 13);
    expect(odds.first).toBeCloseTo(5 / 11, 13);
  });

  test('60 Scion dice fail, botch and average as the formulas say', () => {
    const odds = oddsOf(pool(60, { difficulty: 1, bonusIfScored: 4 }));
    expect(odds.probability).toBeCloseTo(1 - 0.6 ** 60, 15);
    expect(odds.botch / (0.6 ** 60 - 0.5 ** 60)).toBeCloseTo(1, 12);
    expect(odds.mean).toBeCloseTo(30 + 4 * (1 - 0.6 ** 60), 12);
  });

  test('100d100 has its mean, its variance and its one way of making 100', () => {
    const outcomes = distributionOf(check([{ count: 100, sides: 100 }]));
    const variance = outcomes.reduce((sum, { total, chance }) => sum + chance * (total - 5050) ** 2, 0);
    expect(outcomes).toHaveLength(9901);
    expect(variance / ((100 * (100 ** 2 - 1)) / 12)).toBeCloseTo(1, 12);
    expect(outcomes[0].chance / 1e-200).toBeCloseTo(1, 10);
  });

  test('500 exploding d2 lose none of their chances', () => {
    const outcomes = distributionOf(check([{ count: 500, sides: 2, explodes: true }]));
    expect(outcomes.reduce((sum, { total, chance }) => sum + total * chance, 0)).toBeCloseTo(1500, 9);
  });
});

test.each([
  ['an exploding d10', d10(7, 15)],
  ['three exploding d6', check([{ count: 3, sides: 6, explodes: true }])],
  ['a Scion pool with Epic successes', pool(7, { bonusIfScored: 2 })],
  ['a d100', check([{ count: 1, sides: 100 }], { reading: 'under', difficulty: 46 })],
])('the seeded roller makes each total of %s as often as computed', (_, asked) => {
  const [dice, rolls, seen] = [seededDice(7), 40_000, new Map()];
  for (let made = 0; made < rolls; made++) {
    const { total } = rollCheck(asked, dice);
    seen.set(total, (seen.get(total) ?? 0) + 1);
  }
  for (const { total, chance } of distributionOf(asked))
    expect(Math.abs((seen.get(total) ?? 0) - chance * rolls)).toBeLessThan(4.5 * Math.sqrt(chance * rolls) + 2);
});

test('a roll that is possible or uncertain stays so beyond what floating point holds', () => {
  expect(chanceOf(d10(0, 5000))).toBeGreaterThan(0);
  expect(chanceOf(check([{ count: 100, sides: 100 }], { difficulty: 101 }))).toBeLessThan(1);
  expect(opposedOdds(d10(5000, 15), d10(0, 15)).second).toBeGreaterThan(0);
});

test('dice that would be slow are refused with the limit', () => {
  expect(() => oddsOf(check([{ count: 1e6, sides: 6 }]))).toThrow('500 at most');
  expect(() => oddsOf(check([{ count: 500, sides: 1000 }]))).toThrow('20000 at most');
  expect(() => oddsOf(check([{ count: 1, sides: 1, explodes: true }]))).toThrow('2 sides or more');
});

describe('a plot', () => {
  test.each([
    d10(7, 15),
    d10(7, 45),
    pool(60, { difficulty: 33 }),
    check([{ count: 100, sides: 100 }], { difficulty: 5123 }),
    check([{ count: 1, sides: 100 }], { reading: 'under', difficulty: 46 }),
  ])('keeps every chance, each on its side of the difficulty (%#)', (asked) => {
    const { bars } = plotOf(asked, 30);
    const sum = (some) => some.reduce((all, { chance }) => all + chance, 0);
    expect(bars.length).toBeLessThanOrEqual(32);
    expect(sum(bars)).toBeCloseTo(1, 12);
    expect(sum(bars.filter(({ success }) => success))).toBeCloseTo(chanceOf(asked), 12);
  });

  test('of 2d6 has a bar for each total, where an exploding die’s tail is folded', () => {
    const plot = plotOf(check([{ count: 2, sides: 6 }]));
    expect(plot.bars.map(({ chance }) => Math.round(chance * 36))).toEqual([1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1]);
    expect([plot.bars.at(-1).label, plot.edge]).toEqual(['12', null]);
    const open = plotOf(d10(0, 5));
    expect([open.bars.at(-1).label[0], open.bars[open.edge].label]).toEqual(['≥', '5']);
  });
});
