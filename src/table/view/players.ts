import { describeOpposition, describeRoll, type ToldRoll } from '../rolls/describe';
import type { Projection } from '../viewer/projection';
import type { SeenBetweenFights } from '../viewer/rolls';
import { boardView, type BoardView } from './board';
import { exchangesIn, logEntries, logLine, type LogEntry } from './log';
import type { PortraitSource } from './portrait';
import { Reused } from './reuse';
import { taskView, type TaskView } from './task';

export interface PlayersView {
  readonly fight: BoardView | null;
  /** The end of the fight's log or, between fights, of the rolls. */
  readonly log: readonly LogEntry[];
  readonly tasks: readonly TaskView[];
}

export const MOST_ENTRIES = 40;

const worded = new Reused<LogEntry[]>();

/** The marks on Paravent's defaults are left out: they need hovering, and nobody hovers over a shared screen. */
function unmarked(entry: LogEntry): LogEntry {
  return { ...entry, lines: entry.lines.map(({ defaults, ...line }) => line) };
}

export function playersFightView(seen: Projection, portraits?: PortraitSource): PlayersView {
  const { fight } = seen;
  const names = JSON.stringify(fight.fighters.map(({ name }) => name));
  const log = exchangesIn(seen.log)
    .slice(-MOST_ENTRIES)
    .flatMap((exchange) => {
      const commands = exchange.map(({ events }) => events);
      const make = (): LogEntry[] => logEntries(fight, exchange).map(unmarked);
      return worded.get(commands[0] ?? exchange, [fight.rules.system, names, ...commands], make);
    });
  return { fight: boardView(seen, portraits), log, tasks: [] };
}

function rollEntry({ rolls, opposition }: ToldRoll): LogEntry {
  const lines = rolls.map((made) =>
    logLine({ kind: 'roll', text: describeRoll(made).text, roll: made.roll, defaults: [] }),
  );
  return { lines: opposition ? [...lines, { kind: 'fact', text: describeOpposition(rolls, opposition) }] : lines };
}

export function betweenFightsView({ rolls, tasks }: SeenBetweenFights): PlayersView {
  return {
    fight: null,
    log: rolls.slice(-MOST_ENTRIES).map(rollEntry),
    tasks: tasks.map((task) => taskView(task, false)),
  };
}
