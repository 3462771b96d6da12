import { msg, type Message } from '../../../../text/translate';
import type { Effect } from '../../../effects/effect';
import { changeEffect, countDown, eachTurn } from '../../../effects/lifetime';
import {
  activeFighters,
  fighterAt,
  isPending,
  present,
  type Fight,
  type Fighter,
  type FighterId,
} from '../../../fight/fight';
import type { Referee } from '../../../fight/referee';
import type { Action, Scion } from '../game';

export const ACTION_LABELS: Readonly<Record<Action, Message>> = {
  attack: msg('Attack'),
  'two-attacks': msg('Two attacks'),
  guard: msg('Guard'),
  aim: msg('Aim'),
  dash: msg('Dash'),
  miscellaneous: msg('Miscellaneous action'),
  inactive: msg('Inactive'),
  wait: msg('Wait'),
};

/** The Speed of Guard and of Aim. */
export const STANCE_SPEED = 3;
/** The Speed of a miscellaneous action, and of being inactive. */
export const USUAL_SPEED = 5;
const MOST_AIM_DICE = 3;

/** How many ticks from its next action. `null` until it has joined battle. */
export function placeOf({ turn }: Fight<Scion>, { status }: Fighter<Scion>): number | null {
  return status.next === null ? null : Math.max(0, status.next - turn);
}

export function actorOf({ board }: Fight<Scion>): FighterId | undefined {
  return board.blows[0]?.by ?? board.failed?.by;
}

export function newcomers(fight: Fight<Scion>): Fighter<Scion>[] {
  return activeFighters(fight, ({ status }) => status.next === null);
}

/** No action is under way, and everyone has a place. */
export function isOpen(fight: Fight<Scion>): boolean {
  return !isPending(fight) && newcomers(fight).length === 0;
}

/** Those who may act now. Their actions are simultaneous, so any of them may go first. */
export function ready(fight: Fight<Scion>): Fighter<Scion>[] {
  return isOpen(fight) ? activeFighters(fight, (fighter) => placeOf(fight, fighter) === 0) : [];
}

/** Those on Guard or aiming who are not yet back at place 0. */
export function inStance(fight: Fight<Scion>): Fighter<Scion>[] {
  return activeFighters(fight, (fighter) => {
    const { action } = fighter.status;
    return (action === 'guard' || action === 'aim') && placeOf(fight, fighter) !== 0;
  });
}

/** The ticks until someone is due to act, or to arrive. */
export function ticksToNext(fight: Fight<Scion>): number {
  let ticks = Infinity;
  for (const fighter of fight.fighters) {
    if (fighter.arrival) ticks = Math.min(ticks, fighter.arrival.turn - fight.turn);
    else if (!fighter.out && !fighter.removed) ticks = Math.min(ticks, placeOf(fight, fighter) ?? ticks);
  }
  return ticks;
}

/** The action whose DV penalty a fighter still bears. Breaking off does not refresh a DV. */
export function lingering(fight: Fight<Scion>, fighter: Fighter<Scion>): Action | null {
  const { action, brokeOff } = fighter.status;
  const refreshed = placeOf(fight, fighter) === 0 && !brokeOff && fight.rules.get('dv-refresh') === 'tick';
  return refreshed ? null : action;
}

export function aimDice({ turn }: Fight<Scion>, { status }: Fighter<Scion>): number {
  return status.action === 'aim' ? Math.min(MOST_AIM_DICE, turn - status.since) : 0;
}

/** The fighter leaves place 0 for the Speed of its action, whatever comes of it. */
export function act(referee: Referee<Scion>, by: Fighter<Scion>, action: Action, speed: number, penalty: number): void {
  const { turn, board } = referee.fight;
  const { status } = by;
  const taken = {
    next: turn + speed,
    action,
    penalty: status.brokeOff ? status.penalty + penalty : penalty,
    since: action === 'aim' && status.action === 'aim' ? status.since : turn,
    brokeOff: false,
  };
  referee.setStatus(by, referee.isSecret || status.secretAction ? { ...taken, secretAction: referee.isSecret } : taken);
  if (board.held || board.rerolled) referee.setBoard({ held: false, rerolled: false });
}

/** Before it joins battle, no tick has gone by for a fighter. */
export function canStillAct(fight: Fight<Scion>, fighter: Fighter<Scion>): boolean {
  return !placeOf(fight, fighter);
}

/** An effect that would end before its bearer comes to act lasts until then, or it would weigh on nothing. */
export function effectStarts(referee: Referee<Scion>, target: Fighter<Scion>, effect: Effect): void {
  const wait = target.out ? 0 : (placeOf(referee.fight, target) ?? 0);
  if ((effect.turns ?? wait) < wait) changeEffect(referee, target, { ...effect, turns: wait });
}

/** Turns the wheel. It is held there when that leaves nobody at place 0. Effects act on those who come to act. */
export function turnWheel(referee: Referee<Scion>, ticks: number): void {
  const { fight } = referee;
  const held = ticks < ticksToNext(fight);
  const alreadyThere = present(fight);
  referee.setTurn(fight.turn + ticks);
  for (const fighter of alreadyThere) countDown(referee, fighter, ticks);
  for (const fighter of activeFighters(fight, (due) => placeOf(fight, due) === 0)) eachTurn(referee, fighter);
  if (held !== fight.board.held) referee.setBoard({ held });
}

/** The target of the blow that waits for its answer. */
export function defenders(fight: Fight<Scion>): Fighter<Scion>[] {
  const { blows, failed } = fight.board;
  return blows[0] && !failed ? [fighterAt(fight, blows[0].target)] : [];
}

/** The author of the failed roll that waits for a choice. */
export function unlucky(fight: Fight<Scion>): Fighter<Scion>[] {
  const { failed } = fight.board;
  return failed ? [fighterAt(fight, failed.by)] : [];
}

/** Those for whom the table rolls to join battle or, with none, those who could break off before the wheel turns. */
export function concerned(fight: Fight<Scion>): Fighter<Scion>[] {
  const joining = newcomers(fight);
  return joining.length > 0 ? joining : inStance(fight);
}

export function waitingFor(fight: Fight<Scion>): Fighter<Scion> | undefined {
  const answering = unlucky(fight)[0] ?? defenders(fight)[0];
  if (answering) return answering;
  const due = ready(fight);
  return due.find(({ status }) => status.brokeOff) ?? due[0];
}
