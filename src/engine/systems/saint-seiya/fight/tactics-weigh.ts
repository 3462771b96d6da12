import type { TechniqueSheet } from '../../../../generated/sheets/saint-seiya';
import { prepared } from '../../../effects/active';
import type { Fight, Fighter } from '../../../fight/fight';
import { planCheck } from '../../../sheet/plan';
import { gauge } from '../../../sheet/state';
import { costOf } from '../../../techniques/cost';
import type { Move, SaintSeiya } from '../game';
import { outAt } from '../sheet/stats';
import { cosmosComesAfter } from './cosmos';
import { planMove } from './moves';

export interface Style {
  /** It defends when a hit would take this share of its remaining life, and it can expect to stop it. */
  readonly defendsAt: number;
  /** It rests for life under this share of its maximum. */
  readonly healsUnder: number;
  /** It gives up actions to heal, revive and cover. */
  readonly cares: boolean;
}

export type Weighed = Pick<Move, 'means' | 'technique' | 'weapon' | 'resistedBy'>;

/** The face that a tactic counts on: 8 dice in 10 show it or more. */
export const COUNTED_ON = 3;

/** The margin of a move before its die and any Cosmos. Tactics weigh the same few moves over and over. */
export function edge(
  fight: Fight<SaintSeiya>,
  by: Fighter<SaintSeiya>,
  { means, technique, weapon, resistedBy }: Weighed,
): number {
  const hero = prepared(fight.rules, by);
  const isUsual = by.effects.length + by.status.analyzed.length === 0 && means !== 'resistance' && !hero.isConditional;
  const known = isUsual ? hero.profile.edges : undefined;
  const key = technique ?? weapon ?? means;
  let margin = known?.get(key);
  if (margin === undefined) {
    const move = {
      by: by.id,
      means,
      technique,
      weapon,
      resistedBy,
      action: null,
      cosmos: 0,
      modifier: 0,
      difficulty: null,
    };
    const { bonus, difficulty } = planCheck(fight.rules, by, planMove(fight, move).request);
    margin = bonus - (difficulty ?? 0);
    known?.set(key, margin);
  }
  return margin;
}

export function cosmosFor(fight: Fight<SaintSeiya>, wanted: number, most: number): number {
  return cosmosComesAfter(fight) ? 0 : Math.max(0, Math.min(wanted, most));
}

/** Whether paying for a technique so many times would put its user out. */
export function isFatal(
  { rules }: Fight<SaintSeiya>,
  by: Fighter<SaintSeiya>,
  technique: TechniqueSheet,
  times = 1,
): boolean {
  if (typeof technique.cost !== 'object') return false;
  const { life = 0 } = costOf(rules, by, technique);
  return life > 0 && gauge(by, 'life') - life * times <= outAt(rules, by);
}
