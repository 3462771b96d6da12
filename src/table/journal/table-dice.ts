import { ListedDice, type Dice } from '../../engine/dice/dice';
import type { Roll } from '../../engine/dice/roll';
import { facesBySides, sameFaces } from '../../engine/fight/replay';
import { Refusal } from '../../engine/refusal';
import { readFaces } from '../../text/faces';
import { t } from '../../text/translate';

function isFaces(given: unknown): given is number[] {
  return Array.isArray(given) && given.every((face) => typeof face === 'number');
}

/**
 * Rolls with the faces of real dice when some are listed, and else with `random`. An empty list means real dice that
 * are still to be rolled: `MissingDice` then says which. Faces left over are refused.
 */
export function withDice<Result>(faces: unknown, random: Dice, roll: (dice: Dice) => Result): Result {
  if (faces === undefined) return roll(random);
  if (!isFaces(faces)) throw new Refusal(t('“dice” takes a list of faces, as in [10, 7].'));
  const listed = new ListedDice(faces);
  const result = roll(listed);
  const surplus = listed.surplus();
  if (surplus) throw surplus;
  return result;
}

/**
 * Gives again the faces of the earlier plays of a command, then turns to `fresh` for the dice that they lack. The
 * oldest play comes first, and each later one adds only the dice that it rolled beyond those before it.
 */
export function sameDice(plays: readonly (readonly Roll[])[], fresh: Dice): Dice {
  const kept = new Map<number, number[]>();
  for (const rolls of plays) {
    for (const [sides, faces] of facesBySides(rolls)) {
      const known = kept.get(sides) ?? [];
      kept.set(sides, [...known, ...faces.slice(known.length)]);
    }
  }
  return sameFaces(kept, fresh);
}

/** Faces as people type them, or `undefined` if the die lacks one. */
export function typedFaces(text: string, sides: number): number[] | undefined {
  const faces = readFaces(text, sides);
  return faces?.every((face) => face >= 1 && face <= sides) ? faces : undefined;
}
