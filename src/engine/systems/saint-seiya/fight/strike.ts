import { fighterAt, isActive, type Fighter } from '../../../fight/fight';
import type { Referee } from '../../../fight/referee';
import type { Move, SaintSeiya, Strike } from '../game';
import { resolve } from './contest';
import { cosmosComesAfter } from './cosmos';
import { guardians, helplessness } from './defense';
import { answersFor, isClash } from './exchange';
import { rollMove } from './moves';
import { rescue } from './near-miss';
import { defender } from './turn';

/** Defense is declared with the attack, before its roll: so the dice wait for every target. */
export function declareStrike(
  referee: Referee<SaintSeiya>,
  attack: Move,
  aimedAt: readonly Fighter<SaintSeiya>[],
  noParry: boolean,
): void {
  const targets = aimedAt.map(({ id }) => id);
  referee.setBoard({ strike: { attack, targets, awaited: targets, defenses: [], noParry, analysts: [] } });
}

/** Records the answer of the defender. With no `defense`, it takes the attack. */
export function answerStrike(referee: Referee<SaintSeiya>, defense?: Move): void {
  const { strike } = referee.fight.board;
  if (!strike) return;
  const { attack, targets, awaited, noParry, analysts } = strike;
  const defenses = defense ? [...strike.defenses, defense] : strike.defenses;
  referee.setBoard({ strike: { attack, targets, awaited: awaited.slice(1), defenses, noParry, analysts } });
}

function rollStrike(referee: Referee<SaintSeiya>, strike: Strike): void {
  const { fight } = referee;
  const attack = rescue(referee, rollMove(referee, strike.attack));
  // A failed attack needs no defense, unless Cosmos can still make it a success.
  const needed = attack.roll.success === true || cosmosComesAfter(fight);
  const answers = strike.defenses.filter(
    (move) => [move.by, answersFor(move)].every((id) => isActive(fighterAt(fight, id))) && (needed || isClash(move)),
  );
  const winsTies = (move: Move): boolean => !isClash(move) && fight.rules.get('tie') === 'defender';
  const rolled = answers.map((move) => rescue(referee, rollMove(referee, move), attack.roll, winsTies(move)));
  resolve(referee, [attack, ...rolled]);
}

/** Answers for the targets that have no choice, and rolls once all have answered. */
export function advanceStrike(referee: Referee<SaintSeiya>): void {
  const { fight } = referee;
  for (let target = defender(fight); target; target = defender(fight)) {
    if (isActive(target)) {
      const reason = helplessness(fight, target);
      // Waiting for a hidden ally would tell the players that there is one.
      if (!reason || guardians(fight).some(({ hidden }) => !hidden || target.hidden)) return;
      referee.tell(reason, { by: target, rules: reason === 'pinned' ? ['grappled'] : [] });
    }
    answerStrike(referee);
  }
  if (fight.board.strike && !fight.board.contest) rollStrike(referee, fight.board.strike);
}
