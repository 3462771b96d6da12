import { extraActions } from '../../../effects/active';
import { passTurn } from '../../../effects/lifetime';
import { activeFighters, outcomeOf, type Fight, type Fighter, type FighterId } from '../../../fight/fight';
import type { Referee } from '../../../fight/referee';
import { evaluate } from '../../../formula/evaluate';
import { unlessRefused } from '../../../refusal';
import type { Ruleset } from '../../../ruleset';
import { rulebookOf } from '../file/rulebook';
import type { Custom } from '../game';
import { bearerOf, Scene } from '../sheet/scene';

/** Those who must roll initiative before play goes on: everyone at first, and then whoever joins. */
export function unranked(fight: Fight<Custom>): Fighter<Custom>[] {
  if (!rulebookOf(fight.rules).initiative || fight.board.blows.length > 0) return [];
  return activeFighters(fight).filter(({ status }) => status.initiative === null);
}

/** Whoever has begun its turn or, if nobody has, the first in the order who has not had one. */
export function actor(fight: Fight<Custom>): Fighter<Custom> | undefined {
  const due = fight.turn === 0 ? [] : activeFighters(fight).filter(({ id }) => !fight.board.acted.includes(id));
  return due.find(({ status }) => status.used > 0) ?? due[0];
}

/** A formula that fails in mid-fight leaves one action, so that the game master can still play on. */
export function actionsOf(rules: Ruleset<Custom>, fighter: Fighter<Custom>): number {
  const { actions } = rulebookOf(rules);
  const own = actions && unlessRefused(() => evaluate(actions, new Scene({ own: bearerOf(rules, fighter) })));
  return Math.max(0, (own ?? 1) + extraActions(rules, fighter));
}

export function actionsLeft(rules: Ruleset<Custom>, fighter: Fighter<Custom>): number {
  return Math.max(0, actionsOf(rules, fighter) - fighter.status.used);
}

export function acting(fight: Fight<Custom>): Fighter<Custom>[] {
  const fighter = fight.board.blows.length > 0 || unranked(fight).length > 0 ? undefined : actor(fight);
  return fighter ? [fighter] : [];
}

/** Once the fight is over, anyone who stands may tend to the others, with no turn to wait for. */
export function actingOrFree(fight: Fight<Custom>): Fighter<Custom>[] {
  return outcomeOf(fight) ? activeFighters(fight) : acting(fight);
}

export function waitingFor(fight: Fight<Custom>): Fighter<Custom> | undefined {
  const [blow] = fight.board.blows;
  return blow ? fight.fighters[blow.target] : acting(fight)[0];
}

export function actorOf({ board }: Fight<Custom>): FighterId | undefined {
  return board.blows[0]?.by;
}

/** Time is counted at the end of a fighter's own turn, so only one who is taking its last action can no longer act. */
export function canStillAct({ rules }: Fight<Custom>, fighter: Fighter<Custom>): boolean {
  return fighter.status.used === 0 || actionsLeft(rules, fighter) > 0;
}

/** To call before an action is played. It is free after the fight, and for a fighter who is out. */
export function spendAction(referee: Referee<Custom>, by: Fighter<Custom>): void {
  if (!by.out && !outcomeOf(referee.fight)) referee.setStatus(by, { used: by.status.used + 1 });
}

export function endTurn(referee: Referee<Custom>, by: Fighter<Custom>): void {
  referee.setBoard({ acted: [...referee.fight.board.acted, by.id] });
  if (by.status.used > 0) referee.setStatus(by, { used: 0 });
  passTurn(referee, [by]);
}

/** Puts a fighter before the first who has a lower initiative, or none. The others keep the game master's order. */
export function rank(referee: Referee<Custom>, fighter: Fighter<Custom>, initiative: number): void {
  const { order, fighters } = referee.fight;
  const others = order.filter((id) => id !== fighter.id);
  const place = others.findIndex((id) => (fighters[id]?.status.initiative ?? -Infinity) < initiative);
  const ranked = others.toSpliced(place < 0 ? others.length : place, 0, fighter.id);
  referee.setStatus(fighter, { initiative });
  if (ranked.some((id, index) => id !== order[index])) referee.record({ type: 'order', order: ranked });
}
