import { passTurn } from '../../../effects/lifetime';
import { fighterAt, isActive, outcomeOf, present, type Fight, type Fighter } from '../../../fight/fight';
import type { Referee } from '../../../fight/referee';
import { formulaValue } from '../../../sheet/plan';
import { gauge, maximum } from '../../../sheet/state';
import type { Saga } from '../game';
import { actorIn, isDue, loseMissedActions, SEGMENTS, waitingFor } from './turn';

function isDown({ rules }: Fight<Saga>, fighter: Fighter<Saga>): boolean {
  const outAt = formulaValue(rules, 'out-at', fighter.character, { 'max-life': maximum(fighter, 'life') });
  return gauge(fighter, 'life') <= outAt;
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

function dropBrokenAttack(referee: Referee<Saga>): void {
  const { fight } = referee;
  if (!fight.board.attack) return;
  const [by, target] = [fighterAt(fight, fight.board.attack.by), fighterAt(fight, fight.board.attack.target)];
  if (isActive(by) && isActive(target)) return;
  referee.setBoard({ attack: null });
  referee.tell('attack-dropped', { by, target });
}

/** Whether the players would see anyone act in this segment. */
function isSeenIn(fighters: readonly Fighter<Saga>[], segment: number): boolean {
  return fighters.some((fighter) => !fighter.hidden && isActive(fighter) && isDue(fighter.status.slots[segment - 1]));
}

function moveOn(referee: Referee<Saga>): void {
  const { fight } = referee;
  const current = fight.board.segment;
  if (current === null || waitingFor(fight) || outcomeOf(fight)) return;
  const segment = SEGMENTS.find((next) => next > current && actorIn(fight, next)) ?? null;
  referee.setBoard({ segment });
  if (segment === null) passTurn(referee);
  else referee.tell('segment', { details: { segment }, secret: !isSeenIn(fight.fighters, segment) });
}

export function settle(referee: Referee<Saga>): void {
  markFallen(referee);
  dropBrokenAttack(referee);
  moveOn(referee);
}
