import { DiceRoll, NumberGenerator } from '@dice-roller/rpg-dice-roller';
import { describe, expect, it, onTestFinished } from 'vitest';
import { describeBreakdown, describeResult } from '../../../src/engine/dice/breakdown';
import { ListedDice, MissingDice, seededDice } from '../../../src/engine/dice/dice';
import { notationOf } from '../../../src/engine/dice/group';
import { facesOf, rollCheck } from '../../../src/engine/dice/roll';
import { parseExpression } from '../../../src/engine/formula/parse';
import { Vocabulary } from '../../../src/engine/formula/vocabulary';
import { distributionOf, extremesOf, oddsOf } from '../../../src/engine/odds/odds';
import { unlessRefused } from '../../../src/engine/refusal';
import { planFreeDice } from '../../../src/engine/sheet/own-dice';
import { facesOfDie } from '../../../src/text/faces';

const plan = (text) => planFreeDice(parseExpression(text));

function rolled(text, ...faces) {
  const dice = new ListedDice(faces);
  const roll = rollCheck(plan(text), dice);
  expect(dice.unused).toEqual([]);
  return roll;
}

describe('everyday dice', () => {
  it.each([
    ['4d6kh3', [2, 6, 1, 5], '13', 'd6 [2, 6, 1 dropped, 5]'],
    ['4d6k3', [3, 3, 3, 3], '9', 'd6 [3, 3, 3, 3 dropped]'],
    ['2d20kl1 + 2', [17, 4], '6', 'd20 [17 dropped, 4] + 2'],
    ['2d20kh', [17, 4], '17', 'd20 [17, 4 dropped]'],
    ['4d6dl1', [2, 6, 1, 5], '13', 'd6 [2, 6, 1 dropped, 5]'],
    ['4d6dh1', [2, 6, 1, 5], '8', 'd6 [2, 6 dropped, 1, 5]'],
    ['3d6r1', [1, 4, 1, 1, 2, 5], '11', 'd6 [1 rerolled, 4, 1 rerolled, 1 rerolled, 2, 5]'],
    ['2d6ro<3', [2, 6, 1], '7', 'd6 [2 rerolled, 6, 1]'],
    ['3d6!kh2', [6, 2, 3, 6, 1], '12', 'd6 [6, 2 dropped, 3 dropped, 6, 1 dropped]'],
    ['d%', [0], '100', 'd100 [100]'],
    ['4dF + 1', [-1, 0, 1, 1], '2', 'dF [−1, 0, +1, +1] + 1'],
    ['5d10>=8', [8, 7, 10, 1, 9], '3 successes', 'd10>=8 [8, 7, 10, 1, 9]'],
    ['5d10>=8 >= 4', [8, 7, 10, 1, 9], '3 successes vs 4: failure by 1', 'd10>=8 [8, 7, 10, 1, 9]'],
    ['2d10>=8!', [10, 3, 8], '2 successes', 'd10>=8 [10, 3, 8]'],
    ['5d10 >= 8', [1, 1, 2, 2, 2], '8 vs 8: success by 0', 'd10 [1, 1, 2, 2, 2]'],
    ['1d20+5 >= 15', [10], '15 vs 15: success by 0', 'd20 [10] + 5'],
    ['1d20+5 > 15', [10], '15 vs 16: failure by 1', 'd20 [10] + 5'],
    ['1d100<=45', [45], '45 vs 45: success by 0', 'd100 [45] under 45'],
    ['1d100<45', [45], '45 vs 44: failure by 1', 'd100 [45] under 45 − 1'],
    ['3d6 + 1 <= 12', [4, 4, 4], '13 vs 12: failure by 1', 'd6 [4, 4, 4] + 1 under 12'],
    ['(2d6+1)*5', [3, 4], '40', '40 ((2d6+1)*5: d6 [3, 4])'],
    ['floor(3d6/2) - 1d4', [1, 2, 4, 2], '1', '− d4 [2] + 3 (floor(3d6/2): d6 [1, 2, 4])'],
    ['(1d4)d6', [2, 5, 6], '11', '11 ((1d4)d6: d4 [2], d6 [5, 6])'],
    ['(1 + 2)d10>=8', [8, 2, 9], '2 successes', '2 ((1 + 2)d10>=8: d10>=8 [8, 2, 9])'],
    ['1d20+4 # guet', [9], '13', 'd20 [9] + 4'],
    ['1d20 vs 10 # guet', [9], '9 vs 10: failure by 1', 'd20 [9]'],
  ])('%s on %j gives %s', (text, faces, result, breakdown) => {
    const roll = rolled(text, ...faces);
    expect([describeResult(roll), describeBreakdown(roll)]).toEqual([result, breakdown]);
  });

  it('are written so that they read back the same, since that text is the key of their cached odds', () => {
    for (const head of ['3d6', '3d6!', '3dF'])
      for (const reroll of ['', 'r1', 'ro1', 'r<=1', 'ro<1', 'r=-1'])
        for (const cut of ['', 'kh2', 'kl2', 'dh2', 'dl'])
          for (const counts of ['', '=1', '>1', '<=-1']) {
            const text = head.replace('!', '') + reroll + cut + counts + (head.endsWith('!') ? '!' : '');
            const [group] = unlessRefused(() => plan(text).dice) ?? [];
            if (group) expect(plan(notationOf(group)).dice).toEqual([group]);
            else expect(text).toMatch(/^3d6(r=-1|ro<1)|^3dFr<=1/);
          }
  });

  it.each([
    ['DF!=3', ['DF']],
    ['DF!=DFR', ['DF', 'DFR']],
    ['DFR<3', ['DFR']],
    ['DFS + 4dF', ['DFS']],
    ['D6 + d% + d6!', []],
  ])('leave “%s” the traits %j', (text, traits) => {
    const names = ['DF', 'DFR', 'DFS', 'D6', 'D'];
    const vocabulary = new Vocabulary(names.map((name) => ({ name, key: name, role: 'trait' })));
    for (const lexicon of [{ vocabulary }, { open: true }]) {
      const { words } = parseExpression(text, { ...lexicon, form: 'rolled-formula' });
      expect(words.map((word) => word.text)).toEqual(traits);
    }
  });

  it('asks a table for its real dice one throw at a time', () => {
    const needed = (text, ...faces) => {
      try {
        rolled(text, ...faces);
      } catch (error) {
        if (error instanceof MissingDice) return `${error.count}d${error.sides}`;
        throw error;
      }
    };
    expect([needed('4dF'), needed('3d6r1', 1, 1, 4), needed('(1d4)d6', 3)]).toEqual(['4dF', '2d6', '3d6']);
    expect(() => rolled('1dF', 2)).toThrow('A dF has no face 2.');
  });

  it.each([
    ['3d6!!', '“!!” is dice notation that Paravent does not read.'],
    ['3d6!p', '“!p” is dice notation that Paravent does not read.'],
    ['5d10!>=8', '“!>=8” is dice notation that Paravent does not read.'],
    ['1d10!>=15', 'To compare the total, put a space before the comparison.'],
    ['5d10>=8f1', '“f1” is dice notation that Paravent does not read.'],
    ['1d20cs>19', '“cs>19” is dice notation that Paravent does not read.'],
    ['4d6min2', '“min2” is dice notation that Paravent does not read.'],
    ['4d6kh3sd', '“sd” is dice notation that Paravent does not read.'],
    ['4d6d1', '“d1” is dice notation that Paravent does not read.'],
    ['{1d6, 1d8}kh1', '“{1d6, 1d8}” is dice notation that Paravent does not read.'],
    ['1d6r<7', 'Every face of a d6 would be rolled again, for ever.'],
    ['1d6r7', 'A d6 has no such face to roll again.'],
    ['500d1000r<1000', 'more than 5000 dice on average'],
    ['1d6!r6', 'A face cannot both explode and be rolled again.'],
    ['4d6kh0', 'Keep or drop at least one die.'],
    ['(1000*1000)d6', 'That is 1000000 dice. A roll takes 500 at most.'],
    ['(1d2/0.0)d6', 'Nothing can be divided by 0.'],
    ['1d20 = 15', 'use >=, >, <= or <'],
    ['1d20 >= 1d20', 'A difficulty takes no dice.'],
    ['1d20 + 0.5', 'A roll takes whole numbers.'],
    ['1d20 vs 5 >= 3', 'Nothing may follow the difficulty.'],
  ])('refuses %s', (text, message) => {
    expect(() => rollCheck(plan(text), seededDice(1))).toThrow(message);
  });

  it.each([
    ['200d100kh100', 'The limit is 50 million.'],
    ['(1d500)d100kh20', 'more than 100 million steps'],
    ['(1d140)d100r1', 'more than 100 million steps'],
    ['20d100 * 20d100', 'more than 1000000 cases'],
    ['1d100 * 100000', 'Odds are computed for 200000 at most.'],
    ['6 / (1d2 - 1)', 'divides by zero'],
    ['(1d600)d6', 'A roll takes 500 at most.'],
  ])('states why %s has no odds', (text, message) => {
    expect(() => oddsOf(plan(text))).toThrow(message);
  });
});

