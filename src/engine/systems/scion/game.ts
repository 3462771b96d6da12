import type { ArmorSheet, CharacterSheet, HouseRules, TechniqueSheet } from '../../../generated/sheets/scion';
import type { Label } from '../../../text/translate';
import type { Term } from '../../dice/check';
import type { Roll } from '../../dice/roll';
import { kitFor } from '../../fight/command';
import type { FighterId } from '../../fight/fight';
import type { SharedBoard } from '../../game';
import type { Amount } from '../../sheet/amount';
import type { FACTS } from './fight/facts';
import type { Profile } from './sheet/profile';

export type DamageKind = 'bashing' | 'lethal' | 'aggravated';
export type Wounds = Readonly<Record<DamageKind, number>>;

export type Action = 'attack' | 'two-attacks' | 'guard' | 'aim' | 'dash' | 'miscellaneous' | 'inactive' | 'wait';

/** What an attack is made with: a weapon, bare hands or a power. */
export interface AttackProfile {
  readonly name: Label;
  readonly kind: 'weapon' | 'firearm' | 'unarmed' | 'power';
  /** A weapon's ability, or a power's whole roll. */
  readonly rolls: string;
  readonly accuracy: number;
  /** A number of dice, or what gives that number. `null` for a power that only brings effects. */
  readonly damage: Amount | null;
  readonly type: DamageKind;
  readonly piercing: boolean;
  readonly speed: number;
  readonly ignoresArmor?: true;
  /** The traits that give the only DV against it. */
  readonly resistedBy?: string;
}

export interface Stunt {
  readonly dice: number;
  readonly reward: 'legend' | 'willpower';
}

/** A declared attack. It holds all its figures, so a sheet that changes meanwhile cannot disturb it. */
export interface Blow {
  readonly by: FighterId;
  readonly target: FighterId;
  readonly means: AttackProfile;
  /** What the declaration adds to the roll. */
  readonly terms: readonly Term[];
  /** What it takes off the target's DV. */
  readonly drop: number;
  readonly stunt: Stunt | null;
  /** The names of the powers whose effects come with a hit. */
  readonly powers?: readonly string[];
  /** The powers that have already hit in this action. Their effects on their user do not come twice. */
  readonly landed?: readonly string[];
}

/** What the target of a blow answered. */
export interface Answer {
  readonly dv: number;
  /** What a power adds to soak. */
  readonly soak: number;
  readonly stunt: Stunt | null;
  /** The name of that power, when it has damage or effects for an attacker who misses. */
  readonly power?: string;
}

/** The roll of an action, with what is needed to conclude it after a reroll. */
export interface Attempt {
  readonly by: FighterId;
  readonly label: Label;
  readonly roll: Roll;
  readonly stunt: Stunt | null;
  /** Set when the roll is that of the first of the board's blows. */
  readonly answer: Answer | null;
  /** Set when the roll is that of a support power. */
  readonly aid?: { readonly power: string; readonly targets: readonly FighterId[] };
  /** Set when the roll is to break free. */
  readonly escapes?: true;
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
  readonly profile: Profile;
}

export const { command, param, tableCommand, tableParam } = kitFor<Scion>();
