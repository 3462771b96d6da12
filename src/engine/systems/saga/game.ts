import type { ArmorSheet, CharacterSheet, HouseRules, TechniqueSheet } from '../../../generated/sheets/saga';
import { kitFor } from '../../fight/command';
import type { FighterId } from '../../fight/fight';
import type { SharedBoard } from '../../game';
import type { Task } from '../../tasks';
import type { FACTS } from './fight/facts';
import type { Plans } from './fight/plans';
import type { Arsenal, Stroke } from './sheet/weapons';

/** What a fighter does in one segment. An action is `declared`, or given by `survival`, until `done` or `lost`. */
export type Slot = 'idle' | 'declared' | 'survival' | 'done' | 'lost';

export interface Status {
  /** `null` for a fighter who missed this turn's roll, and so sits the turn out. */
  readonly reaction: number | null;
  /** The number of actions declared. 0 until then. */
  readonly declared: number;
  readonly intent: string | null;
  readonly secretIntent?: boolean;
  /** One for each segment. */
  readonly slots: readonly Slot[];
  /** The dice taken off every action of the turn. */
  readonly penalty: number;
  readonly survival: boolean;
  /** How the stress roll went for the coming action. It is `broken` when it cost the rest of the turn. */
  readonly nerve: 'untested' | 'held' | 'shaken' | 'broken';
  /** The key of the weapon in hand. The first on the sheet when `null`. */
  readonly weapon: string | null;
  readonly tasks: readonly Task[];
}

/** A defense technique, put up by the target or by an ally. */
export interface Guard {
  readonly by: FighterId;
  readonly technique: TechniqueSheet;
}

export interface Answer {
  readonly target: FighterId;
  readonly guard?: Guard;
}

/** An attack before its dice. It copies its weapon and technique, because the sheet may change while it waits. */
export interface Attack extends Stroke {
  readonly by: FighterId;
  /** The target whose answer it waits for. */
  readonly target: FighterId;
  /** With several targets, those who are still to be asked, and what the others have answered. */
  readonly unasked?: readonly FighterId[];
  readonly answers?: readonly Answer[];
  readonly modifier: number;
  readonly pool: number;
  /** Takes the place of the defense score. */
  readonly difficulty: number | null;
}

interface Board extends SharedBoard {
  /** 0 while actions are declared, and `null` between turns. */
  readonly segment: number | null;
  /** The attack whose target may still switch to Mode Survie, or be defended by a technique. */
  readonly attack: Attack | null;
}

export interface GridRow extends Pick<Status, 'reaction' | 'declared' | 'intent' | 'slots' | 'penalty' | 'survival'> {
  readonly fighter: FighterId;
}

/** Fighters by segments. The rows are in the order of acting. */
export interface Grid {
  readonly segment: Board['segment'];
  readonly rows: readonly GridRow[];
}

export interface Saga {
  readonly character: CharacterSheet;
  readonly armor: ArmorSheet;
  readonly technique: TechniqueSheet;
  readonly houseRules: HouseRules;
  readonly status: Status;
  readonly board: Board;
  readonly timeline: Grid;
  readonly fact: keyof typeof FACTS;
  readonly profile: { readonly weapons: Arsenal; readonly plans: Plans };
}

export const { command, param, tableCommand } = kitFor<Saga>();
