import { msg } from '../../../../text/translate';
import type { Term } from '../../../dice/check';
import { prepared } from '../../../effects/active';
import type { Ruleset } from '../../../ruleset';
import type { RollRequest } from '../../../sheet/plan';
import type { CharacterState } from '../../../sheet/state';
import type { AttackProfile, Scion } from '../game';
import { addsStrength } from './arms';
import { epicTerm } from './epic';
import { namedTerm } from './stats';

export const SOAK = msg('Soak');
const SUCCESSES = msg('Successes');
const DV = msg('DV');
const NO_STRENGTH: Term = { label: msg('No Strength'), value: 0, unit: 'dice' };

/** An attack that beat its target's DV. */
export interface Hit {
  /** The damage of the weapon or the power, once worked out. */
  readonly dice: number;
  readonly successes: number;
  readonly dv: number;
  readonly soak: number;
}

/** The damage roll of a hit. */
export function damageRequest(
  rules: Ruleset<Scion>,
  by: CharacterState<Scion>,
  means: AttackProfile,
  { dice, successes, dv, soak }: Hit,
): RollRequest {
  const strong = addsStrength(rules, means);
  const terms: Term[] = rules.get('soak') === 'dice' ? [{ label: SOAK, value: 0 - soak, unit: 'dice' }] : [];
  if (strong) terms.push(epicTerm(rules, by.character, 'strength'));
  const variables = {
    weapon: { label: means.name, value: dice, unit: 'dice' },
    strength: strong ? namedTerm(prepared(rules, by), 'Strength') : NO_STRENGTH,
    successes: { label: SUCCESSES, value: successes, unit: 'dice' },
    dv: { label: DV, value: dv, unit: 'dice' },
  } as const;
  return { expression: rules.expression('damage-dice'), purpose: 'damage', variables, terms };
}

/** What soak takes from the successes of the damage roll. `roll` gives the successes of that many dice. */
export function soakedSuccesses(rules: Ruleset<Scion>, soak: number, roll: (dice: number) => number): number {
  const rule = rules.get('soak');
  if (rule === 'dice') return 0;
  return rule === 'rolled' ? roll(soak) : soak;
}
