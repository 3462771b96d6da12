import type { Work } from './work';

const AIMS = [0.5, 0.75, 0.9];

/** A sum of chances that is exactly 0.9 on paper may come out a hair under it. */
const SLACK = 1e-9;

export interface Needed {
  readonly chance: number;
  /** `null` when the most that can be spent is not enough. */
  readonly points: number | null;
}

/**
 * The fewest points up to `max` that give a 50, a 75 and a 90% chance. More points must never lower the chance,
 * which is `Infinity` for more than can be paid.
 */
export function* searchNeeded(chanceWith: (points: number) => Work<number>, max: number): Work<Needed[]> {
  const known = new Map<number, number>();
  const needed: Needed[] = [];
  let low = 0;
  for (const aim of AIMS) {
    // The answer is seldom far from the last, so the stride doubles from there before the range is halved.
    for (let high = max + 1, stride = 1; low < high; stride *= 2) {
      const points = Math.min(low + stride - 1, Math.floor((low + high) / 2));
      const chance = known.get(points) ?? (yield* chanceWith(points));
      known.set(points, chance);
      if (chance >= aim - SLACK) high = points;
      else low = points + 1;
    }
    needed.push({ chance: aim, points: low <= max && known.get(low) !== Infinity ? low : null });
  }
  return needed;
}
