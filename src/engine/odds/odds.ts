import { marginOf, type Check } from '../dice/check';
import { scoredBy } from './scored';

/** One total that a check can make. */
export interface Outcome {
  readonly total: number;
  readonly chance: number;
}

export interface Odds {
  /** The chance of success, or `null` with no difficulty. */
  readonly probability: number | null;
  readonly mean: number;
  /** Present in the games that have botches. */
  readonly botch?: number;
}

function totalOf({ bonus, bonusIfScored = 0 }: Check, scored: number): number {
  return scored + bonus + (scored > 0 ? bonusIfScored : 0);
}

export function succeedsAt(check: Check, total: number): boolean {
  return (marginOf(check, total) ?? 0) >= 0;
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

/** Every total that the check can make, from the lowest up. */
export function distributionOf(check: Check): Outcome[] {
  const { lowest, chances } = scoredBy(check.dice);
  const outcomes: Outcome[] = [];
  chances.forEach((chance, index) => {
    if (chance > 0) outcomes.push({ total: totalOf(check, lowest + index), chance });
  });
  return outcomes;
}

/** The chance of success. A check with no difficulty cannot fail. It is 0 or 1 only when that is exactly so. */
export function chanceOf(check: Check): number {
  const { lowest, chances } = scoredBy(check.dice);
  let [success, failure] = [0, 0];
  for (let index = 0; index < chances.length; index++) {
    if (succeedsAt(check, totalOf(check, lowest + index))) success += chances[index] ?? 0;
    else failure += chances[index] ?? 0;
  }
  const ends = extremesOf(check).map((total) => succeedsAt(check, total));
  return honest(success < failure ? success : 1 - failure, ends.includes(true), ends.includes(false));
}

export function meanOf(check: Check): number {
  const { lowest, chances, mean } = scoredBy(check.dice);
  const { bonus, bonusIfScored = 0 } = check;
  if (bonusIfScored === 0) return mean + bonus;
  const blank = chances.subarray(0, Math.max(0, 1 - lowest)).reduce((sum, chance) => sum + chance, 0);
  return mean + bonus + bonusIfScored * (1 - blank);
}

function chanceOfNothing(check: Check, barred?: number): number {
  const { lowest, chances } = scoredBy(check.dice, barred);
  return chances.reduce((sum, chance, index) => (totalOf(check, lowest + index) === 0 ? sum + chance : sum), 0);
}

/** Throws a `Refusal` that states the limit for dice that would be slow, as all the functions here do. */
export function oddsOf(check: Check): Odds {
  const odds = { probability: check.difficulty === null ? null : chanceOf(check), mean: meanOf(check) };
  if (check.botchFace === undefined) return odds;
  return { ...odds, botch: Math.max(0, chanceOfNothing(check) - chanceOfNothing(check, check.botchFace)) };
}
