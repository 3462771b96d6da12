import type { ArmorSheet, CharacterSheet, HouseRules, TechniqueSheet } from '../../../generated/sheets/saint-seiya';
import type { Roll } from '../../dice/roll';
import type { EffectData } from '../../effects/effect';
import { kitFor } from '../../fight/command';
import type { FighterId } from '../../fight/fight';
import type { SharedBoard } from '../../game';
import type { FACTS } from './fight/facts';

export type Weapon = NonNullable<CharacterSheet['weapons']>[number];

/** One of a fighter's actions in this turn. Its index among them never changes. */
export interface Action {
  readonly rank: number;
  /** An action is `played` at its rank, or `spent` at another moment, such as on a defense. */
  readonly state: 'ready' | 'held' | 'played' | 'spent';
  /** The Cosmos put into its rank and its roll. */
  readonly cosmos: number;
  /** Its raise was offered and answered. */
  readonly raised?: true;
  readonly delayed?: true;
}

export interface Status {
  readonly actions: readonly Action[];
  /** The Cosmos that counts toward this turn's cap. */
  readonly cosmosSpent: number;
  /** What effects have added to this turn's actions, or taken from them. */
  readonly effectActions?: number;
  readonly grappledBy: FighterId | null;
  /** Set when `grappledBy` holds it through an effect, and so only while that lasts. */
  readonly grip?: 'effect' | 'secret-effect' | null;
  readonly analyzed: readonly { readonly technique: string; readonly bonus: number }[];
}

export type Parry = 'parry-vigor' | 'parry-agility' | 'parry-weapon';
export type MoveKind =
  | ('blow' | 'technique' | 'grapple' | 'throw')
  | (Parry | 'dodge' | 'resistance' | 'analysis')
  | ('escape' | 'hold' | 'prayer' | 'medicine');

/** What a fighter chooses to put into a roll. */
export interface Effort {
  readonly cosmos: number;
  readonly modifier: number;
  /** `null` for the roll's usual difficulty. */
  readonly difficulty: number | null;
}

/** A roll that a fighter has declared. */
export interface Move extends Effort {
  readonly by: FighterId;
  readonly means: MoveKind;
  /** The index of the action that it takes, if it takes one. */
  readonly action: number | null;
  readonly technique?: TechniqueSheet;
  readonly weapon?: Weapon;
  /** What the game master adds to the damage of a throw. */
  readonly extra?: number;
  readonly patient?: FighterId;
  /** Those at whom a support technique is aimed. */
  readonly allies?: readonly FighterId[];
  /** The ally in whose place a defense is made. */
  readonly ward?: FighterId;
  /** The roll of a resistance, as the attack's technique gives it. */
  readonly resistedBy?: string;
}

/** An attack, from its declaration to its result. */
export interface Strike {
  readonly attack: Move;
  readonly targets: readonly FighterId[];
  /** The targets that have not answered yet. */
  readonly awaited: readonly FighterId[];
  readonly defenses: readonly Move[];
  readonly noParry: boolean;
  /** The targets that have tried their analysis of it. */
  readonly analysts: readonly FighterId[];
}

export interface Attempt {
  readonly move: Move;
  readonly roll: Roll;
}

/** Rolls already made, to which Cosmos may still be added. The others are answers to the first. */
export interface Contest {
  readonly attempts: readonly Attempt[];
  /** The index of the attempt whose fighter is asked now. */
  readonly asked: number;
}

/** What a blow does besides damage. */
export type Sequel = { readonly target: FighterId } & (
  | { readonly grappledBy: FighterId }
  | { readonly effects: readonly EffectData[]; readonly by: FighterId }
  // Fights that were saved when a technique had one effect hold this form.
  | { readonly effect: EffectData }
);

export interface Board extends SharedBoard {
  /** In `last-actions`, the actions that were still held come up again and cannot be delayed. */
  readonly phase: 'initiative' | 'raises' | 'actions' | 'last-actions';
  /** The rank being played. */
  readonly rank: number | null;
  /** The opponents who share that rank, and so act whatever is done to them at it. */
  readonly atOnce: readonly FighterId[];
  /** The grapples and effects that reach those opponents only once they have acted. */
  readonly sequels: readonly Sequel[];
  /** The techniques that succeeded at that rank, and could have been met by a clash. */
  readonly unmet: readonly { readonly by: FighterId; readonly target: FighterId; readonly type: string }[];
  readonly strike: Strike | null;
  readonly contest: Contest | null;
  /** The fighter whose prayer was heard, until the game master grants it. */
  readonly heard: FighterId | null;
}

export interface Rung {
  readonly rank: number;
  readonly actions: readonly {
    readonly fighter: FighterId;
    readonly state: 'due' | 'ready' | 'held' | 'used';
    readonly flurry: boolean;
  }[];
}

/** This turn's actions, from the highest rank down. */
export interface Ladder {
  readonly rungs: readonly Rung[];
}

/** What is worked out once for a prepared character. */
export interface Profile {
  readonly bestParry: Parry;
  /** The margins of its moves before the die, filled in as the tactics weigh them. */
  readonly edges: Map<MoveKind | TechniqueSheet | Weapon, number>;
}

export interface SaintSeiya {
  readonly character: CharacterSheet;
  readonly armor: ArmorSheet;
  readonly technique: TechniqueSheet;
  readonly houseRules: HouseRules;
  readonly status: Status;
  readonly board: Board;
  readonly timeline: Ladder;
  readonly profile: Profile;
  readonly fact: keyof typeof FACTS;
}

export const { command, param, tableCommand } = kitFor<SaintSeiya>();
