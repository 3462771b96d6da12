import { activeFighters, fighterAt, isPending, type Fight, type Fighter, type FighterId } from '../../../fight/fight';
import type { Referee } from '../../../fight/referee';
import type { Action, SaintSeiya } from '../game';

export function isLeft({ state }: Action): boolean {
  return state === 'ready' || state === 'held';
}

/** Spelled out, since nearly every command changes an action and a spread is several times slower. */
export function changed(action: Action, change: Partial<Action>): Action {
  const { rank = action.rank, state = action.state, cosmos = action.cosmos } = change;
  const { raised = action.raised, delayed = action.delayed } = change;
  const next: Action = raised ? { rank, state, cosmos, raised } : { rank, state, cosmos };
  return delayed ? { ...next, delayed } : next;
}

export function changeAction(
  referee: Referee<SaintSeiya>,
  saint: Fighter<SaintSeiya>,
  index: number,
  change: Partial<Action>,
): void {
  const { actions } = saint.status;
  const action = actions[index];
  if (action) referee.setStatus(saint, { actions: actions.with(index, changed(action, change)) });
}

export function rankOf(saint: Fighter<SaintSeiya>, index: number): number {
  return saint.status.actions[index]?.rank ?? 0;
}

/** The highest rank at which an action is still to be played. */
export function nextRank({ fighters }: Fight<SaintSeiya>): number | null {
  let next: number | null = null;
  for (const { out, removed, status } of fighters) {
    if (out || removed) continue;
    for (const { state, rank } of status.actions) if (state === 'ready' && (next === null || rank > next)) next = rank;
  }
  return next;
}

/** The fighter's action at the rank being played, or −1. */
export function dueAction({ board }: Fight<SaintSeiya>, saint: Fighter<SaintSeiya>): number {
  return saint.status.actions.findIndex(({ state, rank }) => state === 'ready' && rank === board.rank);
}

export function heldAction(saint: Fighter<SaintSeiya>): number {
  return saint.status.actions.findIndex(({ state }) => state === 'held');
}

/** Whether the fighter is still to act at a rank that it shares with an opponent. */
export function actsAtOnce(fight: Fight<SaintSeiya>, saint: Fighter<SaintSeiya>): boolean {
  return fight.board.atOnce.includes(saint.id) && dueAction(fight, saint) >= 0;
}

/** Actions of one character at one rank follow each other in a flurry. A delayed action has left it. */
export function inFlurry({ status: { actions } }: Fighter<SaintSeiya>, index: number): boolean {
  const atItsRank = ({ state, delayed }: Action): boolean => !delayed && (state === 'ready' || state === 'played');
  const action = actions[index];
  return (
    action !== undefined &&
    atItsRank(action) &&
    actions.some((other) => other !== action && other.rank === action.rank && atItsRank(other))
  );
}

function allowsTechnique({ rules }: Fight<SaintSeiya>, saint: Fighter<SaintSeiya>, index: number): boolean {
  return index >= 0 && (rules.get('flurry') === 'free' || !inFlurry(saint, index));
}

/** The action that a fighter would use now: the one at this rank, else one that it holds. −1 when it has none. */
export function currentAction(fight: Fight<SaintSeiya>, saint: Fighter<SaintSeiya>): number {
  const due = dueAction(fight, saint);
  return due >= 0 ? due : heldAction(saint);
}

/** The same for a special technique, which needs an action outside any flurry. */
export function focusedAction(fight: Fight<SaintSeiya>, saint: Fighter<SaintSeiya>): number {
  const due = dueAction(fight, saint);
  return allowsTechnique(fight, saint, due) ? due : heldAction(saint);
}

/** The action that is cheapest to give up for a defense, or −1. */
export function lowestAction({ status: { actions } }: Fighter<SaintSeiya>, among?: (index: number) => boolean): number {
  let lowest = -1;
  actions.forEach((action, index) => {
    if (isLeft(action) && action.rank < (actions[lowest]?.rank ?? Infinity) && (among?.(index) ?? true)) lowest = index;
  });
  return lowest;
}

