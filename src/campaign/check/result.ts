import type { CharacterSource } from '../../engine/fight/command';
import type { Entrant } from '../../engine/fight/enlist';
import type { Step } from '../../engine/fight/script';
import type { Groups } from '../../engine/fight/subjects';
import type { Character, NamedSheet, Path } from '../../engine/game';
import type { Ruleset } from '../../engine/ruleset';
import type { Conditions } from '../conditions';
import type { SheetKind } from '../file-kind';
import type { Finding } from '../findings';
import type { Games } from '../games';
import type { Data } from '../read/stand-ins';
import type { Sheet } from '../sheet';
import type { SourceFile } from '../source-file';

/** A sheet, or a file that holds none: notes, settings or a game. */
export type Checked = Sheet | SourceFile;

/** Why a sheet cannot be played. The finding may be in the file of a sheet that it needs. */
export interface Problem {
  readonly file: SourceFile;
  readonly finding: Finding;
}

export interface Encounter {
  readonly rules: Ruleset;
  readonly entrants: readonly Entrant[];
  /** Where each entrant is written. The members of a group share one path. */
  readonly lines: readonly Path[];
  readonly source: CharacterSource;
  readonly steps: readonly { readonly command: Step; readonly line: number }[];
}

/** A character's own and inherited values, twice: with each faulty value at its lowest, and at its highest. */
export interface Merged {
  readonly lowest: Data;
  readonly highest: Data;
  /** A fault hides some of its traits, so no word can be called unknown. */
  readonly traitsHidden: boolean;
}

/** What a check learned by looking at the rest of the campaign. */
export interface PartialResult {
  readonly findings: readonly Finding[];
  /** The sheets that it cannot be played without. */
  readonly needs?: readonly Sheet[];
  /** Some value is missing or cannot be trusted, however mild the campaign makes the findings. */
  readonly incomplete?: boolean;
  readonly merged?: Merged;
  /** As much of the character as can be made out, even when it is broken. */
  readonly draft?: Character;
  /** A technique or an armor as the engine gets it, with the campaign's conditions written out. */
  readonly expanded?: NamedSheet;
  readonly encounter?: Encounter;
}

export interface CheckResult extends PartialResult {
  /** Empty when the sheet can be played. */
  readonly problems: readonly Problem[];
}

/** The campaign as one check sees it. Each question is remembered, so that the check runs again when its answer changes. */
export interface CheckContext {
  readonly root: string;
  readonly defaultSystem: string | undefined;
  readonly games: Games;
  gameFile(system: string): SourceFile | undefined;
  readonly conditions: Conditions;
  readonly groups: Groups;
  named(kind: SheetKind, system: string | undefined, name: string): readonly Sheet[];
  nearest(kind: SheetKind, system: string | undefined, name: string): string | undefined;
  /** Pass only a sheet that `named` returned, since that call is what records the dependency. */
  result(sheet: Sheet): CheckResult;
  rules(system: string): Ruleset;
  /** Whether a fault in `paravent.yaml` cost this game a house rule, so that its sheets cannot be fully checked. */
  lacksHouseRules(system: string): boolean;
  /** The names of the traits of all the game's characters, by key. */
  traits(system: string): ReadonlyMap<string, string>;
  /** The same for their counters, by normalized name. */
  counters(system: string): ReadonlyMap<string, string>;
  characterSource(system: string): CharacterSource;
  /** Makes the check run again after any change to a sheet. */
  watchEverything(): void;
}
