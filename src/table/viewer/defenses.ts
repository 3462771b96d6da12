// Where a defense is a score and not a roll, the attacker's lines quote it. A secret effect on that score would show there.
import type { Roll } from '../../engine/dice/roll';
import type { Effect } from '../../engine/effects/effect';
import type { FightEvent } from '../../engine/fight/events';
import { isPending, type Fight, type FighterId } from '../../engine/fight/fight';
import { purposeNamed } from '../../engine/sheet/purposes';
import { resultOf } from './rolls';

function mayChangeDefense({ value, to }: Effect): boolean {
  const purpose = to === undefined ? undefined : purposeNamed(to);
  return Boolean(value) && (purpose === undefined || purpose === 'defense' || purpose === 'soak');
}

/** The fighters that `events` are aimed at, and whose defense an unseen effect changes in `before`. */
export function secretDefenders(
  before: Fight,
  events: readonly FightEvent[],
  isUnseen: (effect: Effect) => boolean,
): FighterId[] {
  const game = before.rules.system.fight;
  if (!game.withoutDefenseScore) return [];
  const targets = events.flatMap((event) => (event.type === 'fact' ? (event.target ?? []) : []));
  const answering = isPending(before) ? game.waitingFor(before) : undefined;
  return [...targets, ...(answering ? [answering.id] : [])].filter((id) =>
    before.fighters[id]?.effects.some((effect) => mayChangeDefense(effect) && isUnseen(effect)),
  );
}

export function withoutDifficulty(roll: Roll): Roll {
  return { ...resultOf(roll), difficulty: null, margin: null };
}
