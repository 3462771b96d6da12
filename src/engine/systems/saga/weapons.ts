import { word, type Label } from '../../../text/translate';
import { sumOf, type Term } from '../../dice/check';
import type { Character } from '../../game';
import type { Ruleset } from '../../ruleset';
import { formulaValue, gatherTerms, type Variables } from '../../sheet/plan';
import { wornArmor, type Standing } from '../../sheet/standing';
import { traitTerm } from '../../sheet/traits';
import type { Saga } from './game';

/** A weapon of the sheet with nothing left out, or bare hands. */
export interface Weapon {
  /** What a script calls it. */
  readonly key: string;
  readonly name: Label;
  readonly skill: string;
  readonly attack: number;
  readonly defense: number;
  readonly damage: number;
  readonly ranged: boolean;
}

export const BARE_HANDS = 'bare-hands';

type Arsenal = readonly [Weapon, ...Weapon[]];

const arsenals = new WeakMap<Character<Saga>, { readonly rules: Ruleset<Saga>; readonly weapons: Arsenal }>();

function readWeapons(rules: Ruleset<Saga>, { sheet }: Character<Saga>): Arsenal {
  const plain = { attack: 0, defense: 0, damage: 0, ranged: false };
  const hands = { ...plain, key: BARE_HANDS, name: word('Bare hands'), skill: rules.get('unarmed-skill') };
  const [first, ...others] = (sheet.weapons ?? []).map(({ range, ...weapon }) => ({
    ...plain,
    ...weapon,
    key: weapon.name,
    ranged: range === 'ranged',
  }));
  return first ? [first, ...others, hands] : [hands];
}

/** The sheet's weapons, then bare hands. */
export function weaponsOf(rules: Ruleset<Saga>, character: Character<Saga>): Arsenal {
  let arsenal = arsenals.get(character);
  if (arsenal?.rules !== rules) arsenals.set(character, (arsenal = { rules, weapons: readWeapons(rules, character) }));
  return arsenal.weapons;
}

/** The weapon with this key, or else the first. */
export function weaponOf(rules: Ruleset<Saga>, character: Character<Saga>, key: unknown): Weapon {
  const weapons = weaponsOf(rules, character);
  return weapons.find((weapon) => weapon.key === key) ?? weapons[0];
}

function defenseVariables(rules: Ruleset<Saga>, standing: Standing<Saga>, weapon: Weapon): Variables {
  return {
    skill: traitTerm(rules, standing.character, weapon.skill),
    weapon: { label: weapon.name, value: weapon.defense, unit: 'bonus' },
    shield: { label: word('Shield'), value: standing.character.sheet.shield ?? 0, unit: 'bonus' },
    encumbrance: { label: word('Encumbrance'), value: wornArmor(standing)?.encumbrance ?? 0, unit: 'bonus' },
  };
}

/** The formula's terms, then the modifiers and effects that apply to a defense. */
export function defenseTerms(rules: Ruleset<Saga>, standing: Standing<Saga>, weapon: Weapon): Term[] {
  const variables = defenseVariables(rules, standing, weapon);
  return gatherTerms(rules, standing, { expression: rules.expression('defense'), variables, purpose: 'defense' });
}

/** Weapon skill + Esquive + weapon bonus + shield bonus − encumbrance. */
export function defenseWith(rules: Ruleset<Saga>, standing: Standing<Saga>, weapon: Weapon): number {
  const score = formulaValue(rules, 'defense', standing.character, defenseVariables(rules, standing, weapon));
  if (standing.effects.length === 0 && !standing.character.sheet.modifiers) return score;
  return score + sumOf(defenseTerms(rules, standing, weapon).slice(rules.expression('defense').addends.length));
}
