import type { TechniqueSheet } from '../../../../generated/sheets/forum-d100';
import { t } from '../../../../text/translate';
import { sumOf, type Check, type Term } from '../../../dice/check';
import { Refusal } from '../../../refusal';
import type { Ruleset } from '../../../ruleset';
import type { RollRequest } from '../../../sheet/plan';
import type { TechniqueRoll } from '../../../sheet/sheet-roll';
import type { CharacterState } from '../../../sheet/state';
import type { CheckInput, Rolling } from '../../../system';
import type { Forum } from '../game';
import { psychicStrike, type AttackOption } from './strikes';

const D100 = [{ count: 1, sides: 100 }];

/** A d100 at or under the percentage, which every bonus raises. */
export function check(_rules: Ruleset<Forum>, _state: CharacterState<Forum>, { terms, difficulty }: CheckInput): Check {
  if (difficulty !== null) {
    throw new Refusal(
      t('This game rolls a d100 under the trait, with no difficulty. Write a penalty, as in Tir - 20.'),
    );
  }
  if (terms.some(({ unit }) => unit === 'dice')) {
    throw new Refusal(t('This game rolls one d100, so it has no pool to change. Write a bonus, as in Tir + 10.'));
  }
  return { reading: 'under', dice: D100, bonus: 0, difficulty: Math.floor(sumOf(terms)), terms };
}

export const rolling: Rolling<Forum> = {
  dice: () => ({ sides: 100, reading: 'under' }),
  percentages: true,
  skillTakesAttribute: false,
  boosts: () => [],
  rules: [],
};

export function attackRoll(
  rules: Ruleset<Forum>,
  { name, skill, bonus }: AttackOption,
  terms: Term[] = [],
): RollRequest {
  return {
    expression: rules.expression('attack-roll'),
    purpose: 'attack',
    variables: { skill },
    terms: [{ label: name, value: bonus, unit: 'bonus' }, ...terms],
  };
}

export function techniqueRoll(
  rules: Ruleset<Forum>,
  { character }: CharacterState<Forum>,
  technique: TechniqueSheet,
): TechniqueRoll {
  const request = attackRoll(rules, psychicStrike(rules, character, technique));
  return { request, cost: {}, paid: 'always', rules: ['attack-roll'] };
}
