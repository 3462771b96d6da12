import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import { faceOf, hasFace, rangeOfDie, type Sides } from '../../text/faces';
import { t, type Label } from '../../text/translate';
import { Refusal } from '../refusal';

/** Whose dice they are, as far as that decides who throws them. */
export interface Thrower {
  /** In a fight, its fighter's. */
  readonly id?: number;
  readonly character: { readonly sheet: { readonly player?: string } };
  readonly auto?: string | null;
}

/** Where faces come from: a seeded generator, real dice on the table, or a script. */
export interface Dice {
  roll(count: number, sides: Sides): number[];
  /** Its faces mean nothing and are all alike, so none is rolled again. */
  readonly isBlank?: true;
  /** For a table at which only some throw real dice. */
  of?(thrower: Thrower): Dice;
}

/** Scrambles 32 bits. The generator alone starts alike from nearby seeds. */
function scramble(value: number): number {
  const first = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const second = Math.imul(first ^ (first >>> 13), 0xc2b2ae35);
  return second ^ (second >>> 16);
}

/** One seed gives one sequence for each `stream`, so that runs can be shared between workers in any way. */
export function seededDice(seed: number, stream = 0): Dice {
  let mixed = 0;
  const state = [seed, Math.floor(seed / 2 ** 32), stream, 1, 2, 3].map(
    (part) => (mixed = scramble((mixed + 0x9e3779b9) ^ part)),
  );
  const generator = xoroshiro128plusFromState(state.slice(2));
  return {
    roll(count, sides) {
      const faces: number[] = [];
      const [lowest, highest] = rangeOfDie(sides);
      while (faces.length < count) faces.push(uniformInt(generator, lowest, highest));
      return faces;
    },
  };
}

/** The listed faces ran out. With real dice this is a question: roll `count` more, then send the command again. */
export class MissingDice extends Refusal {
  /** Who rolls and for what, when that is known. */
  purpose?: string;
  /** The roll's own name, in a fight. */
  label?: Label;

  constructor(
    readonly count: number,
    readonly sides: Sides,
  ) {
    super(t('Too few dice: this needs {count} more d{sides}.', { count, sides }));
  }
}

/** Faces given in the order rolled. */
export class ListedDice implements Dice {
  private used = 0;

  constructor(private readonly faces: readonly number[]) {}

  get unused(): number[] {
    return this.faces.slice(this.used);
  }

  roll(count: number, sides: Sides): number[] {
    const faces = this.faces.slice(this.used, this.used + count).map((shown) => faceOf(shown, sides));
    const face = faces.find((given) => !hasFace(sides, given));
    if (face !== undefined) throw new Refusal(t('A d{sides} has no face {face}.', { sides, face }));
    if (faces.length < count) throw new MissingDice(count - faces.length, sides);
    this.used += count;
    return faces;
  }

  /** The refusal that faces left over deserve, if there are any. */
  surplus(): Refusal | undefined {
    if (this.used === this.faces.length) return undefined;
    return new Refusal(t('Too many dice: {faces} would not be used.', { faces: this.unused.join(', ') }));
  }
}

/** The listed faces first, then `random` for those that they lack. */
export function listedThenRandom(listed: ListedDice, random: Dice): Dice {
  return {
    roll(count, sides) {
      const given = listed.roll(Math.min(count, listed.unused.length), sides);
      return [...given, ...random.roll(count - given.length, sides)];
    },
  };
}
