import { marginOf, type Check } from '../dice/check';
import { distributionOf, extremesOf, honest, succeedsAt } from './odds';

/** The chance of each answer that `oppose` can give. */
export interface OpposedOdds {
  readonly first: number;
  readonly second: number;
  readonly nobody: number;
}

/** What an opposed check compares. All failures are alike, and below any success. */
function strength(check: Check, total: number): number {
  return succeedsAt(check, total) ? Math.max(marginOf(check, total) ?? total, -Number.MAX_VALUE) : -Infinity;
}

function strengthsOf(check: Check): { strength: number; chance: number }[] {
  const strengths = distributionOf(check).map(({ total, chance }) => ({ strength: strength(check, total), chance }));
  return check.reading === 'under' && check.difficulty !== null ? strengths.reverse() : strengths;
}

function rangeOf(check: Check): { worst: number; best: number } {
  const ends = extremesOf(check).map((total) => strength(check, total));
  return { worst: Math.min(...ends), best: Math.max(...ends) };
}

function chanceToBeat(check: Check, rival: Check): number {
  const rivals = strengthsOf(rival).values();
  let next = rivals.next().value;
  let [weaker, wins] = [0, 0];
  for (const { strength, chance } of strengthsOf(check)) {
    for (; next && next.strength < strength; next = rivals.next().value) weaker += next.chance;
    wins += chance * weaker;
  }
  const [mine, theirs] = [rangeOf(check), rangeOf(rival)];
  return honest(wins, mine.best > theirs.worst, mine.worst <= theirs.best);
}

export function opposedOdds(one: Check, other: Check): OpposedOdds {
  const [first, second] = [chanceToBeat(one, other), chanceToBeat(other, one)];
  return { first, second, nobody: honest(1 - first - second, first < 1 && second < 1, first > 0 || second > 0) };
}
