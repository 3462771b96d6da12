/** The chances of consecutive whole numbers, from `lowest` up. Never changed in place: they are cached and shared. */
export interface Spread {
  readonly lowest: number;
  readonly chances: Float64Array;
}

/** The few values that one thing can take, each with its chance. */
export type Weights = readonly (readonly [value: number, chance: number])[];

export const NOTHING: Spread = { lowest: 0, chances: Float64Array.of(1) };

export function boundsOf(weights: Weights): [least: number, most: number] {
  const values = weights.map(([value]) => value);
  return [Math.min(...values), Math.max(...values)];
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

/**
 * The sum of fair dice numbered from 0, given by their sides. Each die is one pass of a sliding window. The sum is
 * symmetric, so only its rising half is computed, where subtracting loses no precision.
 */
export function sumOfFairDice(dice: readonly number[]): Float64Array {
  const size = dice.reduce((sum, sides) => sum + sides - 1, 1);
  let [chances, next] = [new Float64Array(size), new Float64Array(size)];
  chances[0] = 1;
  let last = 0;
  for (const sides of dice) {
    const share = 1 / sides;
    last += sides - 1;
    for (let low = 0, high = last, window = 0; low <= high; low++, high--) {
      window += (chances[low] ?? 0) - (low >= sides ? (chances[low - sides] ?? 0) : 0);
      next[low] = next[high] = window * share;
    }
    [chances, next] = [next, chances];
  }
  return chances;
}
