import { passTurn } from '../../../effects/lifetime';
import {
  activeFighters,
  fighterAt,
  isActive,
  isPending,
  outcomeOf,
  type Fight,
  type FighterId,
} from '../../../fight/fight';
import type { Referee } from '../../../fight/referee';
import { gauge } from '../../../sheet/state';
import type { SaintSeiya } from '../game';
import { outAt } from '../sheet/stats';
import { advanceContest } from './contest';
import { letGo } from './hold';
import { followEffectsOnActions } from './pace';
import { applySequel } from './sequels';
import { advanceStrike } from './strike';
import { actsAtOnce, canRaise, dueAction, heldAction, nextRank, tellAtOnce } from './turn';

/** A fighter who acts at once with an opponent falls only when its own action is over. */
function isSpared(fight: Fight<SaintSeiya>, id: FighterId): boolean {
  const { atOnce, strike, contest, heard } = fight.board;
  if (!atOnce.includes(id)) return false;
  const acting = [strike?.attack.by, contest?.attempts[0]?.move.by, heard];
  return (
    actsAtOnce(fight, fighterAt(fight, id)) || acting.includes(id) || !!strike?.defenses.some(({ by }) => by === id)
  );
}

function markOut(referee: Referee<SaintSeiya>): void {
  const { fight, rules } = referee;
  for (const saint of fight.fighters) {
    if (saint.removed) continue;
    const down = gauge(saint, 'life') <= outAt(rules, saint);
    if (down === saint.out || (down && isSpared(fight, saint.id))) continue;
    referee.setOut(saint, down, ['out-at']);
    if (down) referee.setStatus(saint, { actions: [] });
  }
}

/** Cancels the attack, roll, prayer or grapple of a fighter who is out or removed. */
function dropLoose(referee: Referee<SaintSeiya>): void {
  const { fight } = referee;
  const gone = (id: FighterId | null | undefined): boolean => typeof id === 'number' && !isActive(fighterAt(fight, id));
  const { strike, contest, heard } = fight.board;
  const over = isPending(fight) && outcomeOf(fight) !== undefined;
  if (strike && (over || gone(strike.attack.by) || strike.targets.every(gone))) {
    referee.setBoard({ strike: null, contest: null });
  } else if (contest && (over || gone(contest.attempts[0]?.move.by))) referee.setBoard({ contest: null });
  if (heard !== null && (over || gone(heard))) referee.setBoard({ heard: null });
  for (const saint of fight.fighters) {
    const { grappledBy, grip } = saint.status;
    const wornOff = grip && !saint.effects.some(({ held }) => held);
    if (grappledBy !== null && (gone(grappledBy) || gone(saint.id) || wornOff)) letGo(referee, saint);
  }
}

function applySequels(referee: Referee<SaintSeiya>): void {
  const { fight } = referee;
  if (fight.board.sequels.length === 0) return;
  const due = fight.board.sequels.filter(({ target }) => !isSpared(fight, target));
  if (due.length > 0) referee.setBoard({ sequels: fight.board.sequels.filter((sequel) => !due.includes(sequel)) });
  for (const sequel of due) if (isActive(fighterAt(fight, sequel.target))) applySequel(referee, sequel);
}

function tidy(referee: Referee<SaintSeiya>): void {
  markOut(referee);
  applySequels(referee);
  dropLoose(referee);
}

function enterRank(referee: Referee<SaintSeiya>, rank: number): void {
  const { fight, rules } = referee;
  const { atOnce, unmet } = fight.board;
  referee.setBoard(atOnce.length + unmet.length > 0 ? { rank, atOnce: [], unmet: [] } : { rank });
  if (rules.get('simultaneous') === 'in-order') return;
  const due = activeFighters(fight, (saint) => dueAction(fight, saint) >= 0);
  if (due.every(({ side }) => side === due[0]?.side)) return;
  referee.setBoard({ atOnce: due.map(({ id }) => id) });
  for (const by of due) tellAtOnce(referee, by, due, rank);
}

/** When only held actions remain, they come up again in rank order, or are lost. */
function closeHeldActions(referee: Referee<SaintSeiya>): void {
  const state = referee.rules.get('held-actions') === 'lost' ? 'spent' : 'ready';
  for (const by of activeFighters(referee.fight)) {
    if (heldAction(by) < 0) continue;
    const { actions } = by.status;
    referee.setStatus(by, {
      actions: actions.map((action) => (action.state === 'held' ? { ...action, state } : action)),
    });
    for (const { rank } of state === 'spent' ? actions.filter((action) => action.state === 'held') : []) {
      referee.tell('held-lost', { by, details: { rank }, rules: ['held-actions'] });
    }
  }
}

function moveOn(referee: Referee<SaintSeiya>): void {
  const { fight } = referee;
  if (fight.board.phase === 'raises' && !activeFighters(fight).some(canRaise)) referee.setBoard({ phase: 'actions' });
  if (fight.board.phase === 'initiative' || fight.board.phase === 'raises') return;
  let rank = nextRank(fight);
  if (rank === null && fight.fighters.some((saint) => isActive(saint) && heldAction(saint) >= 0)) {
    closeHeldActions(referee);
    referee.setBoard({ phase: 'last-actions', rank: null });
    rank = nextRank(fight);
  }
  if (rank === null) {
    referee.setBoard({ phase: 'initiative', rank, atOnce: [], unmet: [] });
    passTurn(referee);
    tidy(referee);
  } else if (rank !== fight.board.rank) {
    enterRank(referee, rank);
    // The game master may have moved a rank past someone who was spared.
    markOut(referee);
    if (nextRank(fight) !== rank) moveOn(referee);
  }
}

export function settle(referee: Referee<SaintSeiya>): void {
  const { fight } = referee;
  tidy(referee);
  if (isPending(fight)) {
    advanceContest(referee);
    advanceStrike(referee);
    advanceContest(referee);
    tidy(referee);
  }
  if (isPending(fight) || outcomeOf(fight)) return;
  followEffectsOnActions(referee);
  moveOn(referee);
}
