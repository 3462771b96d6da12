// The odds of keeping or dropping dice, without going through every way that they can fall.
import { facesOfDie, rangeOfDie } from '../../text/faces';
import { t } from '../../text/translate';
import { keptAmong, passes, worthOf, type DiceGroup } from '../dice/group';
import { Refusal } from '../refusal';
import { boundsOf, type Weights } from './spread';

/** About a twentieth of a second. */
const MOST_STEPS = 50_000_000;

/**
 * The chance of each face that a die ends on, from the lowest up. With exploding dice, that is each die but those that
 * showed the top face at first.
 */
export function endingFaces({ sides, explodes, reroll }: DiceGroup): Weights {
  const faces = facesOfDie(sides);
  const first = explodes ? faces.slice(0, -1) : faces;
  const stands = (face: number): boolean => !reroll || !passes(reroll, face);
  const again = reroll?.once === false ? faces.filter(stands) : faces;
  const rerolled = first.filter((face) => !stands(face)).length / first.length;
  return faces.flatMap((face) => {
    const kept = stands(face) && face <= (first.at(-1) ?? 0) ? 1 / first.length : 0;
    const chance = kept + (rerolled > 0 && again.includes(face) ? rerolled / again.length : 0);
    return chance > 0 ? [[face, chance] as const] : [];
  });
}

/** The chance that 0, 1, 2… of `dice` show a face, as far as `upTo`. Logarithms keep 500 dice from underflowing. */
function binomial(dice: number, chance: number, upTo: number): number[] {
  const terms: number[] = [];
  for (let shown = 0, ways = 0; shown <= upTo; ways += Math.log((dice - shown) / ++shown)) {
    const others = dice === shown ? 0 : (dice - shown) * Math.log1p(-chance);
    terms.push(Math.exp(ways + shown * Math.log(chance) + others));
  }
  return terms;
}

/**
 * What the first `kept` of `dice` dice are worth, when `faces` gives each face's worth and chance in the order of keeping.
 * It takes the faces one at a time, and asks how many of the dice that are left show it. The state is how many dice are
 * placed and what they add up to, and it is final once `kept` are.
 */
function firstOf(faces: Weights, dice: number, kept: number): Weights {
  const [least, most] = boundsOf(faces);
  const width = kept * (most - least) + 1;
  let placed = Array.from({ length: kept + 1 }, () => new Float64Array(width));
  placed[0]?.fill(1, 0, 1);
  faces.forEach(([worth, chance], index) => {
    const left = faces.slice(index).reduce((sum, [, each]) => sum + each, 0);
    const next = placed.map((sums, count) => (count === kept ? sums : new Float64Array(width)));
    placed.slice(0, kept).forEach((sums, count) => {
      const shown = binomial(dice - count, Math.min(1, chance / left), dice - count);
      for (let taken = 0; count + taken <= kept; taken++) {
        const share =
          count + taken < kept ? (shown[taken] ?? 0) : shown.slice(taken).reduce((sum, one) => sum + one, 0);
        const [into = sums, shift] = [next[count + taken], taken * (worth - least)];
        for (let sum = 0; share > 0 && sum <= count * (most - least); sum++)
          into[sum + shift] = (into[sum + shift] ?? 0) + (sums[sum] ?? 0) * share;
      }
    });
    placed = next;
  });
  return Array.from(placed[kept] ?? [], (chance, sum) => [sum + kept * least, chance] as const).filter(
    ([, chance]) => chance > 0,
  );
}

function keptFaces(group: DiceGroup): Weights {
  return endingFaces(group).map(([face, chance]) => [worthOf(group, face), chance] as const);
}

/** How many of the dice that did not explode are kept. Those that did are the highest, so they are kept first or last. */
function othersKept(group: DiceGroup, exploded: number): number {
  const { count: all, end } = keptAmong(group, group.count + exploded);
  return end === 'highest' ? Math.max(0, all - exploded) : Math.min(group.count, all);
}

function sizesOf(group: DiceGroup, tops: Weights): number[] {
  return [...new Set(tops.map(([exploded]) => othersKept(group, exploded)))];
}

/** About how much work `keptWeights` is. */
export function keptSteps(group: DiceGroup, tops: Weights): number {
  const faces = keptFaces(group);
  const [least, most] = boundsOf(faces);
  return sizesOf(group, tops).reduce(
    (sum, kept) => sum + faces.length * kept * (group.count + (kept * kept * (most - least + 1)) / 6),
    0,
  );
}

/** What a group with a `cut` is worth. `tops` gives the chance of each number of dice that explode. */
export function keptWeights(group: DiceGroup, tops: Weights): Weights {
  const steps = keptSteps(group, tops);
  if (steps > MOST_STEPS) {
    const message = t('The odds of keeping these dice take {steps} million steps. The limit is {limit} million.', {
      steps: Math.ceil(steps / 1e6),
      limit: MOST_STEPS / 1e6,
    });
    throw new Refusal(message);
  }
  const { count } = group;
  const topWorth = worthOf(group, rangeOfDie(group.sides)[1]);
  const ordered = keptAmong(group, count).end === 'highest' ? keptFaces(group).toReversed() : keptFaces(group);
  const bySize = new Map(sizesOf(group, tops).map((kept) => [kept, firstOf(ordered, count, kept)]));
  const chances = new Map<number, number>();
  for (const [exploded, chance] of tops) {
    const others = othersKept(group, exploded);
    const shift = (keptAmong(group, count + exploded).count - others) * topWorth;
    for (const [sum, share] of bySize.get(others) ?? [])
      chances.set(sum + shift, (chances.get(sum + shift) ?? 0) + chance * share);
  }
  return [...chances];
}
