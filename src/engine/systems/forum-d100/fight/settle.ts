import { passTurn } from '../../../effects/lifetime';
import { activeFighters, fighterAt, isActive, outcomeOf, present, type Fighter } from '../../../fight/fight';
import type { Referee } from '../../../fight/referee';
import type { Forum } from '../game';
import { answered } from './blow';
import { countDown, markState, trackPoison } from './conditions';
import { inaction, tellSkippedTurn } from './hindrances';
import { actor, blowOn, endAction, endTurn, targetsOfAll, waitingBlows } from './turn';

export function takeStock(referee: Referee<Forum>): void {
  for (const fighter of present(referee.fight)) {
    markState(referee, fighter);
    trackPoison(referee, fighter);
    // Poison that bites at once may bring on the coma that ends it.
    if (fighter.status.poisonIn !== null) markState(referee, fighter);
    if (fighter.out) trackPoison(referee, fighter);
  }
}

/** Those who are down have no turn of their own, so their time goes by when everyone else's has. */
export function lieStill(referee: Referee<Forum>, fighter: Fighter<Forum>): void {
  countDown(referee, fighter);
  passTurn(referee, [fighter]);
}

function openTurn(referee: Referee<Forum>): void {
  const { fight } = referee;
  for (const fighter of present(fight)) if (fighter.out && fight.turn > 0) lieStill(referee, fighter);
  referee.setBoard({ acted: [] });
  referee.setTurn(fight.turn + 1);
}

/**
 * A blow comes to nothing for a target who is gone, and for all of them when its author is. One that was left for later
 * was struck before its author fell, and stands.
 */
function dropBrokenBlows(referee: Referee<Forum>): void {
  const { fight } = referee;
  for (const id of targetsOfAll(waitingBlows(fight))) {
    const target = fighterAt(fight, id);
    const blow = blowOn(fight, target);
    if (!blow) continue;
    const by = fighterAt(fight, blow.by);
    if (isActive(target) && (blow.later ? !by.removed : isActive(by))) continue;
    referee.tell('attack-dropped', { by, target });
    // An attack that never reached its one target does not cost the double damage.
    if (isActive(by) && !blow.followsThrough && !blow.later) endAction(referee, by);
    else answered(referee, blow, target);
    takeStock(referee);
  }
}

export function settle(referee: Referee<Forum>): void {
  const { fight } = referee;
  const isStill = (fighter: Fighter<Forum>): boolean => inaction(fight.rules, fighter) !== undefined;
  takeStock(referee);
  dropBrokenBlows(referee);
  while (!fight.board.blow && !outcomeOf(fight)) {
    const next = fight.turn === 0 ? undefined : actor(fight);
    if (!next) openTurn(referee);
    // With nobody able to act, skipping might never end: the game master passes each turn by hand.
    else if (!isStill(next) || blowOn(fight, next) || activeFighters(fight).every(isStill)) return;
    else {
      tellSkippedTurn(referee, next);
      endTurn(referee, next);
      takeStock(referee);
      dropBrokenBlows(referee);
    }
  }
}
