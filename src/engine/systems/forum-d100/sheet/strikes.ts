import type { Term } from '../../../dice/check';
import type { Character } from '../../../game';
import type { Ruleset } from '../../../ruleset';
import { usualAmount, type Amount } from '../../../sheet/amount';
import { remembered } from '../../../sheet/remember';
import { traitTerm } from '../../../sheet/traits';
import type { Forum, Harm } from '../game';

/** A way to attack: a weapon, or a psychic technique. */
export interface AttackOption {
  readonly name: string;
  readonly skill: Term;
  readonly bonus: number;
  readonly range: 'melee' | 'ranged' | 'any';
  readonly damage: Amount;
  /** With the usual damage, until the dice are rolled. */
  readonly harm: Harm;
}

type Weapon = NonNullable<Forum['character']['weapons']>[number];

function strikeOf(
  rules: Ruleset<Forum>,
  character: Character<Forum>,
  source: Weapon | Forum['technique'],
): AttackOption {
  const { name, skill, bonus = 0, damage = 0, range = 'melee', inflicts = null } = source;
  const harm = {
    damage: Math.max(0, usualAmount(damage)),
    psychic: false,
    inflicts,
    paralysisTurns: source['paralysis-turns'] ?? null,
    effect: null,
  };
  return { name, skill: traitTerm(rules, character, skill), bonus, range, damage, harm };
}

/** A psychic attack alters its target, as a penalty on its next rolls. */
export function alteration(rules: Ruleset<Forum>, technique: Forum['technique']): Harm['effect'] {
  if (!technique.effect) return null;
  const { name = technique.name, penalty, ...scope } = technique.effect;
  const endless = scope.rolls === undefined && scope.turns === undefined;
  return { name, kind: 'psychic', value: 0 - penalty, ...scope, ...(endless && { rolls: rules.get('psychic-rolls') }) };
}

export function psychicStrike(
  rules: Ruleset<Forum>,
  character: Character<Forum>,
  technique: Forum['technique'],
): AttackOption {
  const strike = strikeOf(rules, character, technique);
  const harm = { ...strike.harm, psychic: true, effect: alteration(rules, technique) };
  return { ...strike, range: technique.range ?? 'any', harm };
}

/** The weapons, then the techniques. */
export const strikesOf = remembered((rules: Ruleset<Forum>, character): readonly AttackOption[] => [
  ...(character.sheet.weapons ?? []).map((weapon) => strikeOf(rules, character, weapon)),
  ...character.techniques.map((technique) => psychicStrike(rules, character, technique)),
]);

/** A melee attack takes melee reach, and a ranged one at least one turn's distance. */
export function reaches({ range }: AttackOption, distance: number): boolean {
  return range === 'any' || (range === 'melee' ? distance === 0 : distance >= 1);
}
