// Where a defense is a score and not a roll, the attacker's lines quote it. A secret effect on that score would show there.
import type { Roll } from '../../engine/dice/roll';
import type { Effect } from '../../engine/effects/effect';
import type { FightEvent } from '../../engine/fight/events';
import { isPending, type Fight, type Fighter, type FighterId } from '../../engine/fight/fight';
import { unlessRefused } from '../../engine/refusal';
import type { Ruleset } from '../../engine/ruleset';
import { purposeNamed } from '../../engine/sheet/purposes';
import { resultOf } from './rolls';

/** Defense scores and soak are among a sheet's derived values. */
function changesDerived(rules: Ruleset, fighter: Fighter, effect: Effect): boolean {
  const figures = (effects: readonly Effect[]): string | undefined =>
    unlessRefused(() =>
      rules.system
        .derive(rules, { ...fighter, effects })
        .map(({ value }) => value)
        .join(),
    );
  return figures(fighter.effects) !== figures(fighter.effects.filter((other) => other !== effect));
}

function mayChangeDefense({ rules }: Fight, fighter: Fighter, effect: Effect): boolean {
  const { value, to, traits, prevents } = effect;
  if (prevents?.includes('defend') || (traits && changesDerived(rules, fighter, effect))) return true;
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
  return [...targets, ...(answering ? [answering.id] : [])].filter((id) => {
    const fighter = before.fighters[id];
    return fighter?.effects.some((effect) => isUnseen(effect) && mayChangeDefense(before, fighter, effect));
  });
}

export function withoutDifficulty(roll: Roll): Roll {
  return { ...resultOf(roll), difficulty: null, margin: null };
}
