import { msg } from '../../../../text/translate';
import { sumCheck, sumOf, type Check, type Term } from '../../../dice/check';
import { effectsOf, prepared } from '../../../effects/active';
import type { Ruleset } from '../../../ruleset';
import { gatherTerms, planCheck } from '../../../sheet/plan';
import { wornArmor, type CharacterState } from '../../../sheet/state';
import type { Variables } from '../../../sheet/terms';
import type { Saga } from '../game';
import type { Weapon } from './weapons';

function defenseVariables(state: CharacterState<Saga>, weapon: Weapon): Variables {
  return {
    skill: weapon.skill,
    weapon: { label: weapon.name, value: weapon.defense, unit: 'bonus' },
    shield: { label: msg('Shield'), value: state.character.sheet.shield ?? 0, unit: 'bonus' },
    encumbrance: { label: msg('Encumbrance'), value: wornArmor(state)?.encumbrance ?? 0, unit: 'bonus' },
  };
}

/** The formula's terms, then the modifiers and effects that apply to a defense. */
export function defenseTerms(rules: Ruleset<Saga>, state: CharacterState<Saga>, weapon: Weapon): Term[] {
  const variables = defenseVariables(state, weapon);
  return gatherTerms(rules, state, { expression: rules.expression('defense'), variables, purpose: 'defense' });
}

/** Weapon skill + Esquive + weapon bonus + shield bonus − encumbrance. */
export function defenseWith(rules: Ruleset<Saga>, state: CharacterState<Saga>, weapon: Weapon): number {
  const score = prepared(rules, state).formula('defense', defenseVariables(state, weapon));
  if (effectsOf(rules, state).length === 0) return score;
  // The terms that change a trait are in the formula's value already.
  return score + sumOf(defenseTerms(rules, state, weapon).slice(rules.expression('defense').addends.length), 'bonus');
}

export function survivalBonus(rules: Ruleset<Saga>, state: CharacterState<Saga>): number {
  return prepared(rules, state).formula('survival-bonus');
}

/** Like the defense score, a resistance counts each trait at its score. Only dice that it writes out are rolled. */
export function resistance(rules: Ruleset<Saga>, state: CharacterState<Saga>, written: string): Check {
  const request = { expression: rules.parse(written), purpose: 'defense', difficulty: null } as const;
  const terms = gatherTerms(rules, state, request).map((term): Term => ({ ...term, unit: 'bonus' }));
  if (request.expression.hasDice) return planCheck(rules, state, request, terms);
  return sumCheck(terms);
}

/** The lowest total that lands against a defense score or what stands in its place. */
export function totalToHit(rules: Ruleset<Saga>, score: number): number {
  return rules.get('hit') === 'above' ? score + 1 : score;
}
