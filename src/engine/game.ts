import type { Conditions, ItemSheet, Modifiers, WrittenGauge } from '../generated/sheets/common';
import type { WrittenEffects } from './effects/effect';

/** What every game's sheets share. Each game's own types are generated from its schemas. */
export interface NamedSheet {
  readonly system: string;
  readonly name: string;
  readonly description?: string;
}

export type Detail = string | number | readonly (string | number)[] | Readonly<Record<string, string | number>>;

interface CommonWeapon {
  readonly name: string;
  readonly damage?: number | string;
}

export interface CommonCharacterSheet extends NamedSheet {
  readonly attributes?: Readonly<Record<string, number | string>>;
  readonly skills?: Readonly<Record<string, number | string>>;
  readonly armor?: string | { readonly name: string; readonly life?: number };
  readonly weapons?: readonly CommonWeapon[];
  readonly techniques?: readonly string[];
  readonly uses?: Readonly<Record<string, number>>;
  readonly counters?: Readonly<Record<string, WrittenGauge>>;
  readonly items?: readonly (string | ItemSheet)[];
  readonly modifiers?: Modifiers;
  readonly conditions?: Conditions;
  readonly rolls?: Readonly<Record<string, string>>;
  readonly player?: string;
  readonly xp?: number;
  readonly details?: Readonly<Record<string, Detail>>;
  readonly notes?: string;
  readonly secrets?: string;
}

export interface CommonArmorSheet extends NamedSheet {
  readonly life?: number;
  readonly regenerates?: number;
  readonly modifiers?: Modifiers;
  readonly weapons?: readonly CommonWeapon[];
  readonly techniques?: readonly string[];
}

export interface CommonTechniqueSheet extends NamedSheet {
  readonly use?: string;
  readonly cost?: number | string | Readonly<Record<string, number | string | undefined>>;
  readonly uses?: number;
  readonly damage?: number | string;
  readonly heals?: number | string;
  readonly revives?: boolean;
  readonly targets?: number | 'all';
  readonly 'ignores-armor'?: boolean;
  readonly 'resisted-by'?: string;
  readonly protects?: 'allies';
  readonly effect?: WrittenEffects;
}

/** What every game's board may hold. */
export interface SharedBoard {
  /** See `secretPlayers`. */
  readonly inSecret?: readonly number[];
}

/** The types of one game. All of them are plain JSON, with `null` for nothing, because fights are saved. */
export interface Game {
  readonly character: CommonCharacterSheet;
  readonly armor: CommonArmorSheet;
  readonly technique: CommonTechniqueSheet;
  readonly houseRules: object;
  /** What the game tracks for each fighter, beside gauges and effects. */
  readonly status: object;
  /** What the game tracks for the whole fight, such as an attack that waits for its answer. */
  readonly board: SharedBoard;
  /** What the game's picture in the panel draws. */
  readonly timeline: object;
  /** The codes of what the log can tell. */
  readonly fact: string;
  /** What the game works out once for a prepared character. It is never saved. */
  readonly profile: object;
}

export type Weapon<G extends Game> = NonNullable<G['character']['weapons']>[number] & CommonWeapon;

export type Item<G extends Game> = Exclude<NonNullable<G['character']['items']>[number], string> & ItemSheet;

/** A character sheet with the sheets that it names. Never changed in place, since it is prepared once. */
export interface Character<G extends Game = Game> {
  readonly sheet: G['character'];
  readonly armor?: G['armor'];
  readonly techniques: readonly G['technique'][];
  /** The techniques that its armor names. */
  readonly armorTechniques?: readonly G['technique'][];
  /** The `with` of its line in an encounter, which `sheet` already holds. */
  readonly ownValues?: Readonly<Record<string, unknown>>;
  /** The sheet's path from its campaign's root, to find it again after its name changed. */
  readonly file?: string;
}

/** Where a value stands in a sheet: keys and list indexes. */
export type Path = readonly (string | number)[];
