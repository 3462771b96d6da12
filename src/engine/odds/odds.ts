import { isTried, succeedsAt, type Check, type NamedOutcome, type NamedOutcomes } from '../dice/check';
import { scoredBy } from './scored';

/** One total that a check can make. */
export interface Outcome {
  readonly total: number;
  readonly chance: number;
}

interface OutcomeChance {
  readonly name: string;
  readonly success: boolean;
  readonly chance: number;
}

export interface Odds {
  /** The chance of success, or `null` for a roll that is a total alone. */
  readonly probability: number | null;
  readonly mean: number;
  /** Present in the games that have botches. */
  readonly botch?: number;
  /** In a game that names its outcomes, in its order. Those of one name and one kind are counted together. */
  readonly outcomes?: readonly OutcomeChance[];
}

function totalOf({ bonus, bonusIfScored = 0 }: Check, scored: number): number {
  return scored + bonus + (scored > 0 ? bonusIfScored : 0);
}

/** The lowest and the highest total. They are infinite where dice explode. */
export function extremesOf(check: Check): [least: number, most: number] {
  const { least, most } = scoredBy(check.dice);
  return [totalOf(check, least), totalOf(check, most)];
}

/** Keeps a chance off 0 and 1 unless it truly is so: floating point alone loses a one in 10^30. */
export function honest(chance: number, canHappen: boolean, canFail: boolean): number {
  if (!canHappen) return 0;
  return canFail ? Math.min(Math.max(chance, Number.MIN_VALUE), 1 - Number.EPSILON / 2) : 1;
}

/** A chance of success from both sums, of which the smaller is the more precise. */
export function chanceFrom(success: number, failure: number, canHappen = true, canFail = true): number {
  return honest(success < failure ? success : 1 - failure, canHappen, canFail);
}

function sumBetween(chances: Float64Array, from: number, to: number): number {
  let sum = 0;
  for (let index = from; index < to; index++) sum += chances[index] ?? 0;
  return sum;
}

/** Every total that the check can make, from the lowest up. */
export function distributionOf(check: Check): Outcome[] {
  const { lowest, chances } = scoredBy(check.dice);
  const outcomes: Outcome[] = [];
  chances.forEach((chance, index) => {
    if (chance > 0) outcomes.push({ total: totalOf(check, lowest + index), chance });
  });
  return outcomes;
}

/** The chance of the totals that pass a test, which may single any of them out. */
function chanceThat(totals: readonly Outcome[], test: (total: number) => boolean): number {
  let [yes, no] = [0, 0];
  for (const { total, chance } of totals) {
    if (test(total)) yes += chance;
    else no += chance;
  }
  return chanceFrom(yes, no, yes > 0, no > 0);
}

function outcomeChances(check: Check, { list, rankOf }: NamedOutcomes): OutcomeChance[] {
  const totals = distributionOf(check);
  const outcomeOf = new Map(totals.map(({ total }) => [total, list[rankOf(total)]]));
  return list.flatMap(({ name, success }, rank) => {
    const isAlike = (other: NamedOutcome | undefined): boolean => other?.name === name && other.success === success;
    if (list.findIndex(isAlike) < rank) return [];
    return { name, success, chance: chanceThat(totals, (total) => isAlike(outcomeOf.get(total))) };
  });
}

/** The chance of success. A check with no difficulty cannot fail. It is 0 or 1 only when that is exactly so. */
export function chanceOf(check: Check): number {
  if (check.outcomes) return chanceThat(distributionOf(check), (total) => succeedsAt(check, total));
  const { lowest, chances, least, most } = scoredBy(check.dice);
  const succeeds = (scored: number): boolean => succeedsAt(check, totalOf(check, scored));
  const lowSucceeds = succeeds(least);
  if (lowSucceeds === succeeds(most)) return lowSucceeds ? 1 : 0;
  let edge = 0;
  for (let high = chances.length; edge < high;) {
    const middle = (edge + high) >> 1;
    if (succeeds(lowest + middle) === lowSucceeds) edge = middle + 1;
    else high = middle;
  }
  const below = sumBetween(chances, 0, edge);
  const above = sumBetween(chances, edge, chances.length);
  return lowSucceeds ? chanceFrom(below, above) : chanceFrom(above, below);
}

export function meanOf(check: Check): number {
  const { lowest, chances, mean } = scoredBy(check.dice);
  const { bonus, bonusIfScored = 0 } = check;
  if (bonusIfScored === 0) return mean + bonus;
  const blank = sumBetween(chances, 0, Math.min(chances.length, 1 - lowest));
  return mean + bonus + bonusIfScored * (1 - blank);
}

function chanceOfNothing(check: Check, barred?: number): number {
  const { lowest, chances } = scoredBy(check.dice, barred);
  return chances.reduce((sum, chance, index) => (totalOf(check, lowest + index) === 0 ? sum + chance : sum), 0);
}

/** Throws a `Refusal` that states the limit for dice that would be slow, as all the functions here do. */
export function oddsOf(check: Check): Odds {
  const odds = { probability: isTried(check) ? chanceOf(check) : null, mean: meanOf(check) };
  if (check.outcomes) return { ...odds, outcomes: outcomeChances(check, check.outcomes) };
  if (check.botchFace === undefined) return odds;
  return { ...odds, botch: Math.max(0, chanceOfNothing(check) - chanceOfNothing(check, check.botchFace)) };
}
