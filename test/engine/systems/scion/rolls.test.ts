import { describe, expect, test } from 'vitest';
import { describeBreakdown } from '../../../../src/engine/dice/breakdown';
import { ListedDice } from '../../../../src/engine/dice/dice';
import { rollCheck } from '../../../../src/engine/dice/roll';
import { planSheetRoll } from '../../../../src/engine/sheet/sheet-roll';
import { brute, faces, maelle, onSheet } from './characters';

function plan(someone, asked, houseRules = {}) {
  return planSheetRoll(...onSheet(someone, houseRules), typeof asked === 'string' ? { expression: asked } : asked);
}

function roll(someone, asked, dice, houseRules = {}) {
  const listed = new ListedDice(dice);
  const rolled = rollCheck(plan(someone, asked, houseRules).check, listed);
  expect(listed.unused).toEqual([]);
  return rolled;
}

describe('A roll', () => {
  test('is attribute + ability d10s, where 7 to 9 is one success and 10 is two', () => {
    expect(roll(maelle(), 'Force + Mêlée', [1, 6, 7, 8, 9, 10, 5]).total).toBe(5);
  });

  test('succeeds with as many successes as the difficulty', () => {
    expect(roll(maelle(), 'Astuce + Vigilance vs 2', faces(5, 2))).toMatchObject({ success: true, margin: 0 });
    expect(roll(maelle(), 'Astuce + Vigilance vs 2', faces(5, 1))).toMatchObject({ success: false, margin: -1 });
  });

  test('botches with no success and at least one 1', () => {
    expect(roll(maelle(), 'Force', [1, 2, 6]).botch).toBe(true);
    expect(roll(maelle(), 'Force', [2, 2, 6]).botch).toBe(false);
    expect(roll(maelle(), 'Force', [1, 1, 7])).toMatchObject({ botch: false, total: 1 });
  });

  test('takes a bare number as dice, and never has fewer than none', () => {
    expect(roll(maelle(), 'Force + 2', faces(5, 5)).total).toBe(5);
    expect(roll(maelle(), 'Force - 5 vs 1', [])).toMatchObject({ total: 0, success: false, botch: false });
  });

  test('knows the traits under their English names, and counts a missing ability as 0', () => {
    expect(describeBreakdown(roll(maelle(), 'Strength + Thrown', [2, 3, 7]))).toBe(
      'Force 3d + Thrown 0d (not on the sheet) → d10 [2, 3, 7]',
    );
  });

  test('can use Legend and Willpower, even when some Willpower is spent', () => {
    const tired = maelle({ willpower: { max: 6, current: 1 } });
    expect(plan(tired, 'Volonté + Légende').check.dice[0].count).toBe(9);
  });
});

describe('An Epic attribute', () => {
  test.each([1, 2, 4, 7, 11, 16, 22, 29, 37, 46].map((successes, index) => [index + 1, successes]))(
    'at %i dots adds %i successes to the rolls of that attribute',
    (dots, successes) => {
      const god = brute({ legend: 12, attributes: { Force: 10, Astuce: 1 }, epic: { Strength: dots } });
      expect(roll(god, 'Force', faces(10, 1)).total).toBe(1 + successes);
      expect(roll(god, 'Astuce', [7]).total).toBe(1);
    },
  );

  test('counts once, however often the roll names it', () => {
    expect(roll(maelle(), 'Dextérité + Dextérité', faces(8, 1)).total).toBe(3);
  });

  test('counts only when the dice gave a success, unless `epic-needs-success` is off', () => {
    expect(roll(maelle(), 'Dextérité', [1, 2, 3, 4])).toMatchObject({ total: 0, botch: true });
    const generous = { 'epic-needs-success': false };
    expect(roll(maelle(), 'Dextérité', [1, 2, 3, 4], generous)).toMatchObject({ total: 2, botch: false });
  });

  test('marks that default on its rolls alone', () => {
    expect(plan(maelle(), 'Dextérité').defaults).toEqual(['epic-needs-success']);
    expect(plan(maelle(), 'Force').defaults).toEqual([]);
  });
});

test('The wound penalty takes dice from any check, unless `wounds-lower-checks` is off', () => {
  const hurt = brute({ wounds: { lethal: 4 } });
  expect(plan(hurt, 'Force').check.dice[0].count).toBe(2);
  expect(plan(hurt, 'Force').defaults).toEqual(['wounds-lower-checks']);
  expect(plan(hurt, 'Force', { 'wounds-lower-checks': false }).check.dice[0].count).toBe(4);
});

describe('Outside a fight', () => {
  test('a Legend point adds Legend successes, and uses one of the deeds of the story', () => {
    const asked = { expression: 'Force', boosts: { 'legend-points': 1 } };
    const rolled = roll(maelle(), asked, faces(3, 1));
    expect(rolled.total).toBe(4);
    expect(plan(maelle(), asked).spent(rolled)).toEqual({ 'legend-points': 1, deeds: 1 });
    expect(() => plan(maelle({ deeds: { current: 0 } }), asked)).toThrow('0 to 0');
  });

  test('a Willpower point buys one success, and only one', () => {
    expect(roll(maelle(), { expression: 'Force', boosts: { willpower: 1 } }, [1, 2, 3])).toMatchObject({
      total: 1,
      botch: false,
    });
    expect(() => plan(maelle(), { expression: 'Force', boosts: { willpower: 2 } })).toThrow('0 to 1');
  });

  test('a power is rolled with its own roll, and paid even when it fails', () => {
    const asked = { technique: 'Foudre', difficulty: 1 };
    expect(plan(maelle(), asked).spent(roll(maelle(), asked, faces(5)))).toEqual({ 'legend-points': 2 });
  });
});
