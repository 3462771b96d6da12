import { prepared } from '../../../effects/active';
import { passTurn } from '../../../effects/lifetime';
import { isActive, outcomeOf, present, type Fight, type Fighter } from '../../../fight/fight';
import type { Referee } from '../../../fight/referee';
import { gauge, maximum } from '../../../sheet/state';
import type { Saga } from '../game';
import { followTargets } from './answers';
import { skipHelpless } from './effects';
import { actorIn, isDue, loseMissedActions, SEGMENTS, waitingFor } from './turn';

export function isDown({ rules }: Fight<Saga>, fighter: Fighter<Saga>): boolean {
  const written = rules.get('out-at');
  if (typeof written === 'number') return gauge(fighter, 'life') <= written;
  return gauge(fighter, 'life') <= prepared(rules, fighter).formula('out-at', { 'max-life': maximum(fighter, 'life') });
}

function markFallen(referee: Referee<Saga>): void {
  const { fight, rules } = referee;
  const blowsCross = rules.get('segment-order') === 'simultaneous' && actorIn(fight, fight.board.segment);
  for (const fighter of present(fight)) {
    const down = isDown(fight, fighter);
    if (down === fighter.out || (down && blowsCross)) continue;
    referee.setOut(fighter, down, ['out-at']);
    if (!down) loseMissedActions(referee, fighter);
  }
}

/** Whether the players would see anyone act in this segment. */
function isSeenIn(fighters: readonly Fighter<Saga>[], segment: number): boolean {
  return fighters.some((fighter) => !fighter.hidden && isActive(fighter) && isDue(fighter.status.slots[segment - 1]));
}

/** Goes to the next segment in which someone acts, or ends the turn. Says whether it did. */
function moveOn(referee: Referee<Saga>): boolean {
  const { fight } = referee;
  const current = fight.board.segment;
  if (current === null || waitingFor(fight) || outcomeOf(fight)) return false;
  const segment = SEGMENTS.find((next) => next > current && actorIn(fight, next)) ?? null;
  referee.setBoard({ segment });
  if (segment === null) passTurn(referee);
  else referee.tell('segment', { details: { segment }, secret: !isSeenIn(fight.fighters, segment) });
  return true;
}

export function settle(referee: Referee<Saga>): void {
  markFallen(referee);
  followTargets(referee);
  while (skipHelpless(referee) || moveOn(referee)) markFallen(referee);
}
