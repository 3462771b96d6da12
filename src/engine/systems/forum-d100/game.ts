import type { ArmorSheet, CharacterSheet, HouseRules, TechniqueSheet } from '../../../generated/sheets/forum-d100';
import type { EffectData } from '../../effects/effect';
import { kitFor } from '../../fight/command';
import type { FighterId } from '../../fight/fight';
import type { SharedBoard } from '../../game';
import type { FACTS } from './fight/facts';
import type { Profile } from './sheet/strikes';

/** The time left to bring a fighter in a coma to care. Only turns are counted down: the table has no other clock. */
export interface Deadline {
  readonly left: number;
  readonly unit: 'turns' | 'minutes' | 'hours' | 'days';
}

export interface Status {
  /** Its place on the line, in turns of distance. */
  readonly position: number;
  readonly state: 'conscious' | 'coma' | 'dead';
  /** What its dodges add to its next action. */
  readonly dodgeBonus: number;
  /** A counter has doubled the damage of its next attack. */
  readonly doubled: boolean;
  /** Its own turns until poison next takes life. `null` when it is not poisoned. */
  readonly poisonIn: number | null;
  readonly deadline: Deadline | null;
  readonly inCare: boolean;
}

/** What a hit does. */
export interface Harm {
  /** Before protection. */
  readonly damage: number;
  readonly psychic: boolean;
  readonly inflicts: 'poison' | 'paralysis' | null;
  /** `null` leaves it to the house rule. */
  readonly paralysisTurns: number | null;
  readonly effect: EffectData | readonly EffectData[] | null;
  /** They fall on the attacker, the first time that the blow lands. */
  readonly ownEffects?: readonly EffectData[];
  readonly ignoresArmor?: true;
  /** The roll that is the only defense against it. */
  readonly resistedBy?: string;
}

/** A successful attack. It keeps a copy of its harm, because the sheet may change before the target answers. */
export interface Blow {
  readonly by: FighterId;
  /** The first of those who have yet to answer. */
  readonly target: FighterId;
  /** The rest of them, if any. */
  readonly others?: readonly FighterId[];
  readonly harm: Harm;
  readonly doubled: boolean;
  /** Its author stays up until it is over, whatever its cost or an early target's defense took. */
  readonly followsThrough?: true;
  /** It waits among the board's `later`, and its author's turn is over. */
  readonly later?: true;
  /** It waits there, and has already hit one of its targets. */
  readonly landed?: true;
}

interface Board extends SharedBoard {
  /** Those who have had their turn. */
  readonly acted: readonly FighterId[];
  /** Whose action is under way. An effect that lands on it now does not count this turn. */
  readonly spent?: FighterId | null;
  /** The blow that waits for its targets' reactions. */
  readonly blow: Blow | null;
  /** The blows that wait while others play, by the house rule `answers`. No two of them have a target in common. */
  readonly later?: readonly Blow[];
}

/** The line that the fighters stand on. They are listed in the order of play. */
export interface DistanceLine {
  readonly places: readonly {
    readonly fighter: FighterId;
    readonly position: number;
    readonly state: Status['state'];
  }[];
  readonly blows: readonly Pick<Blow, 'by' | 'target' | 'others'>[];
}

export interface Forum {
  readonly character: CharacterSheet;
  readonly armor: ArmorSheet;
  readonly technique: TechniqueSheet;
  readonly houseRules: HouseRules;
  readonly status: Status;
  readonly board: Board;
  readonly timeline: DistanceLine;
  readonly fact: keyof typeof FACTS;
  readonly profile: Profile;
}

export const { command, param, tableCommand, tableParam } = kitFor<Forum>();
