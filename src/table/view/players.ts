import { describeOpposition, describeRoll, type ToldRoll } from '../rolls/describe';
import type { Projection } from '../viewer/projection';
import type { SeenBetweenFights } from '../viewer/rolls';
import { boardView, type BoardView } from './board';
import { exchangesIn, logEntries, logLine, type LogEntry } from './log';
import type { PortraitSource } from './portrait';
import { taskView, type TaskView } from './task';

export interface PlayersView {
  readonly fight: BoardView | null;
  /** The end of the fight's log or, between fights, of the rolls. */
  readonly log: readonly LogEntry[];
  readonly tasks: readonly TaskView[];
}

export const MOST_ENTRIES = 40;

/** The marks on Paravent's defaults are left out: they need hovering, and nobody hovers over a shared screen. */
export function playersFightView(seen: Projection, portraits?: PortraitSource): PlayersView {
  const log = exchangesIn(seen.log)
    .slice(-MOST_ENTRIES)
    .flatMap((exchange) => logEntries(seen.fight, exchange))
    .map((entry) => ({ ...entry, lines: entry.lines.map(({ defaults, ...line }) => line) }));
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
