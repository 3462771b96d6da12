import { msg } from '../../../../text/translate';
import { oppose } from '../../../dice/roll';
import { breakFree } from '../../../effects/hold';
import { fighterAt, isActive, type Fight, type Fighter } from '../../../fight/fight';
import type { Referee } from '../../../fight/referee';
import { missing } from '../../../sheet/state';
import { failToRise, support } from '../../../techniques/outcome';
import type { Attempt, Contest, Move, SaintSeiya } from '../game';
import { isAskedAfter, spendable } from './cosmos';
import { concludeStrike, isClash } from './exchange';
import { setHolder } from './hold';
import { rollMove } from './moves';
import { rescue } from './near-miss';
import { keptAside, payFor } from './price';

function concludeAnalysis(referee: Referee<SaintSeiya>, by: Fighter<SaintSeiya>, margin: number): void {
  const technique = referee.fight.board.strike?.attack.technique?.name;
  if (technique === undefined) return;
  const bonus = referee.compute(by, msg('Analysis'), 'analysis-bonus', { margin });
  referee.setStatus(by, { analyzed: [...by.status.analyzed, { technique, bonus }] });
  referee.tell('analyzed', { by, details: { means: technique, bonus }, rules: ['analysis-bonus'] });
}

function concludeMedicine(
  referee: Referee<SaintSeiya>,
  by: Fighter<SaintSeiya>,
  target: Fighter<SaintSeiya>,
  margin: number,
): void {
  const healing = referee.compute(by, msg('Medicine'), 'medicine-healing', { margin });
  const amount = Math.max(0, Math.min(healing, missing(target, 'life')));
  referee.tell('tends', { by, target, details: { amount }, rules: ['medicine-healing'] });
  referee.moveGauge(target, 'life', amount);
}

function concludeEscape(referee: Referee<SaintSeiya>, escape: Attempt, hold: Attempt | undefined): void {
  const by = fighterAt(referee.fight, escape.move.by);
  const free = hold ? oppose(escape.roll, hold.roll).winner === 'first' : escape.roll.success;
  if (hold) referee.tell(free ? 'escapes' : 'still-held', { by, target: fighterAt(referee.fight, hold.move.by) });
  else referee.tell(free ? 'breaks-free' : 'stays-held', { by });
  if (!free) return;
  breakFree(referee, by);
  if (by.status.grappledBy !== null) setHolder(referee, by, null);
}

export function concludeSupport(referee: Referee<SaintSeiya>, by: Fighter<SaintSeiya>, attempt: Attempt): void {
  const { technique, allies = [] } = attempt.move;
  if (!technique || !attempt.roll.success) {
    failToRise(referee, by);
    return;
  }
  payFor(referee, attempt);
  // The game master may have put one of them out while the roll waited for its Cosmos.
  const reached = allies
    .map((id) => fighterAt(referee.fight, id))
    .filter(({ out, removed }) => !removed && (!out || technique.revives));
  support(referee, by, technique, reached);
}

function conclude(referee: Referee<SaintSeiya>, [first, ...answers]: readonly Attempt[]): void {
  if (!first) return;
  const { fight } = referee;
  const { move, roll } = first;
  const by = fighterAt(fight, move.by);
  const margin = roll.margin ?? 0;
  switch (move.means) {
    case 'analysis':
      if (roll.success) concludeAnalysis(referee, by, margin);
      return;
    case 'medicine':
      if (roll.success) concludeMedicine(referee, by, fighterAt(fight, move.patient ?? by.id), margin);
      return;
    case 'prayer':
      if (!roll.success) return;
      referee.setBoard({ heard: by.id });
      referee.tell('heard', { by });
      return;
    case 'escape':
      concludeEscape(referee, first, answers[0]);
      return;
    default:
      if (move.allies) concludeSupport(referee, by, first);
      else if (fight.board.strike) concludeStrike(referee, fight.board.strike, first, answers);
  }
}

/** Takes rolls to their result: at once, or when everyone has had the chance to add Cosmos. */
export function resolve(referee: Referee<SaintSeiya>, attempts: readonly Attempt[]): void {
  const [first] = attempts;
  if (first && isAskedAfter(referee.fight, first.move)) referee.setBoard({ contest: { attempts, asked: 0 } });
  else conclude(referee, attempts);
}

/** Rolls a move that nobody opposes, and takes it to its result. */
export function rollAlone(referee: Referee<SaintSeiya>, move: Move): void {
  resolve(referee, [rescue(referee, rollMove(referee, move))]);
}

/** The most Cosmos that can be added to the roll whose fighter is asked now. */
export function boostLimit(fight: Fight<SaintSeiya>, { attempts, asked }: Contest): number {
  const move = attempts[asked]?.move;
  if (!move) return 0;
  const by = fighterAt(fight, move.by);
  const nothingToStop = asked > 0 && move.means !== 'hold' && !isClash(move) && !attempts[0]?.roll.success;
  return nothingToStop || !isActive(by) ? 0 : spendable(fight, by, move.action, keptAside(fight, move));
}

/** Skips the fighters who have no Cosmos to add, and concludes once the last has been asked. */
export function advanceContest(referee: Referee<SaintSeiya>): void {
  const { fight } = referee;
  const { contest } = fight.board;
  if (!contest) return;
  const { attempts } = contest;
  const asked = attempts.findIndex(
    (_, index) => index >= contest.asked && boostLimit(fight, { attempts, asked: index }) > 0,
  );
  if (asked === contest.asked) return;
  referee.setBoard({ contest: asked < 0 ? null : { attempts, asked } });
  if (asked < 0) conclude(referee, attempts);
}
