import type { Check } from '../dice/check';
import { distributionOf, succeedsAt, type Outcome } from './odds';
import type { Work } from './work';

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
  const all = distributionOf(check);
  for (const success of [false, true]) {
    const outcomes = all.filter(({ total }) => succeedsAt(check, total) === success);
    function* visit(index: number, mass: number): Work<Prospect> {
      const { total = 0, chance = 0 } = outcomes[index] ?? {};
      const prospect = yield* after(total, weight * mass);
      add(prospect, chance);
      return prospect;
    }
    function* between(low: number, first: Prospect, high: number, last: Prospect): Work<void> {
      const mass = massOf(outcomes, low + 1, high);
      if (mass === 0) return;
      if (weight * mass < UNSEEN || alike(first, last)) return add(first, mass);
      const middle = (low + high) >> 1;
      const prospect = yield* visit(middle, mass);
      yield* between(low, first, middle, prospect);
      yield* between(middle, prospect, high, last);
    }
    if (outcomes.length === 0) continue;
    const [high, mass] = [outcomes.length - 1, massOf(outcomes, 0, outcomes.length)];
    const first = yield* visit(0, mass);
    if (high > 0) yield* between(0, first, high, yield* visit(high, mass));
  }
  return sum;
}
