import { extraActions } from '../../../effects/active';
import type { Effect } from '../../../effects/effect';
import { preventer } from '../../../effects/prevention';
import { outcomeOf, type Fight, type Fighter } from '../../../fight/fight';
import type { Referee } from '../../../fight/referee';
import type { Saga } from '../game';
import { isDue, mostActions, nextAction, NO_SLOTS, penaltyOf, spendAction, waitingFor } from './turn';

export function canStillAct(fight: Fight<Saga>, fighter: Fighter<Saga>): boolean {
  const { segment } = fight.board;
  if (segment === null) return true;
  return segment === 0 ? fighter.status.reaction !== null : nextAction(fight, fighter) !== undefined;
}

/** A fighter who has declared feels `actions` at once: it loses its last actions, or some of its penalty. */
export function effectStarts(referee: Referee<Saga>, target: Fighter<Saga>, { actions = 0 }: Effect): void {
  const { fight, rules } = referee;
  const { slots, declared, penalty } = target.status;
  if (actions === 0 || fight.board.segment === null || extraActions(rules, target) * actions <= 0) return;
  if (actions > 0) {
    const lighter = Math.min(penalty, penaltyOf(rules, target, declared));
    if (lighter < penalty) referee.setStatus(target, { penalty: lighter });
    return;
  }
  const lost = slots.flatMap((slot, index) => (isDue(slot) ? index : [])).slice(actions);
  if (lost.length === 0) return;
  referee.setStatus(target, { slots: slots.map((slot, index) => (lost.includes(index) ? 'lost' : slot)) });
  referee.tell('loses-actions', { by: target, details: { actions: lost.length }, rules: ['effect-actions'] });
}

/** The fight does not wait for a fighter who cannot act. Says whether it passed one over. */
export function skipHelpless(referee: Referee<Saga>): boolean {
  const { fight, rules } = referee;
  const by = fight.board.attack || outcomeOf(fight) ? undefined : waitingFor(fight);
  if (!by) return false;
  const effect = preventer(rules, by, 'act');
  const isDeclaring = fight.board.segment === 0;
  if (isDeclaring && mostActions(rules, by) === 0) {
    referee.setStatus(by, { declared: 1, slots: NO_SLOTS.with(2, 'lost') });
    referee.tell('no-action', { by, rules: ['effect-actions'] });
    return true;
  }
  if (!effect) return false;
  // It keeps the one action of segment 3, in case the effect has ended by then.
  if (isDeclaring) referee.setStatus(by, { declared: 1, slots: NO_SLOTS.with(2, 'declared') });
  else {
    referee.tell('prevented', { by, details: { effect: effect.name }, secret: effect.secret });
    spendAction(referee, by, 'lost');
  }
  return true;
}
