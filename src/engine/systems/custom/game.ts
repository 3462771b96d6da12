import type { ArmorSheet, CharacterSheet, HouseRules, TechniqueSheet } from '../../../generated/sheets/custom';
import type { EffectData } from '../../effects/effect';
import { kitFor } from '../../fight/command';
import type { FighterId } from '../../fight/fight';
import type { SharedBoard } from '../../game';
import type { Amount } from '../../sheet/amount';
import type { FACTS } from './fight/facts';
import type { Profile } from './sheet/strikes';

/** A weapon, or a technique in its place: its name, and the game's fields that it sets. */
export interface Wielded {
  readonly name: string;
  readonly [field: string]: Amount;
}

interface Status {
  /** `null` until it is rolled, and in a game that rolls none. */
  readonly initiative: number | null;
  /** The actions that it has taken in its turn. */
  readonly used: number;
}

/** A hit that waits for its target. It keeps all that it needs, because the sheets may change before the answer. */
export interface Blow {
  readonly by: FighterId;
  readonly target: FighterId;
  readonly weapon: Wielded;
  /** What the attack rolled. `null` for a technique that rolls nothing. */
  readonly total: number | null;
  /** Before the effects on soak. `null` for a hit that has only effects. */
  readonly damage: number | null;
  /** How much more it would have been without the target's armor. */
  readonly stopped: number;
  readonly effects: readonly EffectData[];
  /** They fall on the attacker, the first time that its attack lands. */
  readonly ownEffects: readonly EffectData[];
  readonly ignoresArmor?: true;
  /** The gauge that its damage comes off, when that is not the first. */
  readonly gauge?: string;
  /** The roll that is the only defense against it. */
  readonly resistedBy?: string;
}

interface Board extends SharedBoard {
  /** Those who have had their turn. */
  readonly acted: readonly FighterId[];
  /** Those of one attack, one for each target. */
  readonly blows: readonly Blow[];
}

export interface OrderOfPlay {
  readonly places: readonly {
    readonly fighter: FighterId;
    readonly initiative: number | null;
    readonly state: 'done' | 'acting' | 'to-come';
  }[];
}

/** The types of every game that is data. What tells one from another is in its `Rulebook`. */
export interface Custom {
  readonly character: CharacterSheet;
  readonly armor: ArmorSheet;
  readonly technique: TechniqueSheet;
  readonly houseRules: HouseRules;
  readonly status: Status;
  readonly board: Board;
  readonly timeline: OrderOfPlay;
  readonly fact: keyof typeof FACTS;
  readonly profile: Profile;
}

export const { command, param, tableCommand, tableParam } = kitFor<Custom>();
