import { fighterAt, isActive, type Fighter } from '../../../fight/fight';
import type { Referee } from '../../../fight/referee';
import type { Move, SaintSeiya, Strike } from '../game';
import { isClash } from './blow';
import { resolve } from './contest';
import { cosmosComesAfter } from './cosmos';
import { rollMove } from './moves';
import { rescue } from './near-miss';
import { defender, lowestAction } from './turn';

/** Defense is declared with the attack, before its roll: so the dice wait for every target. */
export function declareStrike(
  referee: Referee<SaintSeiya>,
  attack: Move,
  aimedAt: readonly Fighter<SaintSeiya>[],
  noParry: boolean,
): void {
  const targets = Array.from(aimedAt, ({ id }) => id);
  referee.setBoard({ strike: { attack, targets, awaited: targets, defenses: [], noParry, analysts: [] } });
}

/** Records the answer of the defender. With no `defense`, it takes the attack. */
export function answerStrike(referee: Referee<SaintSeiya>, defense?: Move): void {
  const { strike } = referee.fight.board;
  if (!strike) return;
  const defenses = defense ? [...strike.defenses, defense] : strike.defenses;
  referee.setBoard({ strike: { ...strike, awaited: strike.awaited.slice(1), defenses } });
}

function rollStrike(referee: Referee<SaintSeiya>, strike: Strike): void {
  const { fight } = referee;
  const attack = rescue(referee, rollMove(referee, strike.attack));
  // A failed attack needs no defense, unless Cosmos can still make it a success.
  const needed = attack.roll.success === true || cosmosComesAfter(fight);
  const answers = strike.defenses.filter((move) => isActive(fighterAt(fight, move.by)) && (needed || isClash(move)));
  const winsTies = (move: Move): boolean => !isClash(move) && fight.rules.get('tie') === 'defender';
  const rolled = answers.map((move) => rescue(referee, rollMove(referee, move), attack.roll, winsTies(move)));
  resolve(referee, [attack, ...rolled]);
}

/** Answers for the targets that have no choice, and rolls once all have answered. */
export function advanceStrike(referee: Referee<SaintSeiya>): void {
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
