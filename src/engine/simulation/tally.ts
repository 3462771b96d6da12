import type { Fight } from '../fight/fight';
import { gauge } from '../sheet/state';
import { Simulator } from './play';
import type { Stage } from './scenario';

/** How many fights ended in some way, and the number of the first of them. */
export interface Count {
  times: number;
  first: number;
}

/**
 * What some fights came to. Its size does not depend on how many, and it holds only sums of whole numbers and minima,
 * so tallies add up to the same in any order.
 */
export interface Tally {
  runs: number;
  commands: number;
  /** By side. */
  readonly wins: Count[];
  readonly unfinished: Count;
  readonly nobodyLeft: Count;
  /** By length. */
  readonly lengths: Count[];
  /** By fighter, each with the sum of what was left in each of its meters. */
  readonly fighters: { down: number; readonly gauges: number[] }[];
}

export function emptyTally({ sides, limit, fight }: Stage): Tally {
  const never = (): Count => ({ times: 0, first: Infinity });
  return {
    runs: 0,
    commands: 0,
    wins: sides.map(never),
    unfinished: never(),
    nobodyLeft: never(),
    lengths: Array.from({ length: limit + 1 }, never),
    fighters: fight.fighters.map(({ meters }) => ({ down: 0, gauges: meters.map(() => 0) })),
  };
}

function note(count: Count | undefined, times: number, first: number): void {
  if (!count) return;
  count.times += times;
  count.first = Math.min(count.first, first);
}

/** Plays `count` fights, numbered from `first`. */
export function tallyOf(stage: Stage, seed: number, first: number, count: number): Tally {
  const tally = emptyTally(stage);
  // Whoever is healed back into the fight has still gone down.
  const fellIn = stage.fight.fighters.map(() => 0);
  let run = first;
  const watch = ({ fighters }: Fight): void => {
    tally.commands++;
    for (const { id, out } of fighters) if (out) fellIn[id] = run;
  };
  const simulator = new Simulator(stage);
  for (; run < first + count; run++) {
    const { fight, winner, unfinished, length } = simulator.count(seed, run, watch);
    const draws = unfinished ? tally.unfinished : tally.nobodyLeft;
    tally.runs++;
    note(winner === null ? draws : tally.wins[stage.sides.indexOf(winner)], 1, run);
    note(tally.lengths[length], 1, run);
    for (const fighter of fight.fighters) {
      const sums = tally.fighters[fighter.id];
      if (!sums) continue;
      if (fighter.out || fellIn[fighter.id] === run) sums.down++;
      fighter.meters.forEach(
        ({ key }, index) => (sums.gauges[index] = (sums.gauges[index] ?? 0) + gauge(fighter, key)),
      );
    }
  }
  return tally;
}

function countsOf({ wins, unfinished, nobodyLeft, lengths }: Tally): Count[] {
  return [...wins, unfinished, nobodyLeft, ...lengths];
}

export function addTally(sum: Tally, part: Tally): void {
  sum.runs += part.runs;
  sum.commands += part.commands;
  const counts = countsOf(sum);
  countsOf(part).forEach(({ times, first }, index) => note(counts[index], times, first));
  sum.fighters.forEach((sums, id) => {
    const { down = 0, gauges = [] } = part.fighters[id] ?? {};
    sums.down += down;
    gauges.forEach((left, index) => (sums.gauges[index] = (sums.gauges[index] ?? 0) + left));
  });
}
