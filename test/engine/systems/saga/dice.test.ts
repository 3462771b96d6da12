import { describe, expect, test } from 'vitest';
import { describeBreakdown } from '../../../../src/engine/dice/breakdown';
import { ListedDice } from '../../../../src/engine/dice/dice';
import { rollCheck } from '../../../../src/engine/dice/roll';
import { Ruleset } from '../../../../src/engine/ruleset';
import { characterState } from '../../../../src/engine/sheet/meters';
import { planSheetRoll } from '../../../../src/engine/sheet/sheet-roll';
import { saga } from '../../../../src/engine/systems/saga';
import { declared, ilan, sweep } from './characters';

function plan(asked, houseRules = {}) {
  const rules = new Ruleset(saga, houseRules);
  return planSheetRoll(rules, characterState(rules, ilan({}, { techniques: [sweep] })), asked);
}

function roll(expression, faces, houseRules = {}) {
  const dice = new ListedDice(faces);
  const rolled = rollCheck(plan({ expression }, houseRules).check, dice);
  expect(dice.unused).toEqual([]);
  return rolled;
}

describe('the pool', () => {
  test('a score of N rolls N six-sided dice, and their sum succeeds at the difficulty or more', () => {
    expect(roll('Crochetage vs 10', [2, 3, 5])).toMatchObject({ total: 10, success: true, margin: 0 });
    expect(roll('Crochetage vs 10', [2, 3, 4])).toMatchObject({ total: 9, success: false, margin: -1 });
    expect(() => roll('Crochetage', [7, 1, 1])).toThrow('A d6 has no face 7.');
  });

  test('a bare number adds to the result, and +1d or -2d changes the pool', () => {
    expect(roll('Force + 2', [1, 1, 1]).total).toBe(5);
    expect(roll('Force + 1d', [1, 1, 1, 1]).total).toBe(4);
    expect(roll('Force - 2d', [6]).total).toBe(6);
  });

  test('the breakdown tells the pool from what is added to it', () => {
    expect(describeBreakdown(roll('Épée - 2d + 3', [6, 1]))).toBe('Épée 4d − 2d → d6 [6, 1] + 3');
  });

  test('a pool of no dice fails, whatever is added to it', () => {
    expect(roll('Force - 3d + 20 vs 10', [])).toMatchObject({ success: false, margin: -1 });
    expect(roll('Force - 5d + 20 vs 10', []).success).toBe(false);
  });

  test('Stress is also called Courage, and traits answer to their English names', () => {
    expect(roll('Courage', [1, 2, 3, 4]).total).toBe(10);
    expect(roll('Strength + Dodge', [1, 1, 1, 1, 1, 1]).total).toBe(6);
  });

  test('a maneuver is rolled with the first weapon: 4 dice less 1, plus 2 and 1', () => {
    expect(plan({ technique: 'Fauchage' }).check).toMatchObject({ dice: [{ count: 3 }], bonus: 3 });
  });
});

describe('house rules', () => {
  test('die changes the sides', () => {
    expect(roll('Force', [10, 9, 8], { die: 10 }).total).toBe(27);
  });

  test('reading: successes counts the dice at 4 or more, or at success-at', () => {
    expect(roll('Épée vs 2', [3, 4, 6, 1], { reading: 'successes' })).toMatchObject({ total: 2, success: true });
    expect(roll('Épée vs 2', [3, 4, 6, 1], { reading: 'successes', 'success-at': 5 }).total).toBe(1);
  });

  test('the die and its reading are marked as defaults until the table sets them', () => {
    expect(plan({ expression: 'Force' }).defaults).toEqual(['die', 'reading']);
    expect(plan({ expression: 'Force' }, { die: 6 }).defaults).toEqual(['reading']);
  });
});

test('the difficulty that is filled in suits the way that dice are read', () => {
  const difficulty = (rules) =>
    declared(1, 1, { rules })
      .play({ do: 'act', skill: 'Force', dice: [4, 4, 4] })
      .rolls()
      .at(-1).difficulty;
  expect([difficulty({}), difficulty({ reading: 'successes', 'success-at': 3 })]).toEqual([10, 2]);
});