/** Whether an effect that lands now weighs on this turn. Between two turns, the next is still whole. */
export function canStillAct({ board }: Fight<SaintSeiya>, saint: Fighter<SaintSeiya>): boolean {
  return board.phase === 'initiative' || saint.status.actions.some(isLeft);
}

export function actorOf({ board }: Fight<SaintSeiya>): FighterId | undefined {
  return board.strike?.attack.by ?? board.contest?.attempts[0]?.move.by ?? board.heard ?? undefined;
}

/** Those whose action it is, in the table's order. */
export function dueFighters(fight: Fight<SaintSeiya>): Fighter<SaintSeiya>[] {
  if (fight.board.rank === null || isPending(fight)) return [];
  const due = activeFighters(fight, (saint) => dueAction(fight, saint) >= 0);
  return due.length > 1 && fight.rules.get('simultaneous') === 'in-order' ? due.slice(0, 1) : due;
}

/** Those who may act now: at their rank, or with an action that they hold. */
export function actors(fight: Fight<SaintSeiya>): Fighter<SaintSeiya>[] {
  const due = dueFighters(fight);
  if (due.length === 0 || !fight.fighters.some((saint) => heldAction(saint) >= 0)) return due;
  return [...due, ...activeFighters(fight).filter((saint) => dueAction(fight, saint) < 0 && heldAction(saint) >= 0)];
}

/** Marks an action as used, and returns its index. */
export function playAction(
  referee: Referee<SaintSeiya>,
  saint: Fighter<SaintSeiya>,
  index = currentAction(referee.fight, saint),
): number {
  changeAction(referee, saint, index, { state: saint.status.actions[index]?.state === 'held' ? 'spent' : 'played' });
  return index;
}

export function canRaise({ status }: Fighter<SaintSeiya>): boolean {
  return status.actions.some(({ raised }) => !raised);
}

export interface Raise {
  readonly saint: Fighter<SaintSeiya>;
  readonly index: number;
  readonly rank: number;
}

/** The actions that may still be raised, in the order that they are offered: from the lowest rank to the highest. */
export function openRaises(fight: Fight<SaintSeiya>): Raise[] {
  if (fight.board.phase !== 'raises') return [];
  // At one rank, the fighter who comes first in the table's order counts as the faster, and so answers last.
  const raises: Raise[] = [];
  for (const saint of activeFighters(fight).reverse()) {
    saint.status.actions.forEach(({ rank, raised }, index) => {
      if (!raised) raises.push({ saint, index, rank });
    });
  }
  return raises.sort((one, other) => one.rank - other.rank);
}

/** The target whose answer comes next. */
export function defender(fight: Fight<SaintSeiya>): Fighter<SaintSeiya> | undefined {
  const id = fight.board.contest ? undefined : fight.board.strike?.awaited[0];
  return id === undefined ? undefined : fighterAt(fight, id);
}

/** The fighter who may add Cosmos to a roll that is on the table. */
export function booster(fight: Fight<SaintSeiya>): Fighter<SaintSeiya> | undefined {
  const { contest } = fight.board;
  const attempt = contest?.attempts[contest.asked];
  return attempt && fighterAt(fight, attempt.move.by);
}

export function waitingFor(fight: Fight<SaintSeiya>): Fighter<SaintSeiya> | undefined {
  const { heard } = fight.board;
  return heard === null ? (booster(fight) ?? defender(fight) ?? dueFighters(fight)[0]) : fighterAt(fight, heard);
}

/** Tells that a fighter acts at once with some of `due`. When those opponents are all hidden, that is a secret. */
export function tellAtOnce(
  referee: Referee<SaintSeiya>,
  by: Fighter<SaintSeiya>,
  due: readonly Fighter<SaintSeiya>[],
  rank: number,
): void {
  const secret = due.every(({ side, hidden }) => hidden || side === by.side);
  referee.tell('at-once', { by, details: { rank }, rules: ['simultaneous'], secret });
}
