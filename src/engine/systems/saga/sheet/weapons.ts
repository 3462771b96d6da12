import { msg, type Label } from '../../../../text/translate';
import { sumOf, type Term } from '../../../dice/check';
import type { Character } from '../../../game';
import type { Ruleset } from '../../../ruleset';
import type { Amount } from '../../../sheet/amount';
import { formulaValue, gatherTerms } from '../../../sheet/plan';
import { remembered } from '../../../sheet/remember';
import { wornArmor, type CharacterState } from '../../../sheet/state';
import type { Variables } from '../../../sheet/terms';
import { traitTerm } from '../../../sheet/traits';
import type { Saga } from '../game';

/** A weapon of the sheet with its defaults filled in, or bare hands. */
export interface Weapon {
  /** What a script calls it. */
  readonly key: string;
  readonly name: Label;
  readonly skill: Term;
  readonly attack: number;
  readonly defense: number;
  readonly damage: Amount;
  readonly ranged: boolean;
}

export const BARE_HANDS = 'bare-hands';

type Arsenal = readonly [Weapon, ...Weapon[]];

/** The sheet's weapons, then bare hands. */
export const weaponsOf = remembered((rules: Ruleset<Saga>, character): Arsenal => {
  const plain = { attack: 0, defense: 0, damage: 0, ranged: false };
  const brawl = traitTerm(rules, character, rules.get('unarmed-skill'));
  const hands = { ...plain, key: BARE_HANDS, name: msg('Bare hands'), skill: brawl };
  const [first, ...others] = (character.sheet.weapons ?? []).map(({ range, ...weapon }) => ({
    ...plain,
    ...weapon,
    key: weapon.name,
    skill: traitTerm(rules, character, weapon.skill),
    ranged: range === 'ranged',
  }));
  return first ? [first, ...others, hands] : [hands];
});

/** The weapon with this key, or else the first. */
export function weaponOf(rules: Ruleset<Saga>, character: Character<Saga>, key: unknown): Weapon {
  const weapons = weaponsOf(rules, character);
  return weapons.find((weapon) => weapon.key === key) ?? weapons[0];
}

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
  const score = formulaValue(rules, 'defense', state.character, defenseVariables(state, weapon));
  if (state.effects.length === 0 && !state.character.sheet.modifiers) return score;
  return score + sumOf(defenseTerms(rules, state, weapon).slice(rules.expression('defense').addends.length));
}

export function survivalBonus(rules: Ruleset<Saga>, { character }: CharacterState<Saga>): number {
  return formulaValue(rules, 'survival-bonus', character);
}

export function rangedDifficulty(rules: Ruleset<Saga>, { character }: CharacterState<Saga>): number {
  return formulaValue(rules, 'ranged-difficulty', character);
}
