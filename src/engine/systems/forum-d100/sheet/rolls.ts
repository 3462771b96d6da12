import type { TechniqueSheet } from '../../../../generated/sheets/forum-d100';
import { t } from '../../../../text/translate';
import { sumOf, type Check, type Term } from '../../../dice/check';
import { prepared } from '../../../effects/active';
import { parseExpression } from '../../../formula/parse';
import { Vocabulary } from '../../../formula/vocabulary';
import { Refusal } from '../../../refusal';
import type { Ruleset } from '../../../ruleset';
import type { RollRequest } from '../../../sheet/plan';
import type { TechniqueRoll } from '../../../sheet/sheet-roll';
import type { CharacterState } from '../../../sheet/state';
import type { CheckInput, Rolling } from '../../../system';
import { costOf } from '../../../techniques/cost';
import { useOf } from '../../../techniques/use';
import type { Forum } from '../game';
import { techniqueStrike, type Strike } from './strikes';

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

const SKILL = parseExpression('skill', {
  vocabulary: new Vocabulary([{ name: 'skill', key: 'skill', role: 'variable' }]),
});

/** An attack rolls as its house rule says. A defense or a support rolls its skill alone. */
export function strikeRoll(
  rules: Ruleset<Forum>,
  { name, skill, bonus, technique }: Strike,
  terms: Term[] = [],
): RollRequest {
  const use = technique ? useOf(rules, technique) : 'attack';
  return {
    expression: use === 'attack' ? rules.expression('attack-roll') : SKILL,
    purpose: use === 'attack' || use === 'defense' ? use : 'check',
    variables: { skill },
    terms: [{ label: name, value: bonus, unit: 'bonus' }, ...terms],
  };
}

export function techniqueRoll(
  rules: Ruleset<Forum>,
  state: CharacterState<Forum>,
  technique: TechniqueSheet,
): TechniqueRoll | undefined {
  const use = useOf(rules, technique);
  if (use === 'passive') return undefined;
  const request = strikeRoll(rules, techniqueStrike(prepared(rules, state), technique));
  return {
    request,
    cost: costOf(rules, state, technique),
    paid: 'always',
    rules: use === 'attack' ? ['attack-roll'] : [],
  };
}
