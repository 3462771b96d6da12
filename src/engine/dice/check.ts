import type { Label } from '../../text/translate';
import type { EffectData } from '../effects/effect';
import type { Node } from '../formula/expression';
import type { DiceGroup } from './group';

/** One line of a roll's breakdown. */
export interface Term {
  readonly label: Label;
  readonly value: number;
  /**
   * A `trait` and a `bonus` mean what the game says they mean. `dice` always changes a pool,
   * `result` always adds to what the dice gave, and a `score` is read by the roll without being added to it.
   */
  readonly unit: 'trait' | 'bonus' | 'dice' | 'result' | 'score';
  /** The key of the trait that this term reads. */
  readonly trait?: string;
  /** The game knows the trait but the sheet lacks it, so it counts 0. */
  readonly untrained?: true;
  /** Part of `Check.bonusIfScored`. The roll shows it as 0 when the dice scored nothing. */
  readonly ifScored?: true;
  /** The id of the effect that this term comes from. */
  readonly effect?: number;
  /** That effect is secret. */
  readonly secret?: true;
}

/** Arithmetic on dice, such as `(2d6+1)*5`. Its traits are already numbers, and its value is rounded. */
export interface DiceFormula {
  readonly text: string;
  readonly node: Node;
  readonly negative: boolean;
}

export type Handful = DiceGroup | DiceFormula;

export interface NamedOutcome {
  readonly name: string;
  readonly success: boolean;
  /** In a fight, they fall on whoever rolled. */
  readonly effects?: readonly EffectData[];
}

/** The outcomes of a check, in a game that names them. A better total may well give a worse one. */
export interface NamedOutcomes {
  readonly list: readonly NamedOutcome[];
  /** The index of the one that a total gives. Throws a `Refusal` if it gives none. */
  readonly rankOf: (total: number) => number;
}

/** A roll before its dice, in one shape for every game: it can be rolled, or its odds computed. */
export interface Check {
  /** `sum` and `successes` succeed at the difficulty or more; `under` succeeds at the difficulty or less. */
  readonly reading: 'sum' | 'successes' | 'under';
  readonly dice: readonly Handful[];
  readonly bonus: number;
  /** Added only when the dice scored something. */
  readonly bonusIfScored?: number;
  /** A total of 0 with this face showing is a botch. */
  readonly botchFace?: number;
  readonly difficulty: number | null;
  /** They decide the result, in place of the difficulty. */
  readonly outcomes?: NamedOutcomes;
  /** Fails whatever its total, such as a pool of no dice. */
  readonly doomed?: boolean;
  readonly terms: readonly Term[];
  /** The house rules that shaped this check. */
  readonly rules?: readonly string[];
}

export function sumOf(terms: readonly Term[], unit?: Term['unit']): number {
  let sum = 0;
  for (const term of terms) if (unit === undefined || term.unit === unit) sum += term.value;
  return sum;
}

/** The same term, counted in another unit. Spelled out, since a spread would take longer than rolling the dice. */
export function inUnit(term: Term, unit: Term['unit']): Term {
  if (term.unit === unit) return term;
  const { label, value, trait, untrained, ifScored, effect, secret } = term;
  if ((untrained ?? ifScored ?? effect ?? secret) !== undefined) return { ...term, unit };
  return trait === undefined ? { label, value, unit } : { label, value, unit, trait };
}

/** A check with no dice, so that a figure is logged with its breakdown. */
export function sumCheck(terms: readonly Term[]): Check {
  return { reading: 'sum', dice: [], bonus: sumOf(terms), difficulty: null, terms };
}

/** How far `total` is on the good side of the difficulty: negative exactly when the check fails. */
export function marginOf(check: Pick<Check, 'reading' | 'difficulty' | 'doomed'>, total: number): number | null {
  if (check.difficulty === null) return null;
  const margin = check.reading === 'under' ? check.difficulty - total : total - check.difficulty;
  return check.doomed ? Math.min(margin, -1) : margin;
}

/** Whether a check succeeds or fails, and is more than a total. */
export function isTried({ difficulty, outcomes }: Check): boolean {
  return difficulty !== null || outcomes !== undefined;
}

/** A check that is not tried cannot fail. */
export function succeedsAt(check: Check, total: number): boolean {
  const { outcomes } = check;
  return outcomes ? outcomes.list[outcomes.rankOf(total)]?.success === true : (marginOf(check, total) ?? 0) >= 0;
}
