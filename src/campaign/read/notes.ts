import type { Range } from '../ranges';

export interface Excerpt {
  readonly text: string;
  readonly range: Range;
}

/** `roll: Aethys: Intelligence vs 15` or `roll: 2d6-1`, between backticks in a Markdown note. */
export interface NoteRoll {
  /** With its backticks. */
  readonly range: Range;
  /** What follows `roll:`, and its offset in the note. */
  readonly body: string;
  readonly bodyStart: number;
}

/** Who rolls, and what. Free dice have no name. */
export interface NoteReading {
  readonly name?: Excerpt;
  readonly expression: Excerpt;
}

const MOST_COLONS_IN_NAME = 8;

function excerpt(written: string, offset: number): Excerpt {
  const text = written.trim();
  const start = offset + written.length - written.trimStart().length;
  return { text: text.normalize('NFC'), range: { start, end: start + text.length } };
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
  return { name: nameBefore(colon), expression: excerpt(body.slice(colon + 1), bodyStart + colon + 1) };
}

function rollsInLine(line: string, offset: number): NoteRoll[] {
  const rolls: NoteRoll[] = [];
  const runs = Array.from(line.matchAll(/`+/g));
  const lastOfLength = new Map(runs.map((run) => [run[0], run]));
  let opening: (typeof runs)[number] | undefined;
  for (const run of runs) {
    if (!opening) {
      if (lastOfLength.get(run[0]) !== run && line[run.index - 1] !== '\\') opening = run;
      continue;
    }
    if (run[0] !== opening[0]) continue;
    const from = opening.index + opening[0].length;
    const head = /^\s?roll\s?:/i.exec(line.slice(from, run.index))?.[0];
    if (head !== undefined) {
      rolls.push({
        range: { start: offset + opening.index, end: offset + run.index + run[0].length },
        body: line.slice(from + head.length, run.index),
        bodyStart: offset + from + head.length,
      });
    }
    opening = undefined;
  }
  return rolls;
}

/** Fenced code blocks are left alone: they show the syntax, and roll nothing. */
export function rollsInNotes(text: string): NoteRoll[] {
  if (!/`\s?roll\s?:/i.test(text)) return [];
  let fence: string | undefined;
  return Array.from(text.matchAll(/[^\r\n]+/g)).flatMap(({ 0: line, index }) => {
    const marks = /^[\s>]*(`{3,}(?!.*`)|~{3,})/.exec(line)?.[1];
    if (marks === undefined) return fence === undefined ? rollsInLine(line, index) : [];
    if (fence === undefined) fence = marks;
    else if (marks.startsWith(fence)) fence = undefined;
    return [];
  });
}
