import { evaluate } from '../formula/evaluate';
import { locatedReason, type FormulaLocator } from '../formula/located';
import type { Game } from '../game';
import { LIMITS } from '../limits';
import { orRefused } from '../refusal';
import type { Ruleset } from '../ruleset';
import { stateScope } from '../sheet/gauge-names';
import type { PreparedCharacter } from '../sheet/prepared';
import { wornArmor, type CharacterState } from '../sheet/state';
import type { ActiveEffect } from './effect';

/** A character with its armor if that is worn and whole, before any effect. */
export function equipped<G extends Game>(rules: Ruleset<G>, state: CharacterState<G>): PreparedCharacter<G> {
  return rules.prepare(state.character).wearing(wornArmor(state) !== undefined);
}

/** The standing effects, then those that the character is under, whether their `when` holds or not. */
export function carriedEffects<G extends Game>(rules: Ruleset<G>, state: CharacterState<G>): readonly ActiveEffect[] {
  const { standing } = equipped(rules, state);
  if (state.effects.length === 0) return standing;
  return standing.length === 0 ? state.effects : [...standing, ...state.effects];
}

/** A `when` reads the traits as the other effects leave them, so that an effect never switches itself off. */
function whenValue<G extends Game>(
  rules: Ruleset<G>,
  state: CharacterState<G>,
  effect: ActiveEffect,
  counted: readonly ActiveEffect[],
): number {
  if (effect.when === undefined) return 1;
  const hero = equipped(rules, state)
    .at(state)
    .changedBy(counted.filter((other) => other !== effect));
  return evaluate(rules.formula(effect.when, 'formula'), stateScope(hero, state, 'gauges'));
}

/** The effects that count now. A `when` that fails is false: `whenFault` says why. */
export function effectsOf<G extends Game>(rules: Ruleset<G>, state: CharacterState<G>): readonly ActiveEffect[] {
  const { standing, isConditional } = equipped(rules, state);
  if (state.effects.length === 0 && !isConditional) return standing;
  const carried = carriedEffects(rules, state);
  return carried.some(({ when }) => when !== undefined) ? effectsThatHold(rules, state, carried) : carried;
}

function effectsThatHold<G extends Game>(
  rules: Ruleset<G>,
  state: CharacterState<G>,
  carried: readonly ActiveEffect[],
): readonly ActiveEffect[] {
  let counted = carried.filter(({ when }) => when === undefined);
  // One effect may change a trait that the `when` of another reads, and some never agree.
  for (let round = 0, settled = false; !settled && round < LIMITS.effectRounds; round++) {
    settled = true;
    for (const effect of carried) {
      const holds = orRefused(
        () => whenValue(rules, state, effect, counted) !== 0,
        () => false,
      );
      if (holds === counted.includes(effect)) continue;
      counted = carried.filter((other) => (other === effect ? holds : counted.includes(other)));
      settled &&= effect.traits === undefined;
    }
  }
  return counted;
}

/** Why the `when` of an effect cannot be worked out just now. */
export function whenFault<G extends Game>(
  rules: Ruleset<G>,
  state: CharacterState<G>,
  effect: ActiveEffect,
  locator?: FormulaLocator,
): string | undefined {
  return orRefused<string | undefined>(
    () => void whenValue(rules, state, effect, effectsOf(rules, state)),
    (_, refusal) => locatedReason(refusal, locator),
  );
}

/** A character as it stands now: with its traits as effects leave them, and what its armor gives while it is whole. */
export function prepared<G extends Game>(rules: Ruleset<G>, state: CharacterState<G>): PreparedCharacter<G> {
  const hero = equipped(rules, state).at(state);
  const changesTraits = hero.changesTraits || state.effects.some(({ traits }) => traits !== undefined);
  return changesTraits ? hero.changedBy(effectsOf(rules, state)) : hero;
}

/** The actions that effects add to a turn, or take from it. */
export function extraActions<G extends Game>(rules: Ruleset<G>, state: CharacterState<G>): number {
  let extra = 0;
  for (const { actions = 0 } of effectsOf(rules, state)) extra += actions;
  return extra;
}
