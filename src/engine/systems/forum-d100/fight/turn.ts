import { msg } from '../../../../text/translate';
import type { Term } from '../../../dice/check';
import { activeFighters, opponents, outcomeOf, type Fight, type Fighter, type FighterId } from '../../../fight/fight';
import type { Referee } from '../../../fight/referee';
import { modifierTerm } from '../../../sheet/sheet-roll';
import type { Blow, Forum } from '../game';
import { endure } from './conditions';

/** The first in the game master's order who has not had its turn. */
export function actor({ order, fighters, board }: Fight<Forum>): Fighter<Forum> | undefined {
  for (const id of order) if (fighters[id]?.out === false && !board.acted.includes(id)) return fighters[id];
  return undefined;
}

export function targetsOf({ target, others = [] }: Blow): FighterId[] {
  return [target, ...others];
}

export function targetsOfAll(blows: readonly Blow[]): FighterId[] {
  const all: FighterId[] = [];
  for (const blow of blows) all.push(...targetsOf(blow));
  return all;
}

/** Every blow that waits for an answer. */
export function waitingBlows({ board: { blow, later = [] } }: Fight<Forum>): readonly Blow[] {
  return blow ? [blow, ...later] : later;
}

/** Those that can be answered now. While one holds up the fight, the others wait behind it. */
export function openBlows({ board: { blow, later = [] } }: Fight<Forum>): readonly Blow[] {
  return blow ? [blow] : later;
}

/** The blow that a fighter has yet to answer. */
export function blowOn(fight: Fight<Forum>, { id }: Fighter<Forum>): Blow | undefined {
  return waitingBlows(fight).find((blow) => blow.target === id || blow.others?.includes(id));
}

/** The one whose turn it is, unless it has a blow to answer first, or all its opponents have. */
export function waitingFor(fight: Fight<Forum>): Fighter<Forum> | undefined {
  const { blow, later } = fight.board;
  if (blow) return fight.fighters[blow.target];
  const next = actor(fight);
  if (!later?.[0] || (next && blowOn(fight, next))) return next;
  const isFree = next && opponents(fight, next).some((foe) => !blowOn(fight, foe));
  return isFree ? next : fight.fighters[later[0].target];
}

export function actorOf({ board }: Fight<Forum>): FighterId | undefined {
  return board.blow?.by;
}

export function acting(fight: Fight<Forum>): Fighter<Forum>[] {
  const fighter = fight.board.blow ? undefined : actor(fight);
  return fighter && !blowOn(fight, fighter) ? [fighter] : [];
}

/** Once the fight is over, anyone who stands may tend to the others, with no turn to wait for. */
export function actingOrFree(fight: Fight<Forum>): Fighter<Forum>[] {
  return outcomeOf(fight) ? activeFighters(fight) : acting(fight);
}

/** Time is counted at the end of a fighter's own turn, so only the one whose action is under way can no longer act. */
export function canStillAct({ board }: Fight<Forum>, { id }: Fighter<Forum>): boolean {
  return id !== board.spent;
}

/** What an action's roll takes beside its skill. */
export function actionTerms({ status }: Fighter<Forum>, modifier: number): Term[] {
  return [{ label: msg('Dodge bonus'), value: status.dodgeBonus, unit: 'bonus' }, modifierTerm(modifier)];
}

export function endTurn(referee: Referee<Forum>, by: Fighter<Forum>): void {
  referee.setBoard({ acted: [...referee.fight.board.acted, by.id], blow: null, spent: null });
  endure(referee, by);
}

/** Any action uses up the dodge bonus, even one with no roll. */
export function endAction(referee: Referee<Forum>, by: Fighter<Forum>): void {
  if (by.status.dodgeBonus > 0) referee.setStatus(by, { dodgeBonus: 0 });
  endTurn(referee, by);
}

/** Plays what takes a fighter's turn during the fight, and is free after it. */
export function asAction(referee: Referee<Forum>, by: Fighter<Forum>, play: () => void): void {
  const inFight = !outcomeOf(referee.fight);
  if (inFight) referee.setBoard({ spent: by.id });
  play();
  if (inFight) endAction(referee, by);
}
