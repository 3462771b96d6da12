import { msg, t } from '../../../../text/translate';
import type { Term } from '../../../dice/check';
import type { Actor } from '../../../fight/command';
import type { Fight, Fighter, FighterId } from '../../../fight/fight';
import type { Referee } from '../../../fight/referee';
import { modifierTerm } from '../../../sheet/sheet-roll';
import type { Forum } from '../game';
import { endure, isParalyzed } from './conditions';

/** The first in the game master's order who has not had its turn. */
export function actor({ order, fighters, board }: Fight<Forum>): Fighter<Forum> | undefined {
  for (const id of order) if (fighters[id]?.out === false && !board.acted.includes(id)) return fighters[id];
  return undefined;
}

export function waitingFor(fight: Fight<Forum>): Fighter<Forum> | undefined {
  return fight.board.blow ? fight.fighters[fight.board.blow.target] : actor(fight);
}

export function actorOf({ board }: Fight<Forum>): FighterId | undefined {
  return board.blow?.by;
}

export function acting(fight: Fight<Forum>): Fighter<Forum>[] {
  const fighter = fight.board.blow ? undefined : actor(fight);
  return fighter ? [fighter] : [];
}

export function actionRefusal({ by }: Actor<Forum>): string | undefined {
  return isParalyzed(by) ? t('{name} is paralyzed and can only pass.', { name: by.name }) : undefined;
}

/** What an action's roll takes beside its skill. */
export function actionTerms({ status }: Fighter<Forum>, modifier: number): Term[] {
  return [{ label: msg('Dodge bonus'), value: status.dodgeBonus, unit: 'bonus' }, modifierTerm(modifier)];
}

export function endTurn(referee: Referee<Forum>, by: Fighter<Forum>): void {
  referee.setBoard({ acted: [...referee.fight.board.acted, by.id], blow: null });
  endure(referee, by);
}

/** Any action uses up the dodge bonus, even one with no roll. */
export function endAction(referee: Referee<Forum>, by: Fighter<Forum>): void {
  if (by.status.dodgeBonus > 0) referee.setStatus(by, { dodgeBonus: 0 });
  endTurn(referee, by);
}
