import { describeResult } from '../../engine/dice/breakdown';
import type { CharacterSource, Offer } from '../../engine/fight/command';
import { commandsOf, offers } from '../../engine/fight/decide';
import { fighterAt, outcomeOf, present, type Fight, type FighterId } from '../../engine/fight/fight';
import { translate, t } from '../../text/translate';
import type { JournalEntry } from '../journal/entry';
import type { Journal } from '../journal/journal';
import type { SaveState } from '../saving/files';
import { describeChanges } from './changes';
import { drawingOf } from './drawing';
import { boardOf, type BoardView } from './fighters';

/** What the host knows of a fight beyond its journal. */
export interface FightSetting {
  /** Goes up with each change to the journal. */
  readonly revision: number;
  readonly save: SaveState;
  readonly notices: readonly string[];
  readonly playersSide: string;
}

/** A roll of the last command, which the game master may overrule. */
export interface LastRoll {
  readonly text: string;
  readonly total: number;
  readonly success: boolean | null;
  readonly overruled: boolean;
}

export interface FightView extends BoardView, FightSetting {
  readonly title: string;
  /** Empty until the first turn. */
  readonly heading: string;
  readonly prompt: string;
  readonly over: boolean;
  /** All but the game master's commands, which `handOf` gives. */
  readonly offers: readonly Offer[];
  /** The commands that have a forecast. */
  readonly forecast: readonly string[];
  /** The names of the commands that undo and redo would act on. */
  readonly undo: string | null;
  readonly redo: string | null;
  readonly step: number;
  readonly steps: number;
  readonly lastRolls: readonly LastRoll[];
  /** Says which sheets and house rules are no longer those that the fight plays with. */
  readonly changes: string | null;
}

export function headingOf({ rules, turn }: Fight): string {
  return turn === 0 ? '' : translate(rules.system.fight.clock.heading, { turn });
}

export function endingOf(winner: string | null): string {
  return winner === null
    ? t('The fight is over. Nobody is left standing.')
    : t('The fight is over. Winner: {side}.', { side: winner });
}

function commandName({ rules }: Fight, entry: JournalEntry | undefined): string | null {
  if (!entry) return null;
  if (entry.overrides) return t('Override');
  return translate(commandsOf(rules.system.fight).get(entry.command.do)?.label ?? entry.command.do);
}

function lastRollsOf({ fight, lastRolls }: Journal): LastRoll[] {
  return lastRolls.map(({ by, label, roll }) => ({
    text: t('{by}, {label}: {result}', {
      by: fighterAt(fight, by).name,
      label: translate(label),
      result: describeResult(roll),
    }),
    total: roll.total,
    success: roll.success,
    overruled: roll.overruled !== undefined,
  }));
}

export function fightView(journal: Journal, source: CharacterSource | undefined, setting: FightSetting): FightView {
  const { fight, entries, undone } = journal;
  const fighters = present(fight);
  const drawing = drawingOf(fight);
  const outcome = outcomeOf(fight);
  return {
    ...setting,
    ...boardOf(fight, fighters, (fighter) => ({ details: drawing.details(fighter) })),
    title: journal.opening.title,
    heading: headingOf(fight),
    prompt: outcome ? endingOf(outcome.winner) : fight.rules.system.fight.prompt(fight),
    over: outcome !== undefined,
    offers: drawing.offers(),
    forecast: Object.keys(fight.rules.system.fight.forecasts.outlooks),
    undo: commandName(fight, entries.at(-1)),
    redo: commandName(fight, undone[0]),
    step: entries.length,
    steps: entries.length + undone.length,
    lastRolls: lastRollsOf(journal),
    changes: describeChanges(fight, source),
  };
}

/** The game master's commands on one fighter, and those on the table. The most used come first. */
export function gmOffers(fight: Fight, source: CharacterSource | undefined, fighter: FighterId): Offer[] {
  const rare = ({ command }: Offer): number => Number(command.do !== 'damage' && command.do !== 'heal');
  return offers(fight, { tiers: ['gm'], fighter, source }).sort((one, other) => rare(one) - rare(other));
}
