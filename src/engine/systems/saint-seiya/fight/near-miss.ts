import { withTerm, type Roll } from '../../../dice/roll';
import { fighterAt, type Fighter } from '../../../fight/fight';
import type { Referee } from '../../../fight/referee';
import type { Attempt, SaintSeiya } from '../game';
import { cosmosTerm } from '../sheet/rolls';
import { isAskedAfter, spendable, spendCosmos } from './cosmos';
import { keptAside } from './price';

interface Stakes {
  /** The action whose cap the Cosmos counts toward. */
  readonly action: number | null;
  /** The Cosmos that a success will cost. */
  readonly kept: number;
  /** The MR that it takes to beat the opposing roll. */
  readonly winningMargin?: number;
}

/** Cosmos can turn a failure into a success. Gives the roll that stands. */
export function rescueRoll(
  referee: Referee<SaintSeiya>,
  by: Fighter<SaintSeiya>,
  roll: Roll,
  { action, kept, winningMargin = 0 }: Stakes,
): Roll {
  if (roll.success !== false || !referee.rules.get('cosmos-to-succeed') || by.removed) return roll;
  const [points, most] = [-(roll.margin ?? 0), spendable(referee.fight, by, action, kept)];
  if (points > most) return roll;
  const spent = referee.nearMiss(roll, { points, most, ...(winningMargin > 0 && { toWin: points + winningMargin }) });
  if (!spent) return roll;
  const rescued = withTerm(roll, cosmosTerm(spent.points));
  referee.secretly(spent.secret, () => {
    const details = { points: spent.points, total: rescued.total };
    referee.tell('succeeds', { by, details, rules: ['cosmos-to-succeed'] });
    spendCosmos(referee, by, action, spent.points);
  });
  return rescued;
}

/**
 * The same for a move, which may have to beat a `rival` roll. When Cosmos comes after the dice, its fighter is asked
 * anyway.
 */
export function rescue(referee: Referee<SaintSeiya>, attempt: Attempt, rival?: Roll, winsTies = false): Attempt {
  const { fight } = referee;
  const { move, roll } = attempt;
  if (roll.success !== false || isAskedAfter(fight, move)) return attempt;
  const winningMargin = rival?.success ? (rival.margin ?? 0) + (winsTies ? 0 : 1) : 0;
  const stakes = { action: move.action, kept: keptAside(fight, move), winningMargin };
  return { move, roll: rescueRoll(referee, fighterAt(fight, move.by), roll, stakes) };
}
