import type { Range } from '../ranges';
import { codeSpans, spansByLine } from './code-spans';

export interface Excerpt {
  readonly text: string;
  readonly range: Range;
}

/** `roll: Aethys: Intelligence vs 15` or `roll: 2d6-1`, between backticks in a Markdown note. */
export interface NoteRoll {
  /** With its backticks. */
  readonly range: Range;
  /** What follows `roll:`, with spaces for the `>` of a quote, and its offset in the note. */
  readonly body: string;
  readonly bodyStart: number;
  /** Reading line by line misses it. Notes that hold one have passed as valid, so its faults are only warnings. */
  readonly lenient: boolean;
}

/** Who rolls, and what. Free dice have no name. */
export interface NoteReading {
  readonly name?: Excerpt;
  readonly expression: Excerpt;
}

const OPENING = /`[\s>]*roll[\s>]*:/i;
const MOST_COLONS_IN_NAME = 8;

function excerpt(written: string, offset: number): Excerpt {
  const text = written.trim();
  const start = offset + written.length - written.trimStart().length;
  const oneLine = text.replace(/\s+/g, (blank) => (/[\r\n]/.test(blank) ? ' ' : blank));
  return { text: oneLine.normalize('NFC'), range: { start, end: start + text.length } };
}

/**
 * Both a name and a roll may hold a colon, as in `Ana: Art: Chant`. The name is the longest that `isName` accepts,
 * or else the shortest.
 */
export function readNoteRoll({ body, bodyStart }: NoteRoll, isName: (name: string) => boolean): NoteReading {
  const last = body.lastIndexOf(':');
  if (last < 0) return { expression: excerpt(body, bodyStart) };
  const colons = [body.indexOf(':')];
  for (let colon = body.indexOf(':'); colon < last; colons.push(colon))
    colon = colons.length < MOST_COLONS_IN_NAME ? body.indexOf(':', colon + 1) : last;
  const nameBefore = (colon: number): Excerpt => excerpt(body.slice(0, colon), bodyStart);
  const colon = colons.findLast((at, index) => index === 0 || isName(nameBefore(at).text)) ?? last;
  const name = nameBefore(colon);
  // In `1d20 # guet: nuit`, the colon is part of the label.
  if (name.text.includes('#') && !isName(name.text) && /^[^#]*d[\d%f]/i.test(name.text))
    return { expression: excerpt(body, bodyStart) };
  return { name, expression: excerpt(body.slice(colon + 1), bodyStart + colon + 1) };
}

function rollIn(text: string, range: Range, byLine: ReadonlyMap<number, number>): NoteRoll | [] {
  const span = text.slice(range.start, range.end);
  const blanked = span.replace(/(?<=[\r\n])[ \t>]+/g, (marks) => ' '.repeat(marks.length));
  const [head, marks = ''] = /^(`+)\s*roll\s*:/i.exec(blanked) ?? [];
  if (head === undefined) return [];
  const lenient = byLine.get(range.start) !== range.end || /\s\s/.test(head);
  return { range, body: blanked.slice(head.length, -marks.length), bodyStart: range.start + head.length, lenient };
}

/** Only code spans are rolls. Code blocks and HTML, comments included, roll nothing. */
export function rollsInNotes(text: string): NoteRoll[] {
  if (!OPENING.test(text)) return [];
  const rough = spansByLine(text);
  const byLine = new Map(rough.map(({ start, end }) => [start, end]));
  return (codeSpans(text, OPENING) ?? rough).flatMap((span) => rollIn(text, span, byLine));
}
