import type { Conditions, Modifiers } from '../generated/sheets/common';

/** What every game's sheets share. Each game's own types are generated from its schemas. */
export interface NamedSheet {
  readonly system: string;
  readonly name: string;
  readonly description?: string;
}

export type Detail = string | number | readonly (string | number)[] | Readonly<Record<string, string | number>>;

export interface CommonCharacterSheet extends NamedSheet {
  readonly attributes?: Readonly<Record<string, number | string>>;
  readonly skills?: Readonly<Record<string, number | string>>;
  readonly armor?: string;
  readonly techniques?: readonly string[];
  readonly modifiers?: Modifiers;
  readonly conditions?: Conditions;
  readonly rolls?: Readonly<Record<string, string>>;
  readonly player?: string;
  readonly xp?: number;
  readonly details?: Readonly<Record<string, Detail>>;
  readonly notes?: string;
  readonly secrets?: string;
}

/** What every game's board may hold. */
export interface SharedBoard {
  /** See `secretPlayers`. */
  readonly inSecret?: readonly number[];
}

/** The types of one game. All of them are plain JSON, with `null` for nothing, because fights are saved. */
export interface Game {
  readonly character: CommonCharacterSheet;
  readonly armor: NamedSheet;
  readonly technique: NamedSheet;
  readonly houseRules: object;
  /** What the game tracks for each fighter, beside gauges and effects. */
  readonly status: object;
  /** What the game tracks for the whole fight, such as an attack that waits for its answer. */
  readonly board: SharedBoard;
  /** What the game's picture in the panel draws. */
  readonly timeline: object;
  /** The codes of what the log can tell. */
  readonly fact: string;
}

/** A character sheet with the sheets that it names. Never changed in place: caches are keyed on it. */
export interface Character<G extends Game = Game> {
  readonly sheet: G['character'];
  readonly armor?: G['armor'];
  readonly techniques: readonly G['technique'][];
  /** The sheet's path from its campaign's root, to find it again after its name changed. */
  readonly file?: string;
}

/** Where a value stands in a sheet: keys and list indexes. */
export type Path = readonly (string | number)[];
