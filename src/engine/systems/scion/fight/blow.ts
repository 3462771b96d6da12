import { fighterAt, type Fighter } from '../../../fight/fight';
import type { Referee } from '../../../fight/referee';
import { gauge, missing } from '../../../sheet/state';
import type { Answer, Attempt, Scion, Stunt } from '../game';
import { attackRequest } from '../sheet/arms';
import { LEGEND_POINTS, WILLPOWER } from '../sheet/stats';
import { wound } from './wounds';

function reward(referee: Referee<Scion>, by: Fighter<Scion>, stunt: Stunt | null): void {
  if (!stunt) return;
  const [key, gauge, earned] =
    stunt.reward === 'legend' ? ['legend-points', LEGEND_POINTS, stunt.dice] : ['willpower', WILLPOWER, 1];
  const points = Math.min(earned, missing(by, key));
  if (points === 0) return referee.tell('reward-lost', { by, details: { gauge } });
  referee.tell('rewarded', { by, details: { gauge, points } });
  referee.moveGauge(by, key, points);
}

/** Applies the result of an action's final roll: the stunt's reward, then the wound or the miss. */
export function conclude(referee: Referee<Scion>, { by: id, roll, stunt, answer }: Attempt): void {
  const { fight } = referee;
  const by = fighterAt(fight, id);
  const [blow, ...rest] = fight.board.blows;
  if (roll.success) reward(referee, by, stunt);
  if (!blow || !answer) return;

  const target = fighterAt(fight, blow.target);
  // One stunt earns one reward, however many of its attacks land.
  referee.setBoard({ blows: roll.success ? rest.map((next) => ({ ...next, stunt: null })) : rest });
  if (roll.success) {
    wound(referee, blow, answer, roll.total);
  } else {
    referee.tell(roll.botch ? 'botches' : 'misses', { by, target });
    reward(referee, target, answer.stunt);
  }
}

/** A failure waits for its author's choice, as long as a Legend point could undo it. */
export function follow(referee: Referee<Scion>, attempt: Attempt): void {
  const { fight } = referee;
  const { roll } = attempt;
  const rerollable = roll.success === false && roll.reading === 'successes' && !fight.board.rerolled;
  if (rerollable && gauge(fighterAt(fight, attempt.by), 'legend-points') > 0) referee.setBoard({ failed: attempt });
  else conclude(referee, attempt);
}

/** The last of an attack's three steps: the attacker rolls, and hits with more successes than the DV. */
export function strike(referee: Referee<Scion>, answer: Answer): void {
  const { fight, rules } = referee;
  const [blow] = fight.board.blows;
  if (!blow) return;
  const by = fighterAt(fight, blow.by);
  const label = blow.means.name;
  const roll = referee.roll(by, label, attackRequest(rules, by.character, blow.means, blow.terms, answer.dv + 1));
  follow(referee, { by: by.id, label, roll, stunt: blow.stunt, answer });
}
