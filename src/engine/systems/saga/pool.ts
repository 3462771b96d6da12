import { msg, type Label } from '../../../text/translate';
import { sumOf, type Check, type DiceGroup, type Term } from '../../dice/check';
import type { HouseRule, Ruleset } from '../../ruleset';
import { modifierTerm } from '../../sheet/sheet-roll';
import type { CheckInput } from '../../system';
import type { Saga } from './game';

/** The game's die is not known, so every roll rests on these defaults. */
export const DIE_RULES: readonly HouseRule<Saga>[] = ['die', 'reading'];

function poolOf(rules: Ruleset<Saga>, count: number): DiceGroup {
  const sides = rules.get('die');
  if (rules.get('reading') === 'sum') return { count, sides };
  const successAt = rules.get('success-at');
  return { count, sides, scores: Array.from({ length: sides }, (_, index) => (index + 1 >= successAt ? 1 : 0)) };
}

/** A score of N rolls N dice, and a bare number adds to the result. A pool of no dice fails. */
export function poolCheck(rules: Ruleset<Saga>, input: CheckInput): Check {
  const terms = input.terms.map((term): Term => (term.unit === 'trait' ? { ...term, unit: 'dice' } : term));
  const pool = sumOf(terms, 'dice');
  return {
    reading: rules.get('reading'),
    dice: [poolOf(rules, Math.max(0, pool))],
    bonus: sumOf(terms) - pool,
    difficulty: input.difficulty,
    doomed: pool <= 0,
    terms,
    rules: rules.get('reading') === 'sum' ? DIE_RULES : [...DIE_RULES, 'success-at'],
  };
}

export function diceTerm(label: Label, value: number): Term {
  return { label, value, unit: 'dice' };
}

/** What the game master adds to one roll: `modifier` to its result, and `pool` to its dice. */
export interface Adjustment {
  readonly modifier: number;
  readonly pool: number;
}

export function adjustmentTerms({ modifier, pool }: Adjustment): Term[] {
  return [diceTerm(msg('Modifier'), pool), modifierTerm(modifier)];
}
