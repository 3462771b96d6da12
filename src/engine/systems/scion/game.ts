import type { ArmorSheet, CharacterSheet, HouseRules, TechniqueSheet } from '../../../generated/sheets/scion';
import type { Label } from '../../../text/translate';
import type { Term } from '../../dice/check';
import type { Roll } from '../../dice/roll';
import { kitFor } from '../../fight/command';
import type { FighterId } from '../../fight/fight';
import type { SharedBoard } from '../../game';
import type { FACTS } from './fight/facts';

export type DamageKind = 'bashing' | 'lethal' | 'aggravated';
export type Wounds = Readonly<Record<DamageKind, number>>;

export type Action = 'attack' | 'two-attacks' | 'guard' | 'aim' | 'dash' | 'miscellaneous' | 'inactive';

/** What an attack is made with: a weapon, bare hands or a power. */
export interface AttackProfile {
  readonly name: Label;
  readonly kind: 'weapon' | 'firearm' | 'unarmed' | 'power';
  /** A weapon's ability, or a power's whole roll. */
  readonly rolls: string;
  readonly accuracy: number;
  readonly damage: number;
  readonly type: DamageKind;
  readonly piercing: boolean;
  readonly speed: number;
}

export interface Stunt {
  readonly dice: number;
  readonly reward: 'legend' | 'willpower';
}

/** A declared attack. It holds all that it needs, so a sheet that changes meanwhile cannot disturb it. */
export interface Blow {
  readonly by: FighterId;
  readonly target: FighterId;
  readonly means: AttackProfile;
  /** What the declaration adds to the roll. */
  readonly terms: readonly Term[];
  /** What it takes off the target's DV. */
  readonly drop: number;
  readonly stunt: Stunt | null;
}

/** What the target of a blow answered. */
export interface Answer {
  readonly dv: number;
  /** What a power adds to soak. */
  readonly soak: number;
  readonly stunt: Stunt | null;
}

/** The roll of an action, with what is needed to conclude it after a reroll. */
export interface Attempt {
  readonly by: FighterId;
  readonly label: Label;
  readonly roll: Roll;
  readonly stunt: Stunt | null;
  /** Set when the roll is that of the first of the board's blows. */
  readonly answer: Answer | null;
}

interface Status {
  /** The tick of its next action. `null` until it has joined battle. */
  readonly next: number | null;
  /** Its last action, and the DV penalty that came with it. */
  readonly action: Action | null;
  readonly penalty: number;
  readonly secretAction?: boolean;
  /** The tick at which that action began. */
  readonly since: number;
  readonly brokeOff: boolean;
  /** Wounds taken on this tick, which count when it ends. */
  readonly incoming: Wounds | null;
}

interface Board extends SharedBoard {
  /** The attacks of the action under way. The first waits for its answer. */
  readonly blows: readonly Blow[];
  /** Waits for its author to reroll it or let it stand. */
  readonly failed: Attempt | null;
  /** The action under way has had its one reroll. */
  readonly rerolled: boolean;
  /** The wheel has stopped on a tick where nobody is due, so that someone may break off. */
  readonly held: boolean;
  /** The best result when the battle began. */
  readonly best: number;
}

export interface WheelPawn {
  readonly id: FighterId;
  /** `null` for a fighter who has not joined battle, or is out. */
  readonly place: number | null;
  /** The action that it is busy with, translated. */
  readonly doing: string | null;
}

export interface Wheel {
  readonly tick: number;
  readonly places: number;
  readonly seats: readonly WheelPawn[];
  readonly attack: { readonly by: FighterId; readonly target: FighterId } | null;
}

export interface Scion {
  readonly character: CharacterSheet;
  readonly armor: ArmorSheet;
  readonly technique: TechniqueSheet;
  readonly houseRules: HouseRules;
  readonly status: Status;
  readonly board: Board;
  readonly timeline: Wheel;
  readonly fact: keyof typeof FACTS;
}

export const { command, param, tableCommand, tableParam } = kitFor<Scion>();
