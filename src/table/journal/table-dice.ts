import { ListedDice, listedThenRandom, type Dice, type Thrower } from '../../engine/dice/dice';
import type { Roll } from '../../engine/dice/roll';
import { isPlayers } from '../../engine/fight/fight';
import { facesBySides, sameFaces } from '../../engine/fight/replay';
import { Refusal } from '../../engine/refusal';
import { hasFace, readFaces, type Sides } from '../../text/faces';
import { t } from '../../text/translate';

/** The faces of real dice. A last `rest` leaves the dice that are still needed to Paravent. */
export type Faces = readonly (number | 'rest')[];

/** Paravent's own dice. */
export interface RandomDice extends Dice {
  /** Whether it gives this one's faces even while the table uses real dice. */
  readonly rollsFor?: (thrower: Thrower) => boolean;
}

/** An automatic fighter has nobody to throw its dice. */
export function rollingFor(random: Dice, playersOnly: boolean): RandomDice {
  return {
    roll: (count, sides) => random.roll(count, sides),
    rollsFor: (thrower) => thrower.auto === 'plays' || (playersOnly && !isPlayers(thrower)),
  };
}

/** The faces that came from the table. */
export function thrownFaces(faces: unknown): number[] {
  const thrown: unknown = Array.isArray(faces) && faces.at(-1) === 'rest' ? faces.slice(0, -1) : faces;
  if (Array.isArray(thrown) && thrown.every((face) => typeof face === 'number')) return thrown;
  throw new Refusal(t('“dice” takes a list of faces, as in [10, 7].'));
}

/**
 * Rolls with the faces of real dice when some are listed, and else with `random`. An empty list means real dice that
 * are still to be rolled: `MissingDice` then says which. Faces left over are refused.
 */
export function withDice<Result>(faces: unknown, random: RandomDice, roll: (dice: Dice) => Result): Result {
  if (faces === undefined) return roll(random);
  const listed = new ListedDice(thrownFaces(faces));
  const real = [faces].flat().includes('rest') ? listedThenRandom(listed, random) : listed;
  const result = roll({
    roll: (count, sides) => real.roll(count, sides),
    of: (thrower) => (random.rollsFor?.(thrower) ? (random.of?.(thrower) ?? random) : real),
  });
  const surplus = listed.surplus();
  if (surplus) throw surplus;
  return result;
}

/**
 * A command is played again each time that it lacks real dice. Paravent's own must fall alike at each try, or the faces
 * already thrown could answer another question.
 */
export class SteadyDice {
  private readonly drawn = new Map<Sides, number[]>();

  constructor(private readonly random: Dice) {}

  nextTry(): Dice {
    const { drawn, random } = this;
    return sameFaces(structuredClone(drawn), {
      roll(count, sides) {
        const faces = random.roll(count, sides);
        drawn.set(sides, [...(drawn.get(sides) ?? []), ...faces]);
        return faces;
      },
    });
  }
}

/**
 * Gives again the faces of the earlier plays of a command, then turns to `fresh` for the dice that they lack. The
 * oldest play comes first, and each later one adds only the dice that it rolled beyond those before it.
 */
export function sameDice(plays: readonly (readonly Roll[])[], fresh: Dice): Dice {
  const kept = new Map<Sides, number[]>();
  for (const rolls of plays) {
    for (const [sides, faces] of facesBySides(rolls)) {
      const known = kept.get(sides) ?? [];
      kept.set(sides, [...known, ...faces.slice(known.length)]);
    }
  }
  return sameFaces(kept, fresh);
}

/** Faces as people type them, or `undefined` if the die lacks one. */
export function typedFaces(text: string, sides: Sides): number[] | undefined {
  const faces = readFaces(text, sides);
  return faces?.every((face) => hasFace(sides, face)) ? faces : undefined;
}
