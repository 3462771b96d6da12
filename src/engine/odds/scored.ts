import { t } from '../../text/translate';
import type { DiceGroup } from '../dice/check';
import { assertWithinLimits } from '../dice/roll';
import { Refusal } from '../refusal';
import { addDraws, boundsOf, NOTHING, sumOfFairDice, type Spread, type Weights } from './spread';

/** The most totals that odds are computed for. 100d100 has 9,901. */
const MAX_TOTALS = 20_000;

/** Explosions are followed until what is left is this unlikely, far below what a sum of chances can show. */
const NEGLIGIBLE = 1e-20;
const CACHE_SIZE = 512;

/** What some dice score together, before any bonus. */
export interface Scored extends Spread {
  /** The true bounds: infinite where dice explode. */
  readonly least: number;
  readonly most: number;
  readonly mean: number;
}

/**
 * A group seen as two independent things. Each die ends on a face that does not explode, and before that the group
 * as a whole throws its top face some number of times.
 */
interface Parts {
  readonly count: number;
  readonly ending: Weights;
  readonly explosions: Weights;
  /** The ending faces are worth consecutive numbers and are all as likely. */
  readonly fair: boolean;
  readonly least: number;
  readonly most: number;
  readonly mean: number;
}

/** The negative binomial law: the chance of 0, 1, 2… top faces before `count` dice have all shown another. */
function explosionsOf(count: number, sides: number, worth: number): Weights {
  const weights: [number, number][] = [];
  let chance = (1 - 1 / sides) ** count;
  for (let tops = 0; chance > NEGLIGIBLE || tops * (sides - 1) < count; tops++) {
    weights.push([tops * worth, chance]);
    chance *= (count + tops) / (tops + 1) / sides;
  }
  return weights;
}

function partsOf({ count, sides, explodes = false, negative, scores }: DiceGroup, barred?: number): Parts {
  if (explodes && sides < 2) throw new Refusal(t('A die needs 2 sides or more to explode.'));
  const worth = (face: number): number => (scores?.[face - 1] ?? face) * (negative ? -1 : 1) + 0;
  const faces = explodes ? sides - 1 : sides;
  const ways = new Map<number, number>();
  let sum = 0;
  for (let face = 1; face <= faces; face++) {
    ways.set(worth(face), (ways.get(worth(face)) ?? 0) + (face === barred ? 0 : 1));
    sum += worth(face);
  }
  const ending = [...ways].map(([value, times]) => [value, times / faces] as const);
  const [least, most] = boundsOf(ending);
  const top = explodes ? worth(sides) : 0;
  return {
    count,
    ending,
    explosions: explodes ? explosionsOf(count, sides, top).slice(0, barred === sides ? 1 : undefined) : [[0, 1]],
    fair: !scores && barred === undefined,
    least: top < 0 ? -Infinity : least * count,
    most: top > 0 ? Infinity : most * count,
    mean: (count * (sum + top)) / faces,
  };
}

function widthOf(weights: Weights): number {
  const [least, most] = boundsOf(weights);
  return most - least;
}

function compute(dice: readonly DiceGroup[], barred?: number): Scored {
  assertWithinLimits(dice);
  const parts = dice.filter(({ count }) => count > 0).map((group) => partsOf(group, barred));
  const sum = (of: (part: Parts) => number, among = parts): number => among.reduce((all, part) => all + of(part), 0);
  const totals = 1 + sum(({ count, ending, explosions }) => count * widthOf(ending) + widthOf(explosions));
  if (totals > MAX_TOTALS) {
    throw new Refusal(
      t('These dice can make {totals} different totals. Odds are computed for {limit} at most.', {
        totals,
        limit: MAX_TOTALS,
      }),
    );
  }
  const fair = parts.filter((part) => part.fair);
  let spread = NOTHING;
  if (fair.length > 0) {
    spread = {
      lowest: sum(({ count, ending }) => count * boundsOf(ending)[0], fair),
      chances: sumOfFairDice(fair.flatMap(({ count, ending }) => new Array<number>(count).fill(ending.length))),
    };
  }
  for (const { count, ending, explosions, fair } of parts) {
    if (!fair) spread = addDraws(spread, ending, count);
    if (explosions.length > 1 || barred !== undefined) spread = addDraws(spread, explosions, 1);
  }
  return { ...spread, least: sum(({ least }) => least), most: sum(({ most }) => most), mean: sum(({ mean }) => mean) };
}

const cache = new Map<string, Scored>();

/**
 * With a `barred` face, the chances are those of scoring so without any die showing it.
 * Throws a `Refusal` that states the limit for dice that would be slow.
 */
export function scoredBy(dice: readonly DiceGroup[], barred?: number): Scored {
  let key = String(barred ?? '');
  for (const { count, sides, explodes, negative, scores } of dice) {
    key += `${negative ? '-' : '+'}${count}d${sides}${explodes ? '!' : ':'}${scores?.join() ?? ''};`;
  }
  let scored = cache.get(key);
  if (!scored) {
    if (cache.size >= CACHE_SIZE) cache.clear();
    cache.set(key, (scored = compute(dice, barred)));
  }
  return scored;
}
