import type { FightEvent } from '../../engine/fight/events';
import { happens, type SeenEntry } from '../viewer/seen-log';

export const FIGHT_PARTS = ['action', 'turn', 'fight', 'recap'] as const;
export type FightPart = (typeof FIGHT_PARTS)[number];

/** A part that is told command by command. `after` leaves out that many of the commands in force. */
export type Excerpt = Exclude<FightPart, 'recap'> | { readonly after: number };

/** From the command that began it, through its answers and what the game master did after them. */
function lastAction(log: readonly SeenEntry[]): FightEvent[][] {
  const first = log.findLastIndex(({ opensAction }) => opensAction);
  // Before any action, the fighters' arrival is told only if nothing else has happened.
  return log.slice(first < 0 ? Math.min(1, log.length - 1) : first).map(({ events }) => events.filter(happens));
}

/** The last turn in which something happened: a command often ends one turn and opens the next. */
function lastTurn(log: readonly SeenEntry[]): FightEvent[][] {
  const all = log.flatMap(({ events }) => events);
  const end = all.findLastIndex(happens);
  const start = all.findLastIndex(({ type }, index) => index < end && type === 'turn');
  const kept = new Set(all.slice(Math.max(0, start), end + 1));
  return log.map(({ events }) => events.filter((event) => kept.has(event)));
}

/** The events of a part of the log, command by command. */
export function excerpt(log: readonly SeenEntry[], part: Excerpt): (readonly FightEvent[])[] {
  if (typeof part === 'object') return log.filter(({ step }) => step > part.after).map(({ events }) => events);
  if (part === 'fight') return log.map(({ events }) => events);
  return part === 'turn' ? lastTurn(log) : lastAction(log);
}
