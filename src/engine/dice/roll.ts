import { t } from '../../text/translate';
import { compile, tidy, tooManyDice } from '../formula/compile';
import { LIMITS } from '../limits';
import { Refusal, unlessRefused } from '../refusal';
import { marginOf, succeedsAt, type Check, type DiceFormula, type Handful, type Term } from './check';
import type { Dice } from './dice';
import { scoreOf, throwGroup, type DiceGroup, type Thrown } from './group';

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
  /** In a game that names its outcomes: this one's name, and its index among them. There is then no margin. */
  readonly outcome?: string;
  readonly rank?: number;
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

export function assertWithinLimits(handfuls: readonly Handful[]): void {
  let count = 0;
  for (const handful of handfuls) if ('count' in handful) count += handful.count;
  if (count > LIMITS.dice) throw new Refusal(tooManyDice(count));
}

/** The whole number that some arithmetic on dice comes to. Throws a `Refusal` when it has none. */
export function wholeValue({ text: formula, negative }: DiceFormula, exact: number): number {
  const value = Math.round(tidy(exact));
  if (Math.abs(value) <= LIMITS.number) return negative ? 0 - value : value + 0;
  if (!Number.isFinite(value)) throw new Refusal(t('“{formula}” divides by zero.', { formula }));
  throw new Refusal(t('“{formula}” gives a number beyond {limit}.', { formula, limit: LIMITS.number }));
}

/** Its value becomes the roll's term number `term`, and its dice go to `thrown`. */
function rollFormula(formula: DiceFormula, dice: Dice, thrown: Thrown[], term: number): Term {
  const groups: DiceGroup[] = [];
  const exact = compile(formula.node)({
    word: () => 0,
    dice(group) {
      groups.push(group);
      assertWithinLimits(groups);
      const handful = throwGroup(group, dice);
      thrown.push({ ...handful, term });
      return scoreOf(group, handful);
    },
  });
  return { label: formula.text, value: wholeValue(formula, exact), unit: 'result' };
}

function withOutcome(roll: Roll, { outcomes }: Check): Roll {
  if (!outcomes) return roll;
  const rank = outcomes.rankOf(roll.total);
  const { name: outcome = '', success = false } = outcomes.list[rank] ?? {};
  return { ...roll, success, margin: null, outcome, rank };
}

export function rollCheck(check: Check, dice: Dice): Roll {
  assertWithinLimits(check.dice);
  const thrown: Thrown[] = [];
  let all = check.terms;
  let scored = 0;
  for (const handful of check.dice) {
    if ('node' in handful) {
      const term = rollFormula(handful, dice, thrown, all.length);
      all = [...all, term];
      scored += term.value;
    } else {
      const faces = throwGroup(handful, dice);
      thrown.push(faces);
      scored += scoreOf(handful, faces);
    }
  }
  const total = scored + check.bonus + (scored > 0 ? (check.bonusIfScored ?? 0) : 0);
  const { reading, difficulty, botchFace } = check;
  const forfeited = scored <= 0 && check.bonusIfScored;
  const terms = forfeited ? all.map((term) => (term.ifScored ? { ...term, value: 0 } : term)) : all;
  const margin = marginOf(check, total);
  const roll = { reading, thrown, terms, total, difficulty, success: margin === null ? null : margin >= 0, margin };
  if (botchFace === undefined) return withOutcome(roll, check);
  return Object.assign(roll, { botch: total === 0 && thrown.some(({ faces }) => faces.includes(botchFace)) });
}

/** Whether its expression counted dice by a test of its own, as `5d10>=8` does. A game's own roll never does. */
export function countsOwnDice({ thrown }: Roll): boolean {
  return thrown.some(({ counts }) => counts);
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

/** How far from what was rolled a ruling looks for a total that has a named outcome of its kind. */
const RULING_REACH = 1000;

function nearestTotal({ total, reading, difficulty }: Roll, check: Check, success: boolean): number {
  if (check.outcomes) {
    // Of two totals that are as near, the one that lies the usual way is taken.
    const step = success === (reading === 'under') ? -1 : 1;
    for (let distance = 1; distance <= RULING_REACH; distance++) {
      const found = [total + step * distance, total - step * distance].find(
        (near) => unlessRefused(() => succeedsAt(check, near)) === success,
      );
      if (found !== undefined) return found;
    }
    throw new Refusal(t('No total gives this roll such an outcome. Give the total that stands.'));
  }
  if (difficulty === null) throw new Refusal(t('This roll has no difficulty. Give the total that stands.'));
  return success ? difficulty : difficulty + (reading === 'under' ? 1 : -1);
}

/** An outcome becomes the nearest total that gives it, so that margins and damage still follow from the total. */
export function overrule(roll: Roll, ruling: Ruling, check: Check): Roll {
  if (ruling === 'rolled' || (typeof ruling === 'string' && roll.success === (ruling === 'success'))) return roll;
  const total = typeof ruling === 'number' ? ruling : nearestTotal(roll, check, ruling === 'success');
  return Object.assign(withOutcome(withTotal(roll, total), check), { overruled: roll.total });
}

export interface Opposition {
  readonly winner: 'first' | 'second' | null;
  readonly margin: number;
}

/** How well a roll went: its margin or, with none, its total, which counts against it in a roll under a score. */
export function strengthOf({ reading, total, margin }: Pick<Roll, 'reading' | 'total' | 'margin'>): number {
  return margin ?? (reading === 'under' ? 0 - total : total);
}

/**
 * Each side has its own difficulty. A lone success wins by its margin; of two, the higher wins by the difference. Of two
 * named outcomes, the one that the game lists first wins.
 */
export function oppose(first: Roll, second: Roll): Opposition {
  const [one, other] = [strengthOf(first), strengthOf(second)];
  const alone = (roll: Roll, strength: number): number => (roll.rank === undefined ? strength : 0);
  if (first.success === false && second.success === false) return { winner: null, margin: 0 };
  if (second.success === false) return { winner: 'first', margin: alone(first, one) };
  if (first.success === false) return { winner: 'second', margin: alone(second, other) };
  const lead = (second.rank ?? NaN) - (first.rank ?? NaN);
  if (lead) return { winner: lead > 0 ? 'first' : 'second', margin: 0 };
  if (one === other) return { winner: null, margin: 0 };
  return { winner: one > other ? 'first' : 'second', margin: Math.abs(one - other) };
}
