import type { FightEvent } from '../../engine/fight/events';
import type { Fight } from '../../engine/fight/fight';
import { narrate, type Line } from '../../engine/fight/narrate';
import type { Projection } from '../viewer/projection';
import type { SeenEntry } from '../viewer/seen-log';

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

export function logLine({ kind, text, breakdown, roll, defaults, secret }: Line): LogLine {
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

export function logEntry(fight: Fight, { events, secret }: SeenEntry): LogEntry {
  return narrate(fight, events).map((line) => logLine(secret && line.kind !== 'turn' ? { ...line, secret } : line));
}

/** One client's place in the log. Only the tail that differs is worded and sent, however long the fight is. */
export class LogFeed {
  private sent: readonly (readonly FightEvent[])[] = [];
  /** The name of each fighter in the lines that were sent. */
  private names: readonly string[] = [];

  /** With no fight, it empties the log. */
  patch(seen: Projection | undefined): LogPatch {
    const names = seen?.fight.fighters.map(({ name }) => name) ?? [];
    const log = seen?.log ?? [];
    // A fighter who joins, or whose joining is undone, changes no line about the others.
    const sameNames = this.names.every((name, id) => name === (names[id] ?? name));
    let keep = 0;
    while (sameNames && keep < log.length && this.sent[keep] === log[keep]?.events) keep++;
    [this.sent, this.names] = [log.map(({ events }) => events), names];
    return { keep, entries: seen ? log.slice(keep).map((entry) => logEntry(seen.fight, entry)) : [] };
  }
}
