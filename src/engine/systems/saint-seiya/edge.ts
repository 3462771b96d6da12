import { planCheck } from '../../sheet/plan';
import { remembered } from '../../sheet/remember';
import type { Battle, Move, Saint, SaintSeiya } from './game';
import { planMove } from './moves';

const usualEdges = remembered<SaintSeiya, Map<unknown, number>>(() => new Map());

/** The margin of a move before its die and any Cosmos. Tactics weigh the same few moves over and over. */
export function edge(
  fight: Battle,
  by: Saint,
  { means, technique, weapon }: Pick<Move, 'means' | 'technique' | 'weapon'>,
): number {
  const isUsual = by.effects.length === 0 && by.status.analyzed.length === 0;
  const known = isUsual ? usualEdges(fight.rules, by.character) : undefined;
  const key = technique ?? weapon ?? means;
  let margin = known?.get(key);
  if (margin === undefined) {
    const move = { by: by.id, means, technique, weapon, action: null, cosmos: 0, modifier: 0, difficulty: null };
    const { bonus, difficulty } = planCheck(fight.rules, by, planMove(fight, move).request);
    margin = bonus - (difficulty ?? 0);
    known?.set(key, margin);
  }
  return margin;
}
