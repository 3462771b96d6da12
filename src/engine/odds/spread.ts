/** The chances of consecutive whole numbers, from `lowest` up. Never changed in place: they are cached and shared. */
export interface Spread {
  readonly lowest: number;
  readonly chances: Float64Array;
}

/** The few values that one thing can take, each with its chance. */
export type Weights = readonly (readonly [value: number, chance: number])[];

export const NOTHING: Spread = { lowest: 0, chances: Float64Array.of(1) };

export function boundsOf(weights: Weights): [least: number, most: number] {
  let [least, most] = [Infinity, -Infinity];
  for (const [value] of weights) [least, most] = [Math.min(least, value), Math.max(most, value)];
  return [least, most];
}

/** Adds `times` independent draws from `weights`. */
export function addDraws(spread: Spread, weights: Weights, times: number): Spread {
  const [least, most] = boundsOf(weights);
  let { chances } = spread;
  for (let drawn = 0; drawn < times; drawn++) {
    const next = new Float64Array(chances.length + most - least);
    for (const [value, chance] of weights) {
      for (let from = 0, to = value - least; from < chances.length; from++, to++) {
        next[to] = (next[to] ?? 0) + (chances[from] ?? 0) * chance;
      }
    }
    chances = next;
  }
  return { lowest: spread.lowest + least * times, chances };
}

/** Fills `chances` up to `upTo` from their first half, for a symmetric sum whose highest value is `last`. */
function mirror(chances: Float64Array, last: number, upTo: number): void {
  for (let index = (last >> 1) + 1; index <= upTo; index++)
    chances[index] = index > last ? 0 : (chances[last - index] ?? 0);
}

/** Adds one fair die to `chances`, into `next`, as far as `upTo`: one pass of a sliding window. */
function slide(chances: Float64Array, sides: number, next: Float64Array, upTo: number): void {
  const share = 1 / sides;
  let window = 0;
  let index = 0;
  for (; index < sides && index <= upTo; index++) next[index] = (window += chances[index] ?? 0) * share;
  // Four steps a round take a third less time, which a lens on 100d100 needs.
  for (; index + 3 <= upTo; index += 4) {
    const tail = index - sides;
    next[index] = (window += (chances[index] ?? 0) - (chances[tail] ?? 0)) * share;
    next[index + 1] = (window += (chances[index + 1] ?? 0) - (chances[tail + 1] ?? 0)) * share;
    next[index + 2] = (window += (chances[index + 2] ?? 0) - (chances[tail + 2] ?? 0)) * share;
    next[index + 3] = (window += (chances[index + 3] ?? 0) - (chances[tail + 3] ?? 0)) * share;
  }
  for (; index <= upTo; index++)
    next[index] = (window += (chances[index] ?? 0) - (chances[index - sides] ?? 0)) * share;
}

/**
 * The sum of fair dice numbered from 0, given by their sides. It is symmetric, so only its rising half is computed,
 * where subtracting loses no precision.
 */
export function sumOfFairDice(dice: readonly number[]): Float64Array {
  const size = dice.reduce((sum, sides) => sum + sides - 1, 1);
  let [chances, next] = [new Float64Array(size), new Float64Array(size)];
  chances[0] = 1;
  let last = 0;
  for (const sides of dice) {
    const half = (last + sides - 1) >> 1;
    mirror(chances, last, half);
    slide(chances, sides, next, half);
    [chances, next, last] = [next, chances, last + sides - 1];
  }
  mirror(chances, last, last);
  return chances;
}
