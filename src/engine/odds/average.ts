import type { Check } from '../dice/check';
import type { Work } from './forecasts';
import { distributionOf, succeedsAt, type Outcome } from './odds';

/** What follows from some point on. Both chances are summed apart, so that neither is lost next to 1. */
export interface Prospect {
  readonly success: number;
  readonly failure: number;
  readonly damage: number;
}

/** Totals that weigh less than this together are not told apart. */
const UNSEEN = 1e-13;

function alike(one: Prospect, other: Prospect): boolean {
  return Math.abs(one.success - other.success) < UNSEEN && Math.abs(one.damage - other.damage) < UNSEEN;
}

function massOf(outcomes: readonly Outcome[], from: number, to: number): number {
  let mass = 0;
  for (let index = from; index < to; index++) mass += outcomes[index]?.chance ?? 0;
  return mass;
}

/**
 * The mean of `after` over the totals of a check that is reached with a chance of `weight`.
 *
 * A better total never does worse, so two totals with one prospect settle all those between them. A d100 then costs
 * four calls and not a hundred, which is what makes three rolls in a row affordable.
 */
export function* averageOver(
  check: Check,
  weight: number,
  after: (total: number, weight: number) => Work<Prospect>,
): Work<Prospect> {
  const sum = { success: 0, failure: 0, damage: 0 };
  const add = (prospect: Prospect, chance: number): void => {
    sum.success += prospect.success * chance;
    sum.failure += prospect.failure * chance;
    sum.damage += prospect.damage * chance;
  };
  const outcomes = distributionOf(check);
  const succeeds = outcomes.map(({ total }) => succeedsAt(check, total));
  const edge = succeeds.indexOf(!succeeds[0]);

  function* visit(index: number, mass: number): Work<Prospect> {
    const { total = 0, chance = 0 } = outcomes[index] ?? {};
    const prospect = yield* after(total, weight * mass);
    add(prospect, chance);
    return prospect;
  }

  function* between(low: number, first: Prospect, high: number, last: Prospect): Work<void> {
    const mass = massOf(outcomes, low + 1, high);
    if (weight * mass < UNSEEN || alike(first, last)) {
      add(first, mass);
      return;
    }
    // Things change most often at the difficulty, so the totals on either side of it are tried first.
    const middle = [edge, edge - 1].find((index) => low < index && index < high) ?? (low + high) >> 1;
    const prospect = yield* visit(middle, mass);
    yield* between(low, first, middle, prospect);
    yield* between(middle, prospect, high, last);
  }

  const [first, high] = [yield* visit(0, 1), outcomes.length - 1];
  if (high > 0) yield* between(0, first, high, yield* visit(high, 1));
  return sum;
}
