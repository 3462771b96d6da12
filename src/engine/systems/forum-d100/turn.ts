import { t, msg } from '../../../text/translate';
import type { Term } from '../../dice/check';
import type { Actor } from '../../fight/command';
import { fighterAt, isActive, outcomeOf, present, activeFighters, type Fight, type Fighter } from '../../fight/fight';
import type { Referee } from '../../fight/referee';
import { modifierTerm } from '../../sheet/sheet-roll';
import { endure, isParalyzed, trackPoison } from './afflictions';
import { countDown, markState } from './coma';
import { damageOf } from './damage';
import { command, tableCommand, tableParam, type Forum } from './game';

/** The first in the game master's order who has not had its turn. */
function actor({ order, fighters, board }: Fight<Forum>): Fighter<Forum> | undefined {
  for (const id of order) if (fighters[id]?.out === false && !board.acted.includes(id)) return fighters[id];
  return undefined;
}

export function waitingFor(fight: Fight<Forum>): Fighter<Forum> | undefined {
  return fight.board.blow ? fight.fighters[fight.board.blow.target] : actor(fight);
}

export function acting(fight: Fight<Forum>): Fighter<Forum>[] {
  const fighter = fight.board.blow ? undefined : actor(fight);
  return fighter ? [fighter] : [];
}

export function prompt(fight: Fight<Forum>): string {
  const fighter = waitingFor(fight);
  if (!fighter || outcomeOf(fight)) return t('The fight is over.');
  const { name } = fighter;
  const { blow } = fight.board;
  if (blow?.harm.damage === 0) return t('{name} is attacked: take it, dodge or counter?', { name });
  if (blow) {
    const damage = damageOf(fight.rules, fighter, blow, 'take');
    return t('{name} faces {damage} damage: take it, dodge or counter?', { name, damage });
  }
  return isParalyzed(fighter) ? t('{name} is paralyzed and can only pass.', { name }) : t('{name} acts.', { name });
}

export function actionRefusal({ by }: Actor<Forum>): string | undefined {
  return isParalyzed(by) ? t('{name} is paralyzed and can only pass.', { name: by.name }) : undefined;
}

/** What an action's roll takes beside its skill. */
export function actionTerms({ status }: Fighter<Forum>, modifier: number): Term[] {
  return [{ label: msg('Dodge bonus'), value: status.dodgeBonus, unit: 'bonus' }, modifierTerm(modifier)];
}

function endTurn(referee: Referee<Forum>, by: Fighter<Forum>): void {
  referee.setBoard({ acted: [...referee.fight.board.acted, by.id], blow: null });
  endure(referee, by);
}

/** The dodge bonus goes with the next action, whether that rolls or not. */
export function endAction(referee: Referee<Forum>, by: Fighter<Forum>): void {
  if (by.status.dodgeBonus > 0) referee.setStatus(by, { dodgeBonus: 0 });
  endTurn(referee, by);
}

export const pass = command({
  label: msg('Pass'),
  help: msg('Ends the turn with no action.'),
  who: acting,
  params: {},
  play(referee, by) {
    referee.tell(isParalyzed(by) ? 'skips-turn' : 'passes', { by });
    endTurn(referee, by);
  },
});

function takeStock(referee: Referee<Forum>): void {
  for (const fighter of present(referee.fight)) {
    markState(referee, fighter);
    trackPoison(referee, fighter);
    // Poison that bites at once may bring on the coma that ends it.
    if (fighter.status.poisonIn !== null) markState(referee, fighter);
    if (fighter.out) trackPoison(referee, fighter);
  }
}

/** Those who are down have no turn of their own, so their time goes by when everyone else's has. */
function lieStill(referee: Referee<Forum>, fighter: Fighter<Forum>): void {
  countDown(referee, fighter);
  referee.passTime(1, [fighter]);
}

function openTurn(referee: Referee<Forum>): void {
  const { fight } = referee;
  for (const fighter of present(fight)) if (fighter.out && fight.turn > 0) lieStill(referee, fighter);
  referee.setBoard({ acted: [] });
  referee.setTurn(fight.turn + 1);
}

export const wait = tableCommand({
  label: msg('Let turns pass'),
  help: msg('Time goes on after the fight: poison works, and deadlines draw near.'),
  afterFight: true,
  when: (fight) => outcomeOf(fight) !== undefined,
  params: { turns: tableParam.number({ label: msg('Turns'), min: 1, max: 100, initial: 1 }) },
  play(referee, { turns }) {
    for (let passed = 0; passed < turns; passed++) {
      referee.setTurn(referee.fight.turn + 1);
      for (const fighter of present(referee.fight)) (fighter.out ? lieStill : endure)(referee, fighter);
      takeStock(referee);
    }
  },
});

function dropBrokenBlow(referee: Referee<Forum>): void {
  const { fight } = referee;
  const { blow } = fight.board;
  if (!blow) return;
  const [by, target] = [fighterAt(fight, blow.by), fighterAt(fight, blow.target)];
  if (isActive(by) && isActive(target)) return;
  referee.tell('attack-dropped', { by, target });
  if (isActive(by)) endAction(referee, by);
  else referee.setBoard({ blow: null });
  takeStock(referee);
}

export function settle(referee: Referee<Forum>): void {
  const { fight } = referee;
  takeStock(referee);
  dropBrokenBlow(referee);
  while (!fight.board.blow && !outcomeOf(fight)) {
    const next = fight.turn === 0 ? undefined : actor(fight);
    if (!next) openTurn(referee);
    // With everyone paralyzed, skipping might never end: the game master passes each turn by hand.
    else if (!isParalyzed(next) || activeFighters(fight).every(isParalyzed)) return;
    else {
      referee.tell('skips-turn', { by: next });
      endTurn(referee, next);
      takeStock(referee);
    }
  }
}
