import { applyTo, draftOf } from '../../engine/fight/apply';
import { emptyFight } from '../../engine/fight/fight';
import type { Line } from '../../engine/fight/narrate';
import type { Ruleset } from '../../engine/ruleset';
import type { Passage } from '../journal/log';

export const FIGHT_PARTS = ['action', 'turn', 'fight'] as const;
export type FightPart = (typeof FIGHT_PARTS)[number];

function tells({ kind }: Line): boolean {
  return kind !== 'turn';
}

/** An action runs from the command that began it through the answers that it waited for. */
function lastAction(rules: Ruleset, log: readonly Passage[]): Line[][] {
  const draft = draftOf(emptyFight(rules));
  const last = log.findLastIndex(({ lines }) => lines.some(tells));
  let first = 0;
  for (const [index, { entry }] of log.slice(0, Math.max(0, last)).entries()) {
    for (const event of entry.events) applyTo(draft, event);
    if (!rules.system.fight.isPending(draft)) first = index + 1;
  }
  return log.slice(first, last + 1).map(({ lines }) => lines.filter(tells));
}

/** The last turn in which something happened: a command often ends one turn and opens the next. */
function lastTurn(log: readonly Passage[]): Line[][] {
  const all = log.flatMap(({ lines }) => lines);
  const end = all.findLastIndex(tells);
  const start = all.findLastIndex((line, index) => index < end && !tells(line));
  const kept = new Set(all.slice(Math.max(0, start), end + 1));
  return log.map(({ lines }) => lines.filter((line) => kept.has(line)));
}

/** The lines of a part of the log, command by command. */
export function excerpt(rules: Ruleset, log: readonly Passage[], scope: FightPart): (readonly Line[])[] {
  if (scope === 'fight') return log.map(({ lines }) => lines);
  return scope === 'turn' ? lastTurn(log) : lastAction(rules, log);
}
