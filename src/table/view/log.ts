import type { FightEvent } from '../../engine/fight/events';
import type { Fight, FighterId } from '../../engine/fight/fight';
import { isTold, narrate, type Line } from '../../engine/fight/narrate';
import { markedSecret } from '../../engine/fight/secrets';
import type { Projection } from '../viewer/projection';
import type { SeenEntry } from '../viewer/seen-log';
import { inBrief } from './brief';

export interface LogLine {
  readonly kind: Line['kind'];
  readonly text: string;
  readonly breakdown?: string;
  /** On a roll that has a difficulty. */
  readonly success?: boolean;
  /** The house rules behind it that are Paravent's defaults. */
  readonly defaults?: readonly string[];
  readonly secret?: true;
  /** A player typed the faces of real dice. */
  readonly typed?: true;
}

/** An action with its answers, a command of the game master's, or the heading of a turn. */
export interface LogEntry {
  readonly lines: readonly LogLine[];
  /** The same in one line. Absent when `lines` is that short already. */
  readonly brief?: string;
  /** For the game master: nobody chose the command that began it. */
  readonly automatic?: true;
}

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
    ...(roll?.typed && { typed: true }),
  };
}

/** The commands of one exchange, or the same plain move made by one fighter after another. */
type Exchange = readonly SeenEntry[];

interface PlainMove {
  readonly by?: FighterId;
  /** Alike for moves that differ only by who makes them. */
  readonly gist: string;
}

/** The whole log is gone through after each move, so each command is looked at once. */
const plainMoves = new WeakMap<readonly FightEvent[], PlainMove | null>();

/** `null` unless the command comes down to one fact, as when a fighter moves or declares. */
function plainMoveOf({ events }: SeenEntry): PlainMove | null {
  let move = plainMoves.get(events);
  if (move === undefined) {
    const [first, second] = events.filter(isTold);
    move = first?.type === 'fact' && !second ? { by: first.by, gist: JSON.stringify({ ...first, by: null }) } : null;
    plainMoves.set(events, move);
  }
  return move;
}

function repeats(entry: SeenEntry, previous: SeenEntry | undefined): boolean {
  const move = plainMoveOf(entry);
  if (!move || !previous || previous.secret !== entry.secret || previous.automatic !== entry.automatic) return false;
  const earlier = plainMoveOf(previous);
  return earlier?.gist === move.gist && earlier.by !== move.by;
}

export function exchangesIn(log: readonly SeenEntry[]): Exchange[] {
  const exchanges: SeenEntry[][] = [];
  for (const entry of log) {
    const last = exchanges.at(-1);
    const goesOn = entry.answers ? last?.[0]?.opensAction || last?.[0]?.answers : repeats(entry, last?.at(-1));
    if (last && goesOn) last.push(entry);
    else exchanges.push([entry]);
  }
  return exchanges;
}

/** One entry, or several when time moves on in the middle of the exchange. */
export function logEntries(fight: Fight, exchange: Exchange): LogEntry[] {
  const told = exchange.flatMap(({ events, secret }) =>
    events.filter(isTold).map((event) => (secret ? markedSecret(event) : event)),
  );
  const passages: FightEvent[][] = [];
  for (const [index, event] of told.entries()) {
    if (index === 0 || event.type === 'turn' || told[index - 1]?.type === 'turn') passages.push([]);
    passages.at(-1)?.push(event);
  }
  return passages.map((events) => ({
    lines: narrate(fight, events).map(logLine),
    ...(events.length > 1 && { brief: inBrief(fight, events) }),
    ...(exchange[0]?.automatic && { automatic: true }),
  }));
}

function isSame(one: Exchange, other: Exchange | undefined): boolean {
  return one.length === other?.length && one.every(({ events }, index) => events === other[index]?.events);
}

/** One client's place in the log. Only the tail that differs is worded and sent, however long the fight is. */
export class LogFeed {
  /** Each exchange that was sent, with the number of entries up to its end. */
  private sent: { readonly exchange: Exchange; readonly end: number }[] = [];
  /** The name of each fighter in the lines that were sent. */
  private names: readonly string[] = [];

  /** With no fight, it empties the log. */
  patch(seen: Projection | undefined): LogPatch {
    const names = seen?.fight.fighters.map(({ name }) => name) ?? [];
    const exchanges = exchangesIn(seen?.log ?? []);
    // A fighter who joins, or whose joining is undone, changes no line about the others.
    const sameNames = this.names.every((name, id) => name === (names[id] ?? name));
    const changed = this.sent.findIndex(({ exchange }, index) => !sameNames || !isSame(exchange, exchanges[index]));
    if (changed >= 0) this.sent.length = changed;
    this.names = names;
    const keep = this.sent.at(-1)?.end ?? 0;
    const entries: LogEntry[] = [];
    for (const exchange of exchanges.slice(this.sent.length)) {
      if (seen) entries.push(...logEntries(seen.fight, exchange));
      this.sent.push({ exchange, end: keep + entries.length });
    }
    return { keep, entries };
  }
}
