import { emptyFight } from '../../engine/fight/fight';
import type { GameSystem } from '../../engine/system';
import { carried, type CarriedGame } from '../../engine/systems';
import { isFightEntry, isFightHeader } from '../../generated/saved';
import type { EncounterSheet } from '../../generated/sheets/common';
import { t } from '../../text/translate';
import type { Applied } from '../apply/after-fight';
import { entryLine, fightAfter, type JournalEntry } from '../journal/entry';
import { Journal } from '../journal/journal';
import { firstUnsound, soundGame, soundRules } from '../journal/soundness';
import { damaged, encodeLine, FORMAT, joinLines, readLines, Unreadable, type SavedLine } from './lines';
import { withSecretsMarked } from './released-secrets';

export const FIGHT_SUFFIX = '.fight.jsonl';
/** The entries under this line were undone. A file cut short anywhere is still a true start of the fight. */
const UNDONE = JSON.stringify({ undone: true });

/** What an encounter says beside who fights. */
export type EncounterNotes = Pick<EncounterSheet, 'description' | 'notes' | 'secrets' | 'xp'>;

/** What the table keeps with a fight, and undo leaves alone. */
export interface FightMarks {
  /** As it was when the fight began. */
  readonly encounter?: EncounterNotes;
  /** The automatic fighters wait. */
  readonly paused?: boolean;
  /** How many of the entries in force the last copy for the players went up to. */
  readonly copied?: number;
  /** The characters who were given their experience. */
  readonly awarded?: readonly string[];
}

interface Header extends FightMarks, CarriedGame {
  readonly title: string;
  readonly started: string;
  readonly houseRules: object;
  readonly applied?: readonly Applied[];
}

export interface FightFile {
  readonly journal: Journal;
  /** An ISO 8601 time. */
  readonly started: string;
  /** What “Apply to Sheets” last wrote for each fighter. */
  readonly applied?: readonly Applied[];
  readonly marks?: FightMarks;
}

export function isFightFile(path: string): boolean {
  return path.toLowerCase().endsWith(FIGHT_SUFFIX);
}

export function writeFight({ journal, started, applied, marks }: FightFile): Uint8Array {
  const { opening, entries, undone } = journal;
  const { system, houseRules } = opening.rules;
  const header: Header = { ...carried(system), title: opening.title, started, houseRules, applied, ...marks };
  const lines = [...entries, ...undone].map((entry, index) => entryLine(entry, index + 1));
  if (undone.length > 0) lines.splice(entries.length, 0, encodeLine(UNDONE));
  return joinLines([
    encodeLine(JSON.stringify({ paravent: 'fight', format: FORMAT, ...header })),
    entryLine(opening, 0),
    ...lines,
  ]);
}

function systemOf(header: Header): GameSystem {
  const { system: id, game } = header;
  const system = soundGame(header);
  if (system) return system;
  if (game) throw damaged(1);
  throw new Unreadable(t('This version of Paravent has no game “{id}”. Update Paravent to open this fight.', { id }));
}

/** Entries are numbered, so that a line that a merge lost, doubled or moved does not go unseen. */
function readEntry({ number, value }: SavedLine, expected: number): JournalEntry {
  if (!isFightEntry(value)) throw damaged(number);
  const { n, ...entry } = value as JournalEntry & { n: number };
  if (n !== expected || (entry.overrides && n < 2)) throw damaged(number);
  return entry;
}

/** Trusts nothing in the file, and throws `Unreadable` with the line at fault. */
export function readFight(bytes: Uint8Array): FightFile & { readonly torn: boolean } {
  const { header, lines: all, torn } = readLines(bytes, 'fight');
  if (!isFightHeader(header.value)) throw damaged(1);
  const written = header.value as Header;
  const rules = soundRules(systemOf(written), written.houseRules);
  if (!rules) throw damaged(1);

  const mark = all.findIndex(({ text }, index) => index > 0 && text.replaceAll(' ', '') === UNDONE);
  const lines = all.filter((_, index) => index !== mark);
  const read = lines.map(readEntry);
  const [start, ...entries] = read;
  if (!start) throw damaged(2);
  const unsound = firstUnsound(emptyFight(rules), read);
  if (unsound !== undefined) throw damaged(lines[unsound]?.number ?? 2);

  const played = mark < 0 ? entries.length : mark - 1;
  const opening = { title: written.title, rules, events: start.events };
  const marked = withSecretsMarked(fightAfter(opening, []), entries);
  [opening, ...marked].forEach((entry, n) => entryLine(entry, n, lines[n]?.text));
  const { started, applied, encounter, paused, copied, awarded } = written;
  const marks = { encounter, paused, copied, awarded };
  return { journal: new Journal(opening, marked, played), started, applied, marks, torn };
}
