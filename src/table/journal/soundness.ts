import { conforms } from '../../campaign/conforms';
import { applyTo, draftOf, type Draft } from '../../engine/fight/apply';
import type { FightEvent } from '../../engine/fight/events';
import { emptyFight, type Fight, type Fighter } from '../../engine/fight/fight';
import type { Character, Game } from '../../engine/game';
import { LIMITS } from '../../engine/limits';
import { Refusal, unlessRefused } from '../../engine/refusal';
import { Ruleset } from '../../engine/ruleset';
import { allTechniques } from '../../engine/sheet/meters';
import type { GameSystem } from '../../engine/system';
import { carried, systemFrom, type CarriedGame } from '../../engine/systems';
import { isFightEntry, stateValidators, type FightContext } from '../../generated/saved';
import { t } from '../../text/translate';
import { entryLine, openingEntry, type JournalEntry, type Opening } from './entry';

/** In bytes: the header's keys and its time, and the line that marks what was undone. */
const FILE_OVERHEAD = 1024;

/** `undefined` for an unknown game, or for a definition that its game file could not have held. */
export function soundGame(saved: CarriedGame): GameSystem | undefined {
  if (saved.game && !conforms('game', saved.game)) return undefined;
  const system = unlessRefused(() => systemFrom(saved));
  return system?.id === saved.system ? system : undefined;
}

/** `undefined` when `paravent.yaml` could not have held these house rules. */
export function soundRules(system: GameSystem, houseRules: object): Ruleset | undefined {
  if (!conforms('settings', { 'house-rules': { [system.id]: houseRules } })) return undefined;
  return unlessRefused(() => new Ruleset(system, houseRules));
}

function isSoundCharacter(game: GameSystem, character: Character): boolean {
  const { sheet, armor } = character;
  const techniques = allTechniques(character);
  return (
    [sheet, armor ?? sheet, ...techniques].every(({ system }) => system === game.id) &&
    conforms('character', sheet, game) &&
    (armor === undefined || conforms('armor', armor, game)) &&
    techniques.every((technique) => conforms('technique', technique, game))
  );
}

function keepsBounds({ meters, gauges }: Pick<Fighter, 'meters' | 'gauges'>): boolean {
  return meters.every(({ key, max }) => Object.hasOwn(gauges, key) && (gauges[key] ?? 0) <= max);
}

/** Whether a status or a board has the shape that its game's schema gives, and names only the first `fighters`. */
function fitsGame(
  game: GameSystem,
  validator: keyof (typeof stateValidators)[string],
  fighters: number,
  data: object,
): boolean {
  const context: FightContext = {
    hasFighter: (fighter) => Number(fighter) < fighters,
    isTechnique: (sheet) =>
      (sheet as Partial<Game['technique']> | null)?.system === game.id && conforms('technique', sheet, game),
  };
  return stateValidators[game.family]?.[validator].call(context, data) ?? false;
}

/** What the schema of a line cannot say: that an event names fighters and gauges that exist, and keeps within their bounds. */
function isSound({ fighters, order, rules }: Fight, event: FightEvent): boolean {
  const exists = (id: number | undefined): boolean => id === undefined || id < fighters.length;
  switch (event.type) {
    case 'joined': {
      const { fighter } = event;
      return (
        order.length < LIMITS.fighters &&
        fighter.id === fighters.length &&
        keepsBounds(fighter) &&
        fitsGame(rules.system, 'isStatus', fighters.length + 1, fighter.status) &&
        isSoundCharacter(rules.system, fighter.character)
      );
    }
    case 'fighter': {
      const fighter = fighters[event.fighter];
      const { character, meters, gauges } = event.set;
      if (!fighter || (character && !isSoundCharacter(rules.system, character))) return false;
      return (!meters && !gauges) || keepsBounds({ ...fighter, ...event.set });
    }
    case 'gauge':
      return fighters[event.fighter]?.meters.some(({ key, max }) => key === event.gauge && event.to <= max) ?? false;
    case 'status':
      return exists(event.fighter) && fitsGame(rules.system, 'isStatusChange', fighters.length, event.set);
    case 'roll':
      return exists(event.by);
    case 'fact':
      return exists(event.by) && exists(event.target);
    case 'order':
      return (
        event.order.length <= LIMITS.fighters &&
        event.order.every(exists) &&
        new Set(event.order).size === event.order.length
      );
    case 'house-rules': {
      const { game, houseRules } = event;
      const system = game ? rules.system.data && soundGame({ system: rules.system.id, game }) : rules.system;
      return system !== undefined && soundRules(system, houseRules) !== undefined;
    }
    case 'board':
      return fitsGame(rules.system, 'isBoardChange', fighters.length, event.set);
    case 'turn':
      return true;
  }
}

/** Returns what takes `events` back once applied. It copies only the fighters that they touch, as a file may have thousands. */
function undoer(draft: Draft<Game>, events: readonly FightEvent[]): () => void {
  const { fighters, ...rest } = draft;
  const { length } = fighters;
  const touched = events.flatMap((event) => {
    const fighter = 'fighter' in event && event.type !== 'joined' ? fighters[event.fighter] : undefined;
    return fighter ? { ...fighter } : [];
  });
  return () => {
    Object.assign(draft, rest);
    fighters.length = length;
    for (const fighter of touched) fighters[fighter.id] = fighter;
  };
}

/** The index of the first entry that cannot follow `fight` and those before it, the overridden ones included. */
export function firstUnsound(fight: Fight, entries: readonly JournalEntry[]): number | undefined {
  const draft = draftOf(fight);
  for (const [index, { events }] of entries.entries()) {
    const undo = entries[index + 1]?.overrides ? undoer(draft, events) : undefined;
    for (const event of events) {
      if (!isSound(draft, event)) return index;
      applyTo(draft, event);
    }
    if (draft.fighters.length === 0) return index;
    undo?.();
  }
  return undefined;
}

function unreadableValue(): Refusal {
  return new Refusal(
    t(
      'This would save a value that Paravent cannot read back, so nothing has changed. Check the sheets and the house rules.',
    ),
  );
}

/** Refuses new entries, played from `fight`, that reading their file would refuse. */
export function assertSound(fight: Fight, entries: readonly JournalEntry[]): void {
  const fit = entries.every(({ command, events }) => isFightEntry({ n: 0, command, events }));
  if (!fit || firstUnsound(fight, entries) !== undefined) throw unreadableValue();
}

/** The same for a fight from its start, with its house rules. */
export function assertSoundStart(opening: Opening, entries: readonly JournalEntry[]): void {
  const { rules } = opening;
  if (!soundRules(rules.system, rules.houseRules)) throw unreadableValue();
  assertSound(emptyFight(rules), [openingEntry(opening), ...entries]);
}

/** Refuses a fight whose file would be too large to read. */
export function assertFitsFile(opening: Opening, entries: readonly JournalEntry[]): void {
  // A character takes three bytes at most.
  let bytes =
    FILE_OVERHEAD + 3 * JSON.stringify([opening.title, opening.rules.houseRules, carried(opening.rules.system)]).length;
  for (const [n, entry] of [opening, ...entries].entries()) bytes += entryLine(entry, n).length;
  const limit = LIMITS.savedMegabytes;
  if (bytes <= limit * 2 ** 20) return;
  throw new Refusal(
    t(
      'This would take the saved fight past {limit} MB, so nothing has changed. Apply it to the sheets and start a new fight.',
      { limit },
    ),
  );
}
