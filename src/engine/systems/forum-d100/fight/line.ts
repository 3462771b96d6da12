import type { Entrant } from '../../../fight/enlist';
import { activeFighters, opponents, type Fight, type Fighter } from '../../../fight/fight';
import type { Forum } from '../game';

/** In turns of movement. 0 is melee reach. */
export function distance(one: Fighter<Forum>, other: Fighter<Forum>): number {
  return Math.abs(one.status.position - other.status.position);
}

export function opponentsByDistance(fight: Fight<Forum>, by: Fighter<Forum>): Fighter<Forum>[] {
  return opponents(fight, by).sort((one, other) => distance(by, one) - distance(by, other));
}

function sideRank({ fighters }: Fight<Forum>, side: string): number {
  const sides = [...new Set(fighters.map((fighter) => fighter.side))];
  return sides.includes(side) ? sides.indexOf(side) : sides.length;
}

/** Each side starts `start-distance` from the one before. A latecomer joins its side where that now stands. */
export function startingPosition(fight: Fight<Forum>, { side, position }: Entrant<Forum>): number {
  const ally = fight.turn > 0 ? activeFighters(fight).find((fighter) => fighter.side === side) : undefined;
  return position ?? ally?.status.position ?? sideRank(fight, side) * fight.rules.get('start-distance');
}

/** From melee reach, a fighter falls back toward its own side's end of the line. */
export function wayTo(fight: Fight<Forum>, by: Fighter<Forum>, target: Fighter<Forum>): number {
  const gap = target.status.position - by.status.position;
  return Math.sign(gap || sideRank(fight, target.side) - sideRank(fight, by.side) || 0.5 - sideRank(fight, by.side));
}
