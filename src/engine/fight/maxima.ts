import type { Game } from '../game';
import { LIMITS } from '../limits';
import { currentMeters } from '../sheet/meters';
import { gauge, type GaugeSpec } from '../sheet/state';
import type { Fighter } from './fight';
import type { Referee } from './referee';

function respecify<G extends Game>(
  referee: Referee<G>,
  fighter: Fighter<G>,
  key: string,
  max: number,
  kept: number,
): void {
  const changed = ({ withheld, ...spec }: GaugeSpec): GaugeSpec => ({
    ...spec,
    max,
    ...(kept > 0 && { withheld: kept }),
  });
  referee.change(fighter, { meters: fighter.meters.map((spec) => (spec.key === key ? changed(spec) : spec)) });
}

/**
 * Moves the maxima that come from a fighter's traits. The points above a lowered one are withheld, and come back as it
 * rises again, unless the fighter is out by then.
 */
export function fitMaxima<G extends Game>(referee: Referee<G>, fighter: Fighter<G>): void {
  // A gauge that moves can switch a `when` that moves a maximum back, and some never agree.
  for (let left = LIMITS.effectRounds * fighter.meters.length; left > 0 && fitOne(referee, fighter);) left--;
}

/** Says whether there was a maximum to move. */
function fitOne<G extends Game>(referee: Referee<G>, fighter: Fighter<G>): boolean {
  const now = currentMeters(referee.rules, fighter);
  const wanted = (key: string): number | undefined => now.find((spec) => spec.key === key)?.max;
  const spec = fighter.meters.find(({ key, max }) => (wanted(key) ?? max) !== max);
  if (!spec) return false;
  const { key, withheld = 0 } = spec;
  const [from, max] = [gauge(fighter, key), wanted(key) ?? spec.max];
  const kept = fighter.out && spec.max > 0 ? 0 : withheld;
  const to = Math.min(max, from + Math.min(kept, Math.max(0, max - spec.max)));
  // Recorded as it is, so that a `when` which this switches is looked at only once the gauge and its maximum agree.
  const move = (): void => referee.record({ type: 'gauge', fighter: fighter.id, gauge: key, from, to });
  // A saved fight may never hold a gauge above its maximum.
  if (to < from) move();
  respecify(referee, fighter, key, max, kept + from - to);
  if (to > from) move();
  return true;
}
