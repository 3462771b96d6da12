import type { Line } from '../../engine/fight/narrate';
import type { Passage } from '../journal/log';

export interface LogLine {
  readonly kind: Line['kind'];
  readonly text: string;
  readonly breakdown?: string;
  /** On a roll that has a difficulty. */
  readonly success?: boolean;
  /** The house rules behind it that are Paravent's defaults. */
  readonly defaults?: readonly string[];
  readonly secret?: true;
}

/** The lines of one command. */
export type LogEntry = readonly LogLine[];

/** The webview keeps its first `keep` entries and puts `entries` after them. */
export interface LogPatch {
  readonly keep: number;
  readonly entries: readonly LogEntry[];
}

export function logLine({ kind, text, breakdown, roll, defaults, secret }: Omit<Line, 'about'>): LogLine {
  const success = roll?.botch ? false : (roll?.success ?? undefined);
  return {
    kind,
    text,
    ...(breakdown !== undefined && { breakdown }),
    ...(success !== undefined && { success }),
    ...(defaults.length > 0 && { defaults }),
    ...(secret && { secret }),
  };
}

function logEntry({ entry, lines }: Passage): LogEntry {
  return lines.map((line) => logLine('secret' in entry && line.kind !== 'turn' ? { ...line, secret: true } : line));
}

/** Only the tail that differs is sent, so a command costs the same in a long fight as in a short one. */
export function logPatch(sent: readonly Passage[], now: readonly Passage[]): LogPatch {
  let keep = 0;
  while (keep < now.length && sent[keep]?.lines === now[keep]?.lines) keep++;
  return { keep, entries: now.slice(keep).map(logEntry) };
}
