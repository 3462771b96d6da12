import type { Game } from '../game';
import type { FightEvent } from './events';
import type { Fight, FighterId } from './fight';

const NOBODY: readonly FighterId[] = [];

/** The fighters whose part in the action under way was played in secret. Their rolls and costs may be still to come. */
export function secretPlayers({ board }: Pick<Fight, 'board'>): readonly FighterId[] {
  return board.inSecret ?? NOBODY;
}

/** Whether the action under way was begun in secret. */
export function isActionSecret<G extends Game>(fight: Fight<G>): boolean {
  const players = secretPlayers(fight);
  return players.length > 0 && players.includes(fight.rules.system.fight.actorOf(fight) ?? -1);
}

/**
 * Who plays in secret once a command has led from `before` to `after`. `undefined` when that has not changed.
 * `mover` is who gave it, which is not who was awaited when an ally answers in its place.
 */
export function secretPlayersAfter<G extends Game>(
  before: Fight<G>,
  after: Fight<G>,
  isSecretMove: boolean,
  mover?: FighterId,
): readonly FighterId[] | undefined {
  const game = after.rules.system.fight;
  const players = secretPlayers(after);
  const actor = game.actorOf(after);
  if (actor === undefined) return players.length > 0 ? NOBODY : undefined;
  if (!isSecretMove) return undefined;
  const player = game.actorOf(before) === undefined ? actor : game.waitingFor(before)?.id;
  const all = new Set([...players, player ?? [], mover ?? []].flat());
  return all.size > players.length ? [...all] : undefined;
}

/** Marks an event that the log tells as secret: any such event, or only one of the doing of `players`. */
export function markedSecret<G extends Game>(event: FightEvent<G>, players?: readonly FighterId[]): FightEvent<G> {
  if (event.type !== 'fact' && event.type !== 'roll' && event.type !== 'gauge') return event;
  const by = event.type === 'gauge' ? event.fighter : event.by;
  return !players || (by !== undefined && players.includes(by)) ? { ...event, secret: true } : event;
}