/** Rolls every way that the dice can fall, but for those that are less likely than `floor`. */
function byBruteForce(check, floor) {
  const chances = new Map();
  const walk = (faces, chance) => {
    let [used, missing] = [0, undefined];
    const roll = (count, sides) => {
      if (used + count > faces.length) missing ??= sides;
      return Array.from({ length: count }, () => faces[used++] ?? 0);
    };
    const { total } = rollCheck(check, { roll: (count, sides) => (missing === undefined ? roll(count, sides) : []) });
    if (missing === undefined) chances.set(total, (chances.get(total) ?? 0) + chance);
    else if (chance > floor)
      for (const face of facesOfDie(missing)) walk([...faces, face], chance / facesOfDie(missing).length);
  };
  walk([], 1);
  return chances;
}

describe('their odds', () => {
  it.each([
    ...[
      '4d6kh3',
      '4d6kl2',
      '4d6dl1',
      '4d4dh3',
      '3d6kh5',
      '3d6dl5',
      '2d20kh1 - 1d4',
      '3dFkh2',
      '4dF',
      '4d6>=5',
      '4d4kh2>2',
    ],
    ...['2d6ro<3', '3d4ro1kh2', '2d4ro4>=3', '10 - 3d6kl2', '(2d6+1)*5', 'floor(4d6/2)', '3d6/2', '1d6*1d6', '(1d3)d4'],
    ...[
      '(1d4-2)d6kh1',
      'max(1d6, 1d8, 3) - min(1d4, 2)',
      'if(1d6 >= 5, 2d6, 1d4)',
      '(1d6 > 2 and 1d4 = 1 or not 1d2 - 1)',
    ],
  ])('of %s are those of every way that it can fall', (text) => {
    const [check, known] = [plan(text), byBruteForce(plan(text), 0)];
    const totals = [...known.keys()].sort((one, other) => one - other);
    expect(distributionOf(check)).toEqual(
      totals.map((total) => ({ total, chance: expect.closeTo(known.get(total), 12) })),
    );
    expect(extremesOf(check)).toEqual([totals[0], totals.at(-1)]);
    expect(oddsOf(check).mean).toBeCloseTo(
      totals.reduce((sum, total) => sum + total * known.get(total), 0),
      8,
    );
  });

  it.each([
    '2d4r1',
    '2d4r<3kh1',
    '2d4!kh2',
    '2d4!kl3',
    '2d4!dl1',
    '2d4!dh1',
    '2d4>=3!',
    '1d4!ro1',
    '2d4!r1kh2',
    '1d4! * 2',
  ])('of %s, which can go on for ever, are within what brute force leaves out', (text) => {
    const known = byBruteForce(plan(text), 2e-6);
    const left = 1 - [...known.values()].reduce((sum, chance) => sum + chance);
    expect(left).toBeLessThan(0.02);
    const outcomes = distributionOf(plan(text));
    expect(outcomes.reduce((sum, { chance }) => sum + chance, 0)).toBeCloseTo(1, 12);
    expect(outcomes.map(({ total }) => total)).toEqual(expect.arrayContaining([...known.keys()]));
    for (const { total, chance } of outcomes) {
      expect(chance).toBeGreaterThan((known.get(total) ?? 0) - 1e-12);
      expect(chance).toBeLessThan((known.get(total) ?? 0) + left + 1e-12);
    }
  });

  it('match the closed forms', () => {
    expect(oddsOf(plan('2d20kh1 >= 15')).probability).toBeCloseTo(1 - (14 / 20) ** 2, 14);
    expect(oddsOf(plan('4d6kh3')).mean).toBeCloseTo(15869 / 1296, 12);
    expect(oddsOf(plan('500d6kl1 <= 1')).probability).toBeCloseTo(1 - (5 / 6) ** 500, 14);
    expect(oddsOf(plan('20d10kh10 <= 10')).probability / 0.1 ** 20).toBeCloseTo(1, 9);
    expect(extremesOf(plan('6d10!kh3'))).toEqual([3, 30]);
    expect(extremesOf(plan('2d6!dl1'))).toEqual([1, Infinity]);
  });
});

