import { describeResult } from '../../engine/dice/breakdown';
import type { CharacterSource, Offer } from '../../engine/fight/command';
import { commandsOf } from '../../engine/fight/decide';
import {
  activeFighters,
  expected,
  fighterAt,
  isPlayers,
  type Automation,
  type Fight,
  type FighterId,
} from '../../engine/fight/fight';
import { checkedOffers } from '../../engine/odds/checked-offers';
import { targetsByHand } from '../../engine/simulation/automatic';
import { translate, t } from '../../text/translate';
import { isPaidFor, type JournalEntry } from '../journal/entry';
import type { Journal } from '../journal/journal';
import type { FightFile } from '../saving/fight-file';
import type { SaveState } from '../saving/files';
import { playersNames } from '../viewer/names';
import type { Projection } from '../viewer/projection';
import { commonAnswers, type AutomaticView } from './automatic';
import { boardView, type BoardView, type FighterCard } from './board';
import { describeChanges } from './changes';
import type { EncounterNotesView } from './encounter';
import { withHiddenMarked } from './fighter-options';
import type { PortraitSource } from './portrait';

/** What the session knows of a fight beyond its journal. */
export interface FightSetting {
  /** Tells this fight from the one that was on the table before it. */
  readonly serial: number;
  /** The session's revision when the fight took this state. */
  readonly revision: number;
  readonly save: SaveState;
  readonly notices: readonly string[];
  /** Empty until the game master has chosen it. */
  readonly playersSide: string;
  /** The players' view is open. */
  readonly watched: boolean;
  readonly automatic: AutomaticView | null;
  readonly encounter: EncounterNotesView;
}

export interface MasterCard extends FighterCard {
  /** What the players call it, when a hidden copy makes that another name. */
  readonly playersName?: string;
  readonly auto?: Automation;
}

/** A fighter who is still to come. */
export interface Latecomer {
  readonly id: FighterId;
  readonly name: string;
  readonly side: string;
  /** The turn of its arrival, in words. */
  readonly due: string;
  readonly auto?: Automation;
}

/** The answers that one click gives for all the targets of an attack. */
export interface AnswersForAll {
  readonly count: number;
  readonly offers: readonly Offer[];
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
  readonly fighters: readonly MasterCard[];
  readonly latecomers: readonly Latecomer[];
  /** The next to come, when nobody is left to fight until then. */
  readonly awaitedWave?: { readonly due: string; readonly names: readonly string[] };
  readonly hasPlayers: boolean;
  /** Whether experience was given for this fight. */
  readonly awarded: boolean;
  readonly forAll: AnswersForAll | null;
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

function awaitedWaveOf(fight: Fight): FightView['awaitedWave'] {
  const [side, otherSide] = new Set(activeFighters(fight).map((fighter) => fighter.side));
  const opponents = otherSide === undefined ? expected(fight).filter((fighter) => fighter.side !== side) : [];
  const turn = Math.min(...opponents.map(({ arrival }) => arrival?.turn ?? 0));
  const names = opponents.flatMap(({ name, arrival }) => (arrival?.turn === turn ? name : []));
  if (names.length === 0) return undefined;
  return { due: translate(fight.rules.system.fight.clock.heading, { turn }), names };
}

function latecomersOf(fight: Fight): Latecomer[] {
  const { heading } = fight.rules.system.fight.clock;
  return expected(fight).map(({ id, name, side, arrival, auto }) => ({
    ...{ id, name, side, ...(auto && { auto }) },
    due: translate(heading, { turn: arrival?.turn ?? 0 }),
  }));
}

function answersForAll(fight: Fight, offers: readonly Offer[]): AnswersForAll | null {
  const targets = targetsByHand(fight);
  const first = fight.fighters[targets[0] ?? -1];
  const common = first && targets.length > 1 ? commonAnswers(fight, first, offers) : [];
  return common.length > 0 ? { count: targets.length, offers: common } : null;
}

/** The game master's view. `seen` is their projection of `journal`. */
export function fightView(
  { journal, applied, marks }: Pick<FightFile, 'journal' | 'applied' | 'marks'>,
  seen: Projection,
  source: CharacterSource | undefined,
  setting: FightSetting,
  portraits?: PortraitSource,
): FightView {
  const { fight, entries, undone } = journal;
  const board = boardView(seen, portraits, source);
  const names = playersNames(fight.fighters);
  const fighters = board.fighters.map((card): MasterCard => {
    const playersName = names.get(card.id)?.name ?? card.name;
    const { auto } = fighterAt(fight, card.id);
    return { ...card, ...(playersName !== card.name && { playersName }), ...(auto && { auto }) };
  });
  const offers = withHiddenMarked(fight, checkedOffers(fight, source));
  return {
    ...setting,
    ...board,
    fighters,
    title: journal.opening.title,
    over: seen.ending !== undefined,
    latecomers: latecomersOf(fight),
    awaitedWave: awaitedWaveOf(fight),
    hasPlayers: fight.fighters.some(isPlayers),
    awarded: marks?.awarded !== undefined,
    offers: [...offers, ...journal.secondChances],
    forAll: answersForAll(fight, offers),
    forecast: Object.keys(fight.rules.system.fight.forecasts.outlooks),
    undo: commandName(fight, entries[Math.max(0, journal.lastDecision)]),
    redo: commandName(fight, undone[0]),
    step: entries.length,
    steps: entries.length + undone.length,
    lastRolls: lastRollsOf(journal),
    changes: describeChanges(fight, source, applied),
  };
}
