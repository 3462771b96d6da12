import { rangeOfDie } from '../../text/faces';
import { t } from '../../text/translate';
import type { DiceFormula, Handful } from '../dice/check';
import { notationOf, worthOf, type DiceGroup } from '../dice/group';
import { assertWithinLimits, wholeValue } from '../dice/roll';
import { diceIn } from '../formula/tree';
import { Refusal } from '../refusal';
import { Arithmetic } from './arithmetic';
import { endingFaces, keptSteps, keptWeights } from './kept';
import { addDraws, boundsOf, NOTHING, sumOfFairDice, type Spread, type Weights } from './spread';

/** The most totals that odds are computed for. 100d100 has 9,901. */
const MAX_TOTALS = 20_000;

/** Explosions are followed until what is left is this unlikely, far below what a sum of chances can show. */
const NEGLIGIBLE = 1e-20;
const ENDLESS = 1e-15;
/** The totals of `1d100 * 1000` are few, and far apart. */
const MAX_SPAN = 200_000;
/** `(1d100)d20kh10` is a hundred groups, which share these steps. */
const MOST_FORMULA_STEPS = 100_000_000;
/** The most chances that the cache holds. */
const CACHE_SIZE = 2_000_000;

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

function sumsOf(group: DiceGroup, barred?: number): Parts {
  const { count, explodes = false, scores, reroll, counts } = group;
  const [, top] = rangeOfDie(group.sides);
  const faces = endingFaces(group);
  // Faces that are all as likely are counted in whole numbers, so that the mean of a d6 is 3.5 to the last digit.
  const outOf = reroll ? 1 : faces.length;
  const ways = new Map<number, number>();
  let sum = 0;
  for (const [face, chance] of faces) {
    const [worth, weight] = [worthOf(group, face), reroll ? chance : 1];
    ways.set(worth, (ways.get(worth) ?? 0) + (face === barred ? 0 : weight));
    sum += worth * weight;
  }
  const ending = [...ways].map(([worth, weight]) => [worth, weight / outOf] as const);
  const [least, most] = boundsOf(ending);
  const added = explodes ? worthOf(group, top) : 0;
  return {
    count,
    ending,
    explosions: explodes ? explosionsOf(count, top, added).slice(0, barred === top ? 1 : undefined) : [[0, 1]],
    fair: !(scores ?? reroll ?? counts) && barred === undefined,
    least: added < 0 ? -Infinity : least * count,
    most: added > 0 ? Infinity : most * count,
    mean: (count * (sum + (explodes ? (added * outOf) / (top - 1) : 0))) / outOf,
  };
}

/** Where dice explode, an end that is next to impossible is where they were no longer followed. */
function asOneDraw(ending: Weights, explodes: boolean): Parts {
  const [least, most] = boundsOf(ending);
  const isEndless = (end: number): boolean => explodes && (ending.find(([value]) => value === end)?.[1] ?? 0) < ENDLESS;
  return {
    ...{ count: 1, ending, explosions: [[0, 1]], fair: false },
    least: isEndless(least) ? -Infinity : least,
    most: isEndless(most) ? Infinity : most,
    mean: ending.reduce((sum, [value, chance]) => sum + value * chance, 0),
  };
}

function topsOf({ count, sides, explodes }: DiceGroup): Weights {
  return explodes ? explosionsOf(count, rangeOfDie(sides)[1], 1) : [[0, 1]];
}

/** About how much work a group's odds are. It ignores the cache, so that a refusal does not depend on earlier rolls. */
function stepsOf(group: DiceGroup): number {
  if (group.cut) return keptSteps(group, topsOf(group));
  const { count, ending, fair } = sumsOf(group);
  return count * count * widthOf(ending) * (fair ? 1 / 4 : ending.length / 2);
}

function formulaWeights(formula: DiceFormula): Weights {
  let steps = 0;
  const arithmetic = new Arithmetic((group) => {
    steps += stepsOf(group);
    if (steps > MOST_FORMULA_STEPS) {
      const limit = MOST_FORMULA_STEPS / 1e6;
      throw new Refusal(
        t('The odds of these dice take more than {limit} million steps, which is the limit.', { limit }),
      );
    }
    const { lowest, chances } = scoredBy([group]);
    return Array.from(chances, (chance, index) => [lowest + index, chance] as const).filter(([, chance]) => chance > 0);
  });
  const chances = new Map<number, number>();
  for (const [exact, chance] of arithmetic.chances(formula.node)) {
    const value = wholeValue(formula, exact);
    chances.set(value, (chances.get(value) ?? 0) + chance);
  }
  return [...chances];
}

function partsOf(handful: Handful, barred?: number): Parts {
  if ('node' in handful)
    return asOneDraw(
      formulaWeights(handful),
      diceIn(handful.node).some(({ explodes }) => explodes),
    );
  const { explodes = false, cut } = handful;
  const [, top] = rangeOfDie(handful.sides);
  if (explodes && top < 2) throw new Refusal(t('A die needs 2 sides or more to explode.'));
  if (!cut) return sumsOf(handful, barred);
  return asOneDraw(keptWeights(handful, topsOf(handful)), explodes && !cut.keeps);
}

function widthOf(weights: Weights): number {
  const [least, most] = boundsOf(weights);
  return most - least;
}

function compute(dice: readonly Handful[], barred?: number): Scored {
  assertWithinLimits(dice);
  const parts = dice.filter((handful) => 'node' in handful || handful.count > 0).map((one) => partsOf(one, barred));
  const sum = (of: (part: Parts) => number, among = parts): number => among.reduce((all, part) => all + of(part), 0);
  const spanOf = ({ count, ending, explosions }: Parts): number => count * widthOf(ending) + widthOf(explosions);
  const span = 1 + sum(spanOf);
  const most = parts.reduce(
    (all, part) => all * (part.count === 1 ? part.ending.length * part.explosions.length : spanOf(part) + 1),
    1,
  );
  const totals = Math.min(span, most);
  if (totals <= MAX_TOTALS && span > MAX_SPAN) {
    const facts = { span: span - 1, limit: MAX_SPAN };
    throw new Refusal(t('These totals lie up to {span} apart. Odds are computed for {limit} at most.', facts));
  }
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
let cached = 0;

/**
 * With a `barred` face, the chances are those of scoring so without any die showing it.
 * Throws a `Refusal` that states the limit for dice that would be slow.
 */
export function scoredBy(dice: readonly Handful[], barred?: number): Scored {
  let key = String(barred ?? '');
  for (const handful of dice) {
    const written =
      'node' in handful ? JSON.stringify(handful.node) : `${notationOf(handful)}:${handful.scores?.join() ?? ''}`;
    key += `${handful.negative ? '-' : '+'}${written};`;
  }
  let scored = cache.get(key);
  if (!scored) {
    scored = compute(dice, barred);
    cached += scored.chances.length + key.length;
    if (cached > CACHE_SIZE) {
      cache.clear();
      cached = 0;
    }
    cache.set(key, scored);
  }
  return scored;
}
