import { describe, expect, test } from 'vitest';
import { describeBreakdown, describeResult } from '../../../src/engine/dice/breakdown';
import { ListedDice, MissingDice, seededDice } from '../../../src/engine/dice/dice';
import { facesOf, overrule, rollCheck } from '../../../src/engine/dice/roll';
import { parseExpression } from '../../../src/engine/formula/parse';
import { planFreeDice } from '../../../src/engine/sheet/own-dice';

const roll = (text, faces) => rollCheck(planFreeDice(parseExpression(text)), new ListedDice(faces));
const ruled = (text, faces, ruling) => overrule(roll(text, faces), ruling, planFreeDice(parseExpression(text)));

describe('free dice', () => {
  test.each([
    ['2d6-1', [3, 4], 6],
    ['1d4 + -1', [1], 0],
    ['d20 - 1d4', [12, 3], 9],
    ['1d10! + 12', [10, 10, 2], 34],
    ['2d6!', [6, 2, 6, 1], 15],
  ])('%s with %j gives %i', (text, faces, total) => {
    expect([roll(text, faces).total, facesOf(roll(text, faces))]).toEqual([total, faces]);
  });

  test('“vs” means at least, and the margin is negative on a failure', () => {
    expect(roll('1d10 + 12 vs 15', [3])).toMatchObject({ success: true, margin: 0 });
    expect(roll('1d10 + 12 contre 15', [1])).toMatchObject({ success: false, margin: -2 });
    expect(roll('1d10', [1])).toMatchObject({ success: null, margin: null });
  });

  test('are told with each die and each term', () => {
    const rolled = roll('1d10! - 1d4 - 2 vs 15', [10, 7, 3]);
    expect([describeBreakdown(rolled), describeResult(rolled)]).toEqual([
      'd10 [10, 7] − d4 [3] − 2',
      '12 vs 15: failure by 3',
    ]);
  });

  test('need dice', () => {
    expect(() => roll('3 + 4', [])).toThrow('no dice');
  });
});

describe('real dice', () => {
  test('are asked for again when a die explodes', () => {
    expect(() => roll('3d6!', [6, 6, 1])).toThrow(new MissingDice(2, 6));
  });

  test('cannot show a face that the die lacks', () => {
    for (const face of [0, 7, 1.5]) expect(() => roll('1d6', [face])).toThrow(`no face ${face}`);
  });

  test('report the faces left over', () => {
    const dice = new ListedDice([1, 2, 3]);
    dice.roll(1, 6);
    expect(dice.surplus()?.message).toContain('2, 3');
  });
});

describe('seeded dice', () => {
  test('give one sequence for each seed and stream', () => {
    const sequences = [[1], [1], [2], [1, 1], [2 ** 32 + 1]].map(([seed, stream]) =>
      seededDice(seed, stream).roll(20, 10).join(),
    );
    expect(sequences[0]).toBe(sequences[1]);
    expect(new Set(sequences).size).toBe(4);
  });

  test('are fair from their first roll, across neighboring seeds', () => {
    const counts = Array(10).fill(0);
    for (let seed = 0; seed < 10_000; seed++) counts[seededDice(seed).roll(1, 10)[0] - 1]++;
    // With 9 degrees of freedom, chi-squared passes 27.88 once in a thousand.
    expect(counts.reduce((sum, count) => sum + (count - 1000) ** 2 / 1000, 0)).toBeLessThan(27.88);
  });
});

describe("the game master's ruling", () => {
  test('moves the total just far enough, and keeps what the dice gave', () => {
    expect(ruled('1d20 vs 15', [3], 'success')).toMatchObject({ total: 15, success: true, overruled: 3 });
    expect(ruled('1d20 vs 15', [18], 'failure')).toMatchObject({ total: 14, margin: -1, overruled: 18 });
  });

  test('cannot call a roll with no difficulty a success', () => {
    expect(() => ruled('1d20', [3], 'success')).toThrow('no difficulty');
  });
});
