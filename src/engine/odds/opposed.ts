import { marginOf, succeedsAt, type Check } from '../dice/check';
import { strengthOf } from '../dice/roll';
import { LIMITS } from '../limits';
import { distributionOf, extremesOf, honest } from './odds';

/** The chance of each answer that `oppose` can give. */
export interface OpposedOdds {
  readonly first: number;
  readonly second: number;
  readonly nobody: number;
}

/** More than two totals can differ by. */
const RANK = 10 * LIMITS.number;

/** What an opposed check compares. All failures are alike, and below any success. */
function strength(check: Check, rival: Check, total: number): number {
  if (!succeedsAt(check, total)) return -Infinity;
  const { reading, outcomes } = check;
  const own = strengthOf({ reading, total, margin: outcomes ? null : marginOf(check, total) });
  return Math.max(own - (outcomes && rival.outcomes ? outcomes.rankOf(total) * RANK : 0), -Number.MAX_VALUE);
}

/** The weakest first. */
function strengthsOf(check: Check, rival: Check): { strength: number; chance: number }[] {
  return distributionOf(check)
    .map(({ total, chance }) => ({ strength: strength(check, rival, total), chance }))
    .sort((one, other) => (one.strength === other.strength ? 0 : one.strength - other.strength));
}

function rangeOf(check: Check, rival: Check): { worst: number; best: number } {
  const totals = check.outcomes ? distributionOf(check).map(({ total }) => total) : extremesOf(check);
  const strengths = totals.map((total) => strength(check, rival, total));
  return { worst: Math.min(...strengths), best: Math.max(...strengths) };
}

function chanceToBeat(check: Check, rival: Check): number {
  const rivals = strengthsOf(rival, check).values();
  let next = rivals.next().value;
  let [weaker, wins] = [0, 0];
  for (const { strength, chance } of strengthsOf(check, rival)) {
    for (; next && next.strength < strength; next = rivals.next().value) weaker += next.chance;
    wins += chance * weaker;
  }
  const [mine, theirs] = [rangeOf(check, rival), rangeOf(rival, check)];
  return honest(wins, mine.best > theirs.worst, mine.worst <= theirs.best);
}

export function opposedOdds(one: Check, other: Check): OpposedOdds {
  const [first, second] = [chanceToBeat(one, other), chanceToBeat(other, one)];
  return { first, second, nobody: honest(1 - first - second, first < 1 && second < 1, first > 0 || second > 0) };
}
