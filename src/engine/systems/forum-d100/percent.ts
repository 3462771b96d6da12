import { t } from '../../../text/translate';
import { sumOf, type Check } from '../../dice/check';
import { Refusal } from '../../refusal';
import type { CheckInput } from '../../system';

const D100 = [{ count: 1, sides: 100 }];

/** A d100 at or under the percentage, which every bonus raises. */
export function percentCheck({ terms, difficulty }: CheckInput): Check {
  if (difficulty !== null) {
    throw new Refusal(
      t('This game rolls a d100 under the trait, with no difficulty. Write a penalty, as in Tir - 20.'),
    );
  }
  if (terms.some(({ unit }) => unit === 'dice')) {
    throw new Refusal(t('This game rolls one d100, so it has no pool to change. Write a bonus, as in Tir + 10.'));
  }
  return { reading: 'under', dice: D100, bonus: 0, difficulty: Math.floor(sumOf(terms)), terms };
}
