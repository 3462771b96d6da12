import type { Ruleset } from '../../ruleset';
import { formulaValue } from '../../sheet/plan';
import { wornArmor, type CharacterState } from '../../sheet/state';
import type { Blow, Forum, Harm } from './game';

/** What each reaction multiplies the damage by when the blow lands all the same. */
const STAKES = { take: 1, dodge: 1.5, counter: 2 } as const;

export type Reaction = keyof typeof STAKES;

export function protectionAgainst(rules: Ruleset<Forum>, target: CharacterState<Forum>, { psychic }: Harm): number {
  return psychic && rules.get('psychic-protection') === 'ignored' ? 0 : (wornArmor(target)?.protection ?? 0);
}

function combined(rules: Ruleset<Forum>, one: number, other: number): number {
  const multipliers = rules.get('multipliers');
  if (multipliers === 'highest') return Math.max(one, other);
  return multipliers === 'added' ? one + other - 1 : one * other;
}

/** The weapon's damage bonus less the target's protection, multiplied, and rounded up once. */
export function damageOf(
  rules: Ruleset<Forum>,
  target: CharacterState<Forum>,
  { harm, doubled }: Pick<Blow, 'harm' | 'doubled'>,
  reaction: Reaction,
): number {
  const { damage } = harm;
  if (damage === 0) return 0;
  const protection = protectionAgainst(rules, target, harm);
  const least = Math.max(0, formulaValue(rules, 'minimum-damage', target.character, { damage, protection }));
  const multiplier = combined(rules, STAKES[reaction], doubled ? 2 : 1);
  return rules.get('multipliers') === 'before-protection'
    ? Math.max(least, Math.ceil(damage * multiplier) - protection)
    : Math.ceil(Math.max(least, damage - protection) * multiplier);
}
