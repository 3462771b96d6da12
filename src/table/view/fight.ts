import { describeResult } from '../../engine/dice/breakdown';
import type { CharacterSource, Offer } from '../../engine/fight/command';
import { commandsOf, offers } from '../../engine/fight/decide';
import { fighterAt, type Fight, type FighterId } from '../../engine/fight/fight';
import { checkedOffers } from '../../engine/odds/checked-offers';
import { translate, t } from '../../text/translate';
import { isPaidFor, type JournalEntry } from '../journal/entry';
import type { Journal } from '../journal/journal';
import type { FightFile } from '../saving/fight-file';
import type { SaveState } from '../saving/files';
import { playersNames } from '../viewer/names';
import type { Projection } from '../viewer/projection';
import { boardView, type BoardView } from './board';
import { describeChanges } from './changes';
import { withHiddenMarked } from './fighter-options';
import type { PortraitSource } from './portrait';

/** What the session knows of a fight beyond its journal. */
export interface FightSetting {
  /** The session's revision when the fight took this state. */
  readonly revision: number;
  readonly save: SaveState;
  readonly notices: readonly string[];
  /** Empty until the game master has chosen it. */
  readonly playersSide: string;
  /** The players' view is open. */
  readonly watched: boolean;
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
  readonly over: boolean;
  /** All but the game master's commands, which `gmOffers` gives. */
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

function commandName({ rules }: Fight, entry: JournalEntry | undefined): string | null {
  if (!entry) return null;
  const game = rules.system.fight;
  const name = isPaidFor(entry) ? game.secondChance?.command : entry.overrides ? undefined : entry.command.do;
  return name === undefined ? t('Override') : translate(commandsOf(game).get(name)?.label ?? name);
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

/** The game master's view. `seen` is their projection of `journal`. */
export function fightView(
  { journal, applied }: Pick<FightFile, 'journal' | 'applied'>,
  seen: Projection,
  source: CharacterSource | undefined,
  setting: FightSetting,
  portraits?: PortraitSource,
): FightView {
  const { fight, entries, undone } = journal;
  const board = boardView(seen, portraits, source);
  const names = playersNames(fight.fighters);
  const fighters = board.fighters.map((card) => {
    const playersName = names.get(card.id)?.name ?? card.name;
    return playersName === card.name ? card : { ...card, playersName };
  });
  return {
    ...setting,
    ...board,
    fighters,
    title: journal.opening.title,
    over: seen.ending !== undefined,
    offers: [...withHiddenMarked(fight, checkedOffers(fight, source)), ...journal.secondChances],
    forecast: Object.keys(fight.rules.system.fight.forecasts.outlooks),
    undo: commandName(fight, entries.at(-1)),
    redo: commandName(fight, undone[0]),
    step: entries.length,
    steps: entries.length + undone.length,
    lastRolls: lastRollsOf(journal),
    changes: describeChanges(fight, source, applied),
  };
}

/** The game master's commands on one fighter, and those on the table. The most used come first. */
export function gmOffers(fight: Fight, source: CharacterSource | undefined, fighter: FighterId): Offer[] {
  const rare = ({ command }: Offer): number => Number(command.do !== 'damage' && command.do !== 'heal');
  return withHiddenMarked(fight, offers(fight, { tiers: ['gm'], fighter, source })).sort(
    (one, other) => rare(one) - rare(other),
  );
}
