import { fighterAt, isActive } from '../../fight/fight';
import { lowestAction } from './actions';
import { cosmosComesAfter, resolve } from './contest';
import type { Battle, Move, Saint, SaintReferee, Strike } from './game';
import { rollMove } from './moves';
import { isClash } from './strike-result';

/** Defense is declared with the attack, before its roll: so the dice wait for every target. */
export function declareStrike(referee: SaintReferee, attack: Move, aimedAt: readonly Saint[], noParry: boolean): void {
  const targets = Array.from(aimedAt, ({ id }) => id);
  referee.setBoard({ strike: { attack, targets, awaited: targets, defenses: [], noParry, analysts: [] } });
}

/** The target whose answer comes next. */
export function defender(fight: Battle): Saint | undefined {
  const id = fight.board.contest ? undefined : fight.board.strike?.awaited[0];
  return id === undefined ? undefined : fighterAt(fight, id);
}

/** Records the answer of the defender. With no `defense`, it takes the attack. */
export function answerStrike(referee: SaintReferee, defense?: Move): void {
  const { strike } = referee.fight.board;
  if (!strike) return;
  const defenses = defense ? [...strike.defenses, defense] : strike.defenses;
  referee.setBoard({ strike: { ...strike, awaited: strike.awaited.slice(1), defenses } });
}

function rollStrike(referee: SaintReferee, strike: Strike): void {
  const { fight } = referee;
  const attack = rollMove(referee, strike.attack);
  // A failed attack needs no defense, unless Cosmos can still make it a success.
  const needed = attack.roll.success === true || cosmosComesAfter(fight);
  const answers = strike.defenses.filter((move) => isActive(fighterAt(fight, move.by)) && (needed || isClash(move)));
  resolve(referee, [attack, ...answers.map((move) => rollMove(referee, move))]);
}

/** Answers for the targets that have no choice, and rolls once all have answered. */
export function advanceStrike(referee: SaintReferee): void {
  const { fight, rules } = referee;
  for (let target = defender(fight); target; target = defender(fight)) {
    if (isActive(target)) {
      if (lowestAction(target) < 0) referee.tell('defenseless', { by: target });
      else if (target.status.grappledBy === null || rules.get('grappled') !== 'escape-only') return;
      else referee.tell('pinned', { by: target, rules: ['grappled'] });
    }
    answerStrike(referee);
  }
  if (fight.board.strike && !fight.board.contest) rollStrike(referee, fight.board.strike);
}
