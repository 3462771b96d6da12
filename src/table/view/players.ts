import { outcomeOf, present, type Fight, type Fighter } from '../../engine/fight/fight';
import type { Line } from '../../engine/fight/narrate';
import type { Task } from '../../engine/tasks';
import { t } from '../../text/translate';
import type { Journal } from '../journal/journal';
import { logOf } from '../journal/log';
import { discretion } from './discretion';
import { drawingOf } from './drawing';
import { endingOf, headingOf } from './fight';
import { boardOf, roughStateOf, type BoardView, type FighterDetails } from './fighters';
import { logLine, type LogEntry } from './log';
import type { RollView } from './rolls';
import { playersTaskView, taskView, type TaskView } from './task';

/** It has no title, since the title may name a hidden fighter. */
export interface PlayersFight extends BoardView {
  readonly heading: string;
  readonly prompt: string;
}

/** Built up from what the players may know, never cut down from the game master's view. */
export interface PlayersView {
  readonly fight: PlayersFight | null;
  /** The end of the fight's log or, between fights, of the rolls. */
  readonly log: readonly LogEntry[];
  readonly tasks: readonly TaskView[];
}

const MOST_ENTRIES = 40;

/** The first side that began in sight. Hiding a fighter later must not hand the players another side's gauges. */
export function usualPlayersSide({ opening }: Journal): string {
  const joined = opening.events.flatMap((event) => (event.type === 'joined' ? [event.fighter] : []));
  return joined.find(({ hidden }) => !hidden)?.side ?? '';
}

function promptFor(fight: Fight, shown: readonly Fighter[]): string {
  const outcome = outcomeOf(fight);
  if (outcome)
    return shown.some(({ side }) => side === outcome.winner) ? endingOf(outcome.winner) : t('The fight is over.');
  const awaited = fight.rules.system.fight.waitingFor(fight);
  return awaited && !awaited.hidden
    ? t('Waiting for {name}.', { name: awaited.name })
    : t('Waiting for the game master.');
}

type Discreet = ReturnType<typeof discretion>;

function ownDetails(fight: Fight, fighter: Fighter, discreet: Discreet): FighterDetails {
  const { gauges, track, effects, notes, tasks } = drawingOf(fight).details(fighter);
  const kept = <Item>(items: readonly Item[]): Item[] => items.filter((item) => discreet(JSON.stringify(item)));
  return { gauges, track, effects: kept(effects), notes: kept(notes), tasks: kept(tasks.map(playersTaskView)) };
}

function logFor(journal: Journal, side: string, discreet: Discreet): LogEntry[] {
  const { fight } = journal;
  const isOwn = ({ about }: Line): boolean => about.every((id) => fight.fighters[id]?.side === side);
  const told = (lines: readonly Line[]): LogEntry =>
    lines
      // An opponent's gauges are not told, nor the terms of its rolls, which are its sheet.
      .filter((line) => line.kind !== 'gauge' || isOwn(line))
      .map((line) => {
        const { kind, text, breakdown, roll, secret } = line;
        return logLine({ kind, text, roll, secret, defaults: [], breakdown: isOwn(line) ? breakdown : undefined });
      })
      .filter(({ text, breakdown = '' }) => discreet(`${text} ${breakdown}`));
  return logOf(journal, 'players')
    .filter(({ lines }) => lines.length > 0)
    .slice(-MOST_ENTRIES)
    .map(({ lines }) => told(lines))
    .filter((lines) => lines.length > 0);
}

export function playersFightView(journal: Journal, side: string): PlayersView {
  const { fight } = journal;
  const discreet = discretion(fight);
  const shown = present(fight).filter(({ hidden }) => !hidden);
  const board = boardOf(fight, shown, (fighter) =>
    fighter.side === side ? { details: ownDetails(fight, fighter, discreet) } : { state: roughStateOf(fight, fighter) },
  );
  return {
    fight: { ...board, heading: headingOf(fight), prompt: promptFor(fight, shown) },
    log: logFor(journal, side, discreet),
    tasks: [],
  };
}

/** Between fights nobody has a side, so a roll shows its result and none of its terms. */
export function playersRestView(rolls: readonly RollView[], tasks: readonly Task[]): PlayersView {
  const open = rolls.filter(({ secret }) => !secret).slice(-MOST_ENTRIES);
  return {
    fight: null,
    log: open.map(({ lines }) => lines.map(({ kind, text, success }) => ({ kind, text, success }))),
    tasks: tasks.map(taskView).map(playersTaskView),
  };
}
