import { conforms } from '../../campaign/conforms';
import { applyTo, draftOf } from '../../engine/fight/apply';
import type { FightEvent } from '../../engine/fight/events';
import { emptyFight, type Fight, type Fighter } from '../../engine/fight/fight';
import type { Character } from '../../engine/game';
import { LIMITS } from '../../engine/limits';
import { Refusal } from '../../engine/refusal';
import { Ruleset } from '../../engine/ruleset';
import type { GameSystem } from '../../engine/system';
import type { JournalEntry } from '../journal/entry';

/** Counts those who have left, whom the engine's limit does not. */
const MAX_FIGHTERS_EVER = 10 * LIMITS.fighters;

/** `undefined` when `paravent.yaml` could not have held these house rules. */
export function soundRules(system: GameSystem, houseRules: object): Ruleset | undefined {
  if (!conforms('settings', { 'house-rules': { [system.id]: houseRules } })) return undefined;
  try {
    return new Ruleset(system, houseRules);
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

function isSoundCharacter({ id }: GameSystem, { sheet, armor, techniques }: Character): boolean {
  return (
    [sheet, armor ?? sheet, ...techniques].every(({ system }) => system === id) &&
    conforms('character', sheet) &&
    (armor === undefined || conforms('armor', armor)) &&
    techniques.every((technique) => conforms('technique', technique))
  );
}

function keepsBounds({ meters, gauges }: Pick<Fighter, 'meters' | 'gauges'>): boolean {
  return meters.every(({ key, max }) => Object.hasOwn(gauges, key) && (gauges[key] ?? 0) <= max);
}

/** What the schema cannot say: that an event names fighters and gauges that exist, and keeps within their bounds. */
function isSound({ fighters, order, rules }: Fight, event: FightEvent): boolean {
  const exists = (id: number | undefined): boolean => id === undefined || id < fighters.length;
  switch (event.type) {
    case 'joined': {
      const { fighter } = event;
      const hasRoom = order.length < LIMITS.fighters && fighters.length < MAX_FIGHTERS_EVER;
      return (
        hasRoom &&
        fighter.id === fighters.length &&
        keepsBounds(fighter) &&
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
      return exists(event.fighter);
    case 'roll':
      return exists(event.by);
    case 'fact':
      return exists(event.by) && exists(event.target);
    case 'order':
      return event.order.every(exists) && new Set(event.order).size === event.order.length;
    case 'house-rules':
      return soundRules(rules.system, event.houseRules) !== undefined;
    case 'board':
    case 'turn':
      return true;
  }
}

/** An export asks this of every past state, to find where the last action began. */
function knowsIfPending(fight: Fight): boolean {
  try {
    fight.rules.system.fight.isPending(fight);
    return true;
  } catch {
    return false;
  }
}

/** The index of the first entry that cannot follow those before it, the undone and the overridden ones included. */
export function firstUnsound(rules: Ruleset, entries: readonly JournalEntry[]): number | undefined {
  const kept = draftOf(emptyFight(rules));
  for (const [index, { events }] of entries.entries()) {
    const draft = entries[index + 1]?.overrides ? draftOf(kept) : kept;
    for (const event of events) {
      if (!isSound(draft, event)) return index;
      applyTo(draft, event);
    }
    if (draft.fighters.length === 0 || !knowsIfPending(draft)) return index;
  }
  return undefined;
}
