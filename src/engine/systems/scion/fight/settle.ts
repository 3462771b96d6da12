import { fighterAt, isActive, outcomeOf, type Fight, type FighterId } from '../../../fight/fight';
import type { Referee } from '../../../fight/referee';
import type { Scion } from '../game';
import { fitted, healthLevels, levelsLeft, woundsOf } from '../sheet/health';
import { inStance, isOpen, ticksToNext, turnWheel } from './turn';
import { markWounds, setWounds } from './track';

function markWhoIsOut(referee: Referee<Scion>): void {
  const { fight, rules } = referee;
  for (const fighter of fight.fighters) {
    if (fighter.removed) continue;
    const out = levelsLeft(rules, fighter) === 0;
    // Setting a gauge by hand can ask more of the track than it holds.
    if (out) setWounds(referee, fighter, fitted(woundsOf(fighter), healthLevels(rules, fighter.character)));
    if (out && !fighter.out) referee.setStatus(fighter, { action: null, penalty: 0, brokeOff: false });
    referee.setOut(fighter, out);
  }
}

/** Cancels the waiting attacks and reroll of a fighter who is out or removed, and all of them once the fight is over. */
function dropStaleActions(referee: Referee<Scion>): void {
  const { fight } = referee;
  const { blows, failed } = fight.board;
  if (blows.length === 0 && !failed) return;
  const over = outcomeOf(fight) !== undefined;
  const inPlay = (id: FighterId): boolean => !over && isActive(fighterAt(fight, id));
  const live = blows.filter(({ by, target }) => inPlay(by) && inPlay(target));
  if (live.length < blows.length) referee.setBoard({ blows: live });
  if (failed && (!inPlay(failed.by) || live[0] !== blows[0])) referee.setBoard({ failed: null });
}

/** Actions on one tick are simultaneous: their wounds count afterwards. */
function endTick(referee: Referee<Scion>): void {
  let wounded = false;
  for (const fighter of referee.fight.fighters) {
    const { incoming } = fighter.status;
    if (!incoming || fighter.removed) continue;
    referee.setStatus(fighter, { incoming: null });
    markWounds(referee, fighter, incoming);
    wounded = true;
  }
  if (wounded) markWhoIsOut(referee);
}

function isTickOver(fight: Fight<Scion>): boolean {
  return outcomeOf(fight) !== undefined || (isOpen(fight) && ticksToNext(fight) > 0);
}

export function settle(referee: Referee<Scion>): void {
  const { fight } = referee;
  markWhoIsOut(referee);
  dropStaleActions(referee);
  while (isTickOver(fight)) {
    endTick(referee);
    if (outcomeOf(fight)) return;
    // Guard and Aim can be broken off on any tick, so the wheel stops to ask.
    if (inStance(fight).length === 0) turnWheel(referee, ticksToNext(fight));
    else if (fight.board.held) return;
    else turnWheel(referee, 1);
    // An effect may bring down the fighter who has just come to act, and the wheel then turns on.
    markWhoIsOut(referee);
  }
}
