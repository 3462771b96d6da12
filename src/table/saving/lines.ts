import { LIMITS } from '../../engine/limits';
import { Refusal } from '../../engine/refusal';
import { t } from '../../text/translate';

/** The version of every file that Paravent saves. See docs/fight-format.md before changing it. */
export const FORMAT = 1;
const LINE_FEED = 10;
const CONFLICT_MARKER = /^(?:<{7}|={7}|>{7}|\|{7})(?:\s|$)/;

const encoder = new TextEncoder();

export type SavedKind = 'fight' | 'rolls' | 'tasks';

/** A saved file that this version cannot use, and so never writes to. */
export class Unreadable extends Refusal {
  constructor(
    message: string,
    /** From 1. */
    readonly line = 1,
  ) {
    super(message);
  }
}

export function damaged(line: number): Unreadable {
  const message = t('Line {line} is damaged. Restore the file from git or a backup, or delete from that line on.', {
    line,
  });
  return new Unreadable(message, line);
}

export interface SavedLine {
  /** From 1. */
  readonly number: number;
  readonly text: string;
  readonly value: unknown;
}

export interface SavedLines {
  readonly header: SavedLine;
  readonly lines: readonly SavedLine[];
  /** The last line was cut short by an interrupted write, and is left out. */
  readonly torn: boolean;
}

/** `undefined` stands for a line that is not UTF-8. */
function split(bytes: Uint8Array): (string | undefined)[] {
  const decoder = new TextDecoder('utf-8', { fatal: true });
  const texts: (string | undefined)[] = [];
  for (let start = 0; start <= bytes.length;) {
    const found = bytes.indexOf(LINE_FEED, start);
    const end = found < 0 ? bytes.length : found;
    try {
      texts.push(start === end ? '' : decoder.decode(bytes.subarray(start, end)).trim());
    } catch {
      return found < 0 ? [...texts, undefined] : [...texts, undefined, ''];
    }
    start = end + 1;
  }
  return texts;
}

function parse(text: string | undefined): unknown {
  try {
    return JSON.parse(text ?? '');
  } catch {
    return undefined;
  }
}

function assertHeader(header: unknown, kind: SavedKind): void {
  const { paravent, format } = { ...(header as Record<string, unknown> | undefined) };
  if (paravent !== kind || typeof format !== 'number' || format < FORMAT)
    throw new Unreadable(t('This file is empty, or its first line is not one that Paravent wrote.'));
  if (format > FORMAT) {
    throw new Unreadable(
      t('A newer Paravent saved this file, in format {format}. Update Paravent to open it.', { format }),
    );
  }
}

/** Reads JSON Lines under a header. Throws `Unreadable`. A byte-order mark, CRLF and blank lines do no harm. */
export function readLines(bytes: Uint8Array, kind: SavedKind): SavedLines {
  if (bytes.length > LIMITS.savedMegabytes * 2 ** 20)
    throw new Unreadable(
      t('This file is larger than {limit} MB, the most for a saved file.', { limit: LIMITS.savedMegabytes }),
    );
  const texts = split(bytes);
  const marker = texts.findIndex((text) => CONFLICT_MARKER.test(text ?? '')) + 1;
  if (marker > 0) {
    throw new Unreadable(
      t('Line {line} is a merge conflict marker. Keep one side whole, then open the file again.', { line: marker }),
      marker,
    );
  }
  const header = { number: 1, text: texts[0] ?? '', value: parse(texts[0]) };
  assertHeader(header.value, kind);
  const lines: SavedLine[] = [];
  for (const [index, text] of texts.entries()) {
    if (index === 0 || text === '') continue;
    const value = parse(text);
    if (text !== undefined && value !== undefined) lines.push({ number: index + 1, text, value });
    // Every whole line ends with a line feed, so only an unfinished one can be last.
    else if (index === texts.length - 1) return { header, lines, torn: true };
    else throw damaged(index + 1);
  }
  return { header, lines, torn: false };
}

export function encodeLine(text: string): Uint8Array {
  return encoder.encode(`${text}\n`);
}

export function joinLines(lines: readonly Uint8Array[]): Uint8Array {
  const bytes = new Uint8Array(lines.reduce((size, { length }) => size + length, 0));
  let offset = 0;
  for (const line of lines) {
    bytes.set(line, offset);
    offset += line.length;
  }
  return bytes;
}
