// Like dice that are thrown together, such as `4d6kh3`.
import { rangeOfDie, type Sides } from '../../text/faces';
import { COMPARISONS } from '../formula/compile';
import type { DiceShape, FaceTest } from '../formula/expression';
import type { Dice } from './dice';

export interface DiceGroup extends DiceShape {
  readonly negative?: boolean;
  /** What each face is worth, from face 1 up. Its own number when absent. */
  readonly scores?: readonly number[];
}

export interface Thrown {
  readonly sides: Sides;
  /** In the order rolled, with the dice that exploded and those that no longer count. */
  readonly faces: readonly number[];
  readonly negative?: true;
  /** The places in `faces` of the dice that were not kept. */
  readonly dropped?: readonly number[];
  /** The places in `faces` of those that were rolled again. */
  readonly rerolled?: readonly number[];
  /** The dice that pass this test are counted, and not added up. */
  readonly counts?: FaceTest;
  /** They are part of the arithmetic of this term of the roll, and not added themselves. */
  readonly term?: number;
}

/** Each key is named, since a spread would take longer than parsing and rolling the dice. */
export function groupOf({ count, sides, explodes, reroll, cut, counts }: DiceShape, negative: boolean): DiceGroup {
  return reroll || cut || counts
    ? { count, sides, explodes, negative, reroll, cut, counts }
    : { count, sides, explodes, negative };
}

export function passes({ operator, value }: FaceTest, face: number): boolean {
  return COMPARISONS[operator](face, value);
}

/** With its sign. */
export function worthOf({ counts, scores, negative }: DiceGroup, face: number): number {
  const worth = counts ? Number(passes(counts, face)) : (scores?.[face - 1] ?? face);
  return negative ? 0 - worth : worth;
}

/** How many of so many dice are kept, and from which end. */
export function keptAmong({ cut }: DiceShape, dice: number): { count: number; end: 'highest' | 'lowest' } {
  if (!cut) return { count: dice, end: 'highest' };
  if (cut.keeps) return { count: Math.min(dice, cut.count), end: cut.end };
  return { count: Math.max(0, dice - cut.count), end: cut.end === 'highest' ? 'lowest' : 'highest' };
}

/** Rolls again all the dice that ask for it at once, so that a table with real dice is asked as seldom as can be. */
function rollAgain({ sides, reroll }: DiceGroup, faces: number[], dice: Dice): number[] {
  const rerolled: number[] = [];
  for (let seen = 0; reroll && !dice.isBlank && seen < faces.length;) {
    const again = faces.flatMap((face, place) => (place >= seen && passes(reroll, face) ? place : []));
    rerolled.push(...again);
    seen = faces.length;
    if (again.length > 0) faces.push(...dice.roll(again.length, sides));
    if (reroll.once) break;
  }
  return rerolled;
}

function droppedAmong(group: DiceGroup, faces: readonly number[], rerolled: readonly number[]): number[] {
  const standing = faces.map((face, place) => ({ face, place })).filter(({ place }) => !rerolled.includes(place));
  const { count, end } = keptAmong(group, standing.length);
  return standing
    .sort((one, other) => (end === 'highest' ? other.face - one.face : one.face - other.face))
    .slice(count)
    .map(({ place }) => place)
    .sort((one, other) => one - other);
}

/** Dice explode, then are rolled again, then are kept or dropped. One that explodes adds a die of its own. */
export function throwGroup(group: DiceGroup, dice: Dice): Thrown {
  const { count, sides, explodes, negative, reroll, cut, counts } = group;
  const faces = count > 0 ? dice.roll(count, sides) : [];
  for (let seen = 0; explodes && seen < faces.length;) {
    const [, top] = rangeOfDie(sides);
    let again = 0;
    for (; seen < faces.length; seen++) if (faces[seen] === top) again++;
    if (again > 0) faces.push(...dice.roll(again, sides));
  }
  const thrown = negative ? { sides, faces, negative } : { sides, faces };
  if (!(reroll ?? cut ?? counts)) return thrown;
  const rerolled = rollAgain(group, faces, dice);
  const dropped = cut ? droppedAmong(group, faces, rerolled) : [];
  return {
    ...thrown,
    ...(dropped.length > 0 && { dropped }),
    ...(rerolled.length > 0 && { rerolled }),
    ...(counts && { counts }),
  };
}

export function scoreOf(group: DiceGroup, { faces, dropped, rerolled }: Thrown): number {
  let score = 0;
  faces.forEach((face, place) => {
    if (!dropped?.includes(place) && !rerolled?.includes(place)) score += worthOf(group, face);
  });
  return score;
}

export function writtenTest({ operator, value }: FaceTest): string {
  return `${operator}${value}`;
}

/** As it would be typed, without its sign. */
export function notationOf({ count, sides, explodes, reroll, cut, counts }: DiceShape): string {
  return [
    `${count}d${sides}`,
    counts ? '' : explodes && '!',
    reroll && `r${reroll.once ? 'o' : ''}${writtenTest(reroll).replace(/^=(?!-)/, '')}`,
    cut && `${cut.keeps ? 'k' : 'd'}${cut.end.charAt(0)}${cut.count}`,
    counts && writtenTest(counts) + (explodes ? '!' : ''),
  ]
    .filter(Boolean)
    .join('');
}
