import type { Game } from '../game';
import { Ruleset } from '../ruleset';
import type { FightEvent } from './events';
import { fighterAt, type Fight, type Fighter } from './fight';

type Mutable<T> = { -readonly [Key in keyof T]: T[Key] };

/** A private copy of a fight that events change in place, so that a rule never holds a stale fighter. */
export type Draft<G extends Game> = Mutable<Omit<Fight<G>, 'fighters'>> & { readonly fighters: Fighter<G>[] };

/** Spelled out, since every command copies every fighter and a spread is several times slower. */
function copyOf<G extends Game>(fighter: Fighter<G>): Fighter<G> {
  const { id, name, baseName, copy, side, hidden, out, removed, tactic, status } = fighter;
  const { character, armored, meters, gauges, effects, failedToRise, auto, arrival } = fighter;
  const copied: Mutable<Fighter<G>> = {
    id,
    name,
    baseName,
    copy,
    side,
    hidden,
    out,
    removed,
    tactic,
    character,
    armored,
    meters,
    gauges,
    effects,
    status,
  };
  if (auto !== undefined) copied.auto = auto;
  if (arrival !== undefined) copied.arrival = arrival;
  if (failedToRise !== undefined) copied.failedToRise = failedToRise;
  return copied;
}

export function draftOf<G extends Game>({ rules, fighters, order, turn, board }: Fight<G>): Draft<G> {
  // Once optimized, `map` gives another kind of array, and V8 then compiles again every rule that reads the fighters.
  const copies: Fighter<G>[] = [];
  for (const fighter of fighters) copies.push(copyOf(fighter));
  return { rules, fighters: copies, order, turn, board };
}

/** Holds no rule, so a saved fight reads the same after a rule is corrected. */
export function applyTo<G extends Game>(draft: Draft<G>, event: FightEvent<G>): void {
  switch (event.type) {
    case 'roll':
    case 'fact':
      return;
    case 'joined':
      draft.fighters.push({ ...event.fighter });
      draft.order = [...draft.order, event.fighter.id];
      return;
    case 'fighter':
      Object.assign(fighterAt(draft, event.fighter), event.set);
      return;
    case 'gauge': {
      const fighter: Mutable<Fighter<G>> = fighterAt(draft, event.fighter);
      const gauges = { ...fighter.gauges };
      gauges[event.gauge] = event.to;
      fighter.gauges = gauges;
      return;
    }
    case 'status': {
      const fighter: Mutable<Fighter<G>> = fighterAt(draft, event.fighter);
      fighter.status = { ...fighter.status, ...event.set };
      return;
    }
    case 'board':
      draft.board = { ...draft.board, ...event.set };
      return;
    case 'order':
      draft.order = event.order;
      return;
    case 'turn':
      draft.turn = event.turn;
      return;
    case 'house-rules': {
      const { system } = draft.rules;
      draft.rules = new Ruleset((event.game && system.data?.redefined(event.game)) ?? system, event.houseRules);
    }
  }
}

/** A draft that shares no status, gauges or board with `fight`, for `applyInPlace`. */
export function deepDraftOf<G extends Game>(fight: Fight<G>): Draft<G> {
  const draft = draftOf(fight);
  draft.board = { ...fight.board };
  for (const fighter of draft.fighters as Mutable<Fighter<G>>[]) {
    fighter.status = { ...fighter.status };
    fighter.gauges = { ...fighter.gauges };
  }
  return draft;
}

/** As `applyTo`, for a fight that nobody will look back on: the most common events then copy nothing. */
export function applyInPlace<G extends Game>(draft: Draft<G>, event: FightEvent<G>): void {
  if (event.type === 'board') Object.assign(draft.board, event.set);
  else if (event.type === 'status') Object.assign(fighterAt(draft, event.fighter).status, event.set);
  else if (event.type !== 'gauge') applyTo(draft, event);
  else (fighterAt(draft, event.fighter).gauges as Record<string, number>)[event.gauge] = event.to;
}

/** The fight after `events`. The one given is left as it was. */
export function apply<G extends Game>(fight: Fight<G>, events: readonly FightEvent<G>[]): Fight<G> {
  const draft = draftOf(fight);
  for (const event of events) applyTo(draft, event);
  return draft;
}
