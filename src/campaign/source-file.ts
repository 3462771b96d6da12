import { inOwnLanguage } from '../text/translate';
import type { Encoding } from './encoding';
import type { WrittenValue } from './fields';
import type { FileKind } from './file-kind';
import type { Finding } from './findings';
import { USUAL_GAMES, type DefinedGame, type Games } from './games';
import { lastAtOrBefore, lineStarts, type Position, type TextEdit } from './ranges';
import { readFile, type Content, type Reading } from './read/file';
import type { NoteRoll } from './read/notes';
import type { Settings } from './read/settings';
import type { RandomTable } from './read/tables';
import type { Sheet } from './sheet';

export type { NoteRoll };

export interface FileContent extends Content {
  readonly encoding: Encoding;
}

/** Edits, with the version of the file that they were planned on. */
export interface FileEdit {
  readonly file: SourceFile;
  readonly edits: readonly TextEdit[];
}

/**
 * Git decides which files are checked, but a broad reading of the `.gitignore` files decides which may hold an error or
 * be needed by a sheet. So what differs from one clone to the next, such as the index, never fails a campaign.
 *
 * - `checked`: both keep the file.
 * - `unchecked`: only git ignores it. It gets no finding, and its sheets can still be named.
 * - `lenient`: only git keeps it. Its errors are shown as warnings.
 *
 * Of two sheets with one name, the first in this order is the one that is meant.
 */
export const INCLUSIONS = ['checked', 'unchecked', 'lenient'] as const;
export type Inclusion = (typeof INCLUSIONS)[number];

/** Positions weigh many times what the text does, so only the files that were asked for last keep theirs. */
const recentFields = new Map<SourceFile, readonly WrittenValue[]>();
const RECENT_FILES = 16;
/** A text this long keeps its positions from the first reading, to spare a second. */
const COSTLY_TO_READ = 50_000;

const NONE: readonly never[] = [];

/** One version of one file, read. It never changes: an edit makes another. */
export class SourceFile {
  readonly sheets: readonly Sheet[];
  /** The rolls of a Markdown note. */
  readonly rolls: readonly NoteRoll[];
  readonly tables: readonly RandomTable[];
  /** What a `paravent.yaml` sets. */
  readonly settings?: Settings;
  /** What a game file defines. */
  readonly game?: DefinedGame;
  /** The faults that belong to no sheet. `Library.findings` gives them all. */
  readonly findings: readonly Finding[];
  private lines?: number[];

  constructor(
    readonly path: string,
    readonly kind: FileKind,
    readonly content: FileContent,
    readonly defaultSystem?: string | null,
    readonly inclusion: Inclusion = 'checked',
    /** Its campaign's, when it was read. */
    readonly games: Games = USUAL_GAMES,
  ) {
    const { sheets = NONE, rolls = NONE, tables = NONE, settings, game, findings, roots } = this.read();
    if (roots && this.text.length > COSTLY_TO_READ) this.remember(roots);
    this.rolls = rolls;
    this.tables = tables;
    this.settings = settings;
    this.game = game;
    this.findings = findings;
    this.sheets = sheets.map(({ root, ...sheet }, index) => ({ file: this, index, ...sheet }));
  }

  get text(): string {
    return this.content.text;
  }

  /** How the file on disk was decoded, and so how to write it back. */
  get encoding(): Encoding {
    return this.content.encoding;
  }

  /** The same file with another text, or read for other games. */
  withText(text: string, games = this.games): SourceFile {
    return new SourceFile(this.path, this.kind, { ...this.content, text }, this.defaultSystem, this.inclusion, games);
  }

  /** The values of each sheet, or of the settings, with their places. */
  fields(): readonly WrittenValue[] {
    return this.remember(recentFields.get(this) ?? this.read().roots ?? NONE);
  }

  positionAt(offset: number): Position {
    const starts = (this.lines ??= lineStarts(this.text));
    const index = lastAtOrBefore(starts, offset);
    return { line: index + 1, column: offset - (starts[index] ?? 0) + 1 };
  }

  private remember(roots: readonly WrittenValue[]): readonly WrittenValue[] {
    recentFields.delete(this);
    recentFields.set(this, roots);
    if (recentFields.size > RECENT_FILES) recentFields.delete(recentFields.keys().next().value ?? this);
    return roots;
  }

  private read(): Reading {
    const { path, kind, content, defaultSystem, games } = this;
    return inOwnLanguage(() => readFile(path, kind, content, { defaultSystem, games }));
  }
}
