import type { Sides } from '../../text/faces';
import type { Label } from '../../text/translate';
import type { Check } from '../dice/check';
import type { Dice } from '../dice/dice';
import { overrule, rollCheck, type Roll } from '../dice/roll';
import type { NearMiss, RollEvent, Spent } from './events';
import type { FighterId } from './fight';

/** A roll is known by its fighter and its label, since its place can differ from one play to the next. */
function isRollOf(event: RollEvent, by: FighterId, label: Label): boolean {
  return event.by === by && JSON.stringify(event.label) === JSON.stringify(label);
}

function takeFirst(rolls: RollEvent[], matches: (event: RollEvent) => boolean): RollEvent | undefined {
  const index = rolls.findIndex(matches);
  return index < 0 ? undefined : rolls.splice(index, 1)[0];
}

/** Gives again the faces of earlier rolls, then turns to `fresh` for the dice that they lack. */
export function sameFaces(kept: Map<Sides, number[]>, fresh: Dice): Dice {
  return {
    roll(count, sides) {
      const faces = kept.get(sides)?.splice(0, count) ?? [];
      return faces.length < count ? [...faces, ...fresh.roll(count - faces.length, sides)] : faces;
    },
    of: (thrower) => sameFaces(kept, fresh.of?.(thrower) ?? fresh),
  };
}

/** The faces of some rolls, in order, by their number of sides. */
export function facesBySides(rolls: readonly Pick<Roll, 'thrown'>[]): Map<Sides, number[]> {
  const kept = new Map<Sides, number[]>();
  for (const { sides, faces } of rolls.flatMap(({ thrown }) => thrown)) {
    kept.set(sides, [...(kept.get(sides) ?? []), ...faces]);
  }
  return kept;
}

/** What a command that is played again keeps of its last play. It serves for one play. */
export class Replay {
  private readonly standing: RollEvent[];
  private readonly paid: RollEvent[];

  /** The points spent on `rolls` are spent again. Their faces and rulings stand too, unless the caller supplies those. */
  constructor(rolls: readonly RollEvent[], keeps: 'rolls' | 'spending-only') {
    this.standing = keeps === 'rolls' ? [...rolls] : [];
    this.paid = rolls.filter(({ nearMiss }) => nearMiss?.spent);
  }

  /** `undefined` for a roll that the last play did not make. */
  rollAgain(by: FighterId, label: Label, check: Check, fresh: Dice): Roll | undefined {
    const earlier = takeFirst(this.standing, (event) => isRollOf(event, by, label))?.roll;
    if (!earlier) return undefined;
    const roll = rollCheck(check, sameFaces(facesBySides([earlier]), fresh));
    if (earlier.overruled === undefined) return roll;
    return { ...overrule(roll, earlier.total, check), ...(earlier.secretRuling && { secretRuling: true }) };
  }

  /** What was spent on this failure. Nothing, if a ruling has since made it another one. */
  spentOn({ by, label }: RollEvent, miss: NearMiss): Spent | undefined {
    const isIt = (event: RollEvent): boolean => isRollOf(event, by, label) && event.nearMiss?.points === miss.points;
    const spent = takeFirst(this.paid, isIt)?.nearMiss?.spent;
    return spent && spent.points >= miss.points && spent.points <= miss.most ? spent : undefined;
  }
}
