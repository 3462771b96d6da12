import { t } from '../../text/translate';
import { LIMITS } from '../limits';
import { Refusal } from '../refusal';
import { marginOf, type Check, type DiceGroup, type Term } from './check';
import type { Dice } from './dice';

export interface Thrown {
  readonly sides: number;
  /** In the order rolled, the dice that exploded included. */
  readonly faces: readonly number[];
  readonly negative?: true;
}

/** A check once rolled. Plain data: it is saved as it is. */
export interface Roll {
  readonly reading: Check['reading'];
  readonly thrown: readonly Thrown[];
  readonly terms: readonly Term[];
  readonly total: number;
  /** With no difficulty there is a result alone: this, `success` and `margin` are `null`. */
  readonly difficulty: number | null;
  readonly success: boolean | null;
  readonly margin: number | null;
  /** Present in the games that have botches. */
  readonly botch?: boolean;
  /** The total that the dice gave, when the game master put another in its place. */
  readonly overruled?: number;
  /** The players get the total that stands, and no word of the ruling. */
  readonly secretRuling?: true;
  /** A player threw real dice, and typed their faces. */
  readonly typed?: true;
}

/** What the game master says of a roll: an outcome, or the total that stands. */
export type Ruling = 'rolled' | 'success' | 'failure' | number;

export function assertWithinLimits(groups: readonly DiceGroup[]): void {
  let count = 0;
  for (const group of groups) count += group.count;
  if (count > LIMITS.dice) {
    throw new Refusal(t('That is {count} dice. A roll takes {limit} at most.', { count, limit: LIMITS.dice }));
  }
}

function throwDice({ count, sides, explodes, negative }: DiceGroup, dice: Dice): Thrown {
  const faces = count > 0 ? dice.roll(count, sides) : [];
  for (let seen = 0; explodes && seen < faces.length;) {
    let again = 0;
    for (; seen < faces.length; seen++) if (faces[seen] === sides) again++;
    if (again > 0) faces.push(...dice.roll(again, sides));
  }
  return negative ? { sides, faces, negative } : { sides, faces };
}

export function rollCheck(check: Check, dice: Dice): Roll {
  assertWithinLimits(check.dice);
  const thrown: Thrown[] = [];
  let scored = 0;
  for (const group of check.dice) {
    const handful = throwDice(group, dice);
    thrown.push(handful);
    for (const face of handful.faces) scored += (group.scores?.[face - 1] ?? face) * (group.negative ? -1 : 1);
  }
  const total = scored + check.bonus + (scored > 0 ? (check.bonusIfScored ?? 0) : 0);
  const { reading, difficulty, botchFace } = check;
  const forfeited = scored <= 0 && check.bonusIfScored;
  const terms = forfeited ? check.terms.map((term) => (term.ifScored ? { ...term, value: 0 } : term)) : check.terms;
  const margin = marginOf(check, total);
  const roll = { reading, thrown, terms, total, difficulty, success: margin === null ? null : margin >= 0, margin };
  if (botchFace === undefined) return roll;
  return Object.assign(roll, { botch: total === 0 && thrown.some(({ faces }) => faces.includes(botchFace)) });
}

export function facesOf(roll: Roll): number[] {
  return roll.thrown.flatMap(({ faces }) => faces);
}

function withTotal(roll: Roll, total: number): Roll {
  const margin = marginOf(roll, total);
  const changed = { ...roll, total, margin, success: margin === null ? null : margin >= 0 };
  return roll.botch ? { ...changed, botch: false } : changed;
}

/** Adds to a roll after its dice were seen. */
export function withTerm(roll: Roll, term: Term): Roll {
  return withTotal({ ...roll, terms: [...roll.terms, term] }, roll.total + term.value);
}

/** An outcome becomes the nearest total that gives it, so that margins and damage still follow from the total. */
export function overrule(roll: Roll, ruling: Ruling): Roll {
  if (ruling === 'rolled') return roll;
  if (typeof ruling === 'number') return Object.assign(withTotal(roll, ruling), { overruled: roll.total });
  if (roll.difficulty === null) throw new Refusal(t('This roll has no difficulty. Give the total that stands.'));
  if (roll.success === (ruling === 'success')) return roll;
  const justShort = roll.difficulty + (roll.reading === 'under' ? 1 : -1);
  return overrule(roll, ruling === 'success' ? roll.difficulty : justShort);
}

export interface Opposition {
  readonly winner: 'first' | 'second' | null;
  readonly margin: number;
}

/** Each side has its own difficulty. A lone success wins by its margin; of two, the higher wins by the difference. */
export function oppose(first: Roll, second: Roll): Opposition {
  const [one, other] = [first.margin ?? first.total, second.margin ?? second.total];
  if (first.success === false && second.success === false) return { winner: null, margin: 0 };
  if (second.success === false) return { winner: 'first', margin: one };
  if (first.success === false) return { winner: 'second', margin: other };
  if (one === other) return { winner: null, margin: 0 };
  return { winner: one > other ? 'first' : 'second', margin: Math.abs(one - other) };
}
