import type { Campaign } from '../../campaign/campaign';
import type { Library } from '../../campaign/library';
import type { TextEdit } from '../../campaign/ranges';
import type { Sheet } from '../../campaign/sheet';
import type { FileEdit, SourceFile } from '../../campaign/source-file';
import type { Dice } from '../../engine/dice/dice';
import type { Plan, SheetChange } from '../apply/plan';
import type { Requests } from '../protocol/requests';
import type { Files } from '../saving/files';
import type { Workers } from '../simulator/pool';

/** Small values that outlive a reload. What `update` sets, `get` gives at once. */
export interface Memory {
  get(key: string): unknown;
  update(key: string, value: unknown): unknown;
}

interface Clock {
  now(): Date;
  wait(milliseconds: number): Promise<void>;
}

export interface UserSettings {
  realDice(): boolean;
  setRealDice(on: boolean): Promise<void>;
  /** Real dice are thrown for player characters alone. */
  playersDiceOnly(): boolean;
  setPlayersDiceOnly(on: boolean): Promise<void>;
  /** `paravent.fights.location` and `paravent.fights.folder`, as the user wrote them. */
  saving(root: string): { readonly location: unknown; readonly folder: unknown };
}

export interface PromptOption<Value> {
  readonly value: Value;
  readonly label: string;
  readonly description?: string;
  readonly detail?: string;
}

export interface Question<Value> {
  readonly title?: string;
  readonly prompt: string;
  readonly options: readonly PromptOption<Value>[];
  /** The value to open on, so that Enter repeats the last answer. */
  readonly last?: unknown;
  /** Makes an option of what the user types. */
  readonly typed?: (text: string) => PromptOption<Value> | undefined;
}

interface TextQuestion {
  readonly title: string;
  readonly prompt: string;
  readonly value?: string;
  /** It stays open when the user clicks elsewhere. */
  readonly sticky?: boolean;
  /** Says what is wrong with a text, if anything is. */
  readonly problem: (text: string) => string | undefined;
}

/** What the session tells and asks the game master outside the panel. `undefined` means that they gave up. */
export interface Prompts {
  /** Resolves to whether `button` was clicked. */
  notify(tone: 'info' | 'warning' | 'error', text: string, button?: string): Promise<boolean>;
  confirm(question: string, button: string): Promise<boolean>;
  choose<Value>(question: Question<Value>): Promise<PromptOption<Value> | undefined>;
  askText(question: TextQuestion): Promise<string | undefined>;
  /** Shows what would be written, and gives the changes that the user leaves ticked. */
  chooseChanges(title: string, plan: Plan): Promise<readonly SheetChange[]>;
}

/** After `stale`, a file had changed. After `declined`, the user kept one misread. Either way nothing was written. */
export type EditOutcome = 'written' | 'stale' | 'declined';

/** Where the game master's sheets are open. */
export interface Editor {
  /** It writes straight to the disk, so nothing takes a change back. */
  readonly hasNoUndo?: true;
  /** In the order of their tabs. */
  openFiles(): SourceFile[];
  activeFile(): SourceFile | undefined;
  reveal(path: string, line: number): Promise<void>;
  run(command: Requests['run']['command']): Promise<void>;
  /** Makes the edits of all the files as one. */
  write(edits: ReadonlyMap<SourceFile, readonly TextEdit[]>): Promise<EditOutcome>;
  /** As `write`, but it takes no focus and opens no tab. An open file is left for the user to save. */
  edit(edits: ReadonlyMap<SourceFile, readonly TextEdit[]>): Promise<EditOutcome>;
  /** Saves a file of the library, if the editor holds an unsaved text of it. */
  save(path: string): Promise<void>;
  copy(text: string): Promise<void>;
  /** Asks where to save a page, and proposes `path`. */
  savePage(path: string, html: string): Promise<void>;
}

/** All that a session needs from outside. */
export interface SessionHost {
  readonly library: Library;
  /** Resolves once the library holds every change known so far. */
  settled(): Promise<void>;
  /** Files that can be written under these folders alone. */
  files(writable: readonly string[]): Files;
  /** A folder outside every campaign, for what the players must not read. */
  readonly storageFolder: string;
  readonly memory: Memory;
  readonly settings: UserSettings;
  dice(): Dice;
  readonly clock: Clock;
  readonly prompts: Prompts;
  readonly editor: Editor;
  /** Plans a sheet's new name wherever it is used, with what the user must agree to first. Throws a `Refusal`. */
  readonly renaming: (
    campaign: Campaign,
    sheet: Sheet,
    name: string,
  ) => { readonly changes: readonly FileEdit[]; readonly warnings: readonly string[] };
  readonly workers: Workers;
  /** Hears of the faults that are Paravent's own. */
  report(error: unknown): void;
}
