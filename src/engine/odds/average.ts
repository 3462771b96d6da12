import { succeedsAt, type Check } from '../dice/check';
import type { Work } from './forecasts';
import { distributionOf, type Outcome } from './odds';

/** What follows from some point on. Both chances are summed apart, so that neither is lost next to 1. */
export interface Prospect {
  /** The chance of what is watched for: a blow, an escape or a success. */
  readonly happens: number;
  readonly fails: number;
  /** The damage or the healing expected. */
  readonly amount: number;
  /** The number of blows expected to land. */
  readonly landed: number;
}

export const NOTHING_HAPPENS: Prospect = { happens: 0, fails: 1, amount: 0, landed: 0 };

/** Two independent prospects as one, which happens when either does. */
export function together(one: Prospect, other: Prospect): Prospect {
  return {
    happens: one.happens + one.fails * other.happens,
    fails: one.fails * other.fails,
    amount: one.amount + other.amount,
    landed: one.landed + other.landed,
  };
}

/** Totals that weigh less than this together are not told apart. */
const UNSEEN = 1e-13;

function alike(one: Prospect, other: Prospect): boolean {
  return (
    Math.abs(one.happens - other.happens) < UNSEEN &&
    Math.abs(one.amount - other.amount) < UNSEEN &&
    Math.abs(one.landed - other.landed) < UNSEEN
  );
}

function massOf(outcomes: readonly Outcome[], from: number, to: number): number {
  let mass = 0;
  for (let index = from; index < to; index++) mass += outcomes[index]?.chance ?? 0;
  return mass;
}

/**
 * The mean of `after` over the totals of a check that is reached with a chance of `weight`.
 *
 * When it is `steady`, a better total never does worse, so two totals with one prospect settle all those between them.
 * A d100 then costs four calls and not a hundred, which is what makes three rolls in a row affordable.
 */
export function* averageOver(
  check: Check,
  weight: number,
  steady: boolean,
  after: (total: number, weight: number) => Work<Prospect>,
): Work<Prospect> {
  const sum = { happens: 0, fails: 0, amount: 0, landed: 0 };
  const add = (prospect: Prospect, chance: number): void => {
    sum.happens += prospect.happens * chance;
    sum.fails += prospect.fails * chance;
    sum.amount += prospect.amount * chance;
    sum.landed += prospect.landed * chance;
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
    if (weight * mass < UNSEEN || (steady && alike(first, last))) {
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