describe('against @dice-roller/rpg-dice-roller, on the same faces', () => {
  it.each([
    ...[
      '4d6kh3',
      '4d6k3',
      '2d20kl1',
      '4d6dl1',
      '4d6dh1',
      '3d6r',
      '3d6r=1',
      '2d6ro<3',
      '3d6r<=2kh2',
      'd%',
      '4dF',
      '5d10>=8',
    ],
    ...[
      '5d10<3',
      '5d6=6',
      '6d10!kh3',
      '4d4!dl2',
      '4d4!ro=1',
      '4d6>=5!',
      '5d10kh3>6',
      '(2d6+1)*5',
      'floor(8d6/2)',
      '(1+2)d6',
    ],
    ...['2d20kh1+5-1d4', 'max(1d6,1d8)', 'ceil(3d6/4)*2', 'round(3d6/2)'],
  ])('%s', (text) => {
    const { generator } = NumberGenerator;
    onTestFinished(() => void delete generator.integer);
    for (let seed = 0; seed < 100; seed++) {
      const ours = rollCheck(plan(text), seededDice(seed));
      const faces = facesOf(ours);
      // It draws a Fudge die as a d3.
      generator.integer = () => faces.shift() + (text.includes('F') ? 2 : 0);
      expect([new DiceRoll(text).total, faces]).toEqual([ours.total, []]);
    }
  });
});
