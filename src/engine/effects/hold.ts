import { t, translate } from '../../text/translate';
import type { Actor } from '../fight/command';
import type { Fighter } from '../fight/fight';
import type { Referee } from '../fight/referee';
import type { Game } from '../game';
import type { HouseRule, Ruleset } from '../ruleset';
import type { CharacterState } from '../sheet/state';
import { effectsOf } from './active';
import type { ActiveEffect } from './effect';
import { endEffect } from './lifetime';

/** An effect that always applies could not be broken free of, so it holds nobody. */
export function holdOn<G extends Game>(rules: Ruleset<G>, state: CharacterState<G>): ActiveEffect | undefined {
  return state.effects.length > 0
    ? effectsOf(rules, state).find(({ held, id }) => held && id !== undefined)
    : undefined;
}

export function isHeld<G extends Game>(rules: Ruleset<G>, state: CharacterState<G>): boolean {
  return holdOn(rules, state) !== undefined;
}

/** Why a fighter who is held cannot do what takes a free body. */
export function whileHeld<G extends Game>(rules: Ruleset<G>, fighter: Fighter<G>): string | undefined {
  const effect = holdOn(rules, fighter);
  const facts = effect && { effect: translate(effect.name), name: fighter.name };
  return facts && t('{effect} holds {name}, who must break free first.', facts);
}

/** Why a fighter has nothing to break free of. */
export function nothingHolds<G extends Game>({ fight, by }: Actor<G>): string | undefined {
  return isHeld(fight.rules, by) ? undefined : t('Nothing holds {name}.', { name: by.name });
}

/** Ends the effects that hold a fighter. */
export function breakFree<G extends Game>(referee: Referee<G>, fighter: Fighter<G>): void {
  for (const effect of fighter.effects) if (effect.held) endEffect(referee, fighter, effect);
}

export function concludeEscape<G extends Game>(
  referee: Referee<G>,
  by: Fighter<G>,
  isFree: boolean,
  rules?: readonly HouseRule<G>[],
): void {
  referee.tell(isFree ? 'breaks-free' : 'stays-held', { by, rules });
  if (isFree) breakFree(referee, by);
}
