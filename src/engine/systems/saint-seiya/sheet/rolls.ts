import type { TechniqueSheet } from '../../../../generated/sheets/saint-seiya';
import { msg, t, type Label } from '../../../../text/translate';
import { sumOf, type Check, type Term } from '../../../dice/check';
import type { Expression } from '../../../formula/expression';
import { Refusal } from '../../../refusal';
import type { HouseRule, Ruleset } from '../../../ruleset';
import type { Purpose } from '../../../sheet/purposes';
import type { TechniqueRoll } from '../../../sheet/sheet-roll';
import type { CharacterState } from '../../../sheet/state';
import type { CheckInput, Rolling } from '../../../system';
import { costOf } from '../../../techniques/cost';
import type { SaintSeiya } from '../game';
import { COSMOS, cosmosCap } from './stats';

const D10 = [{ count: 1, sides: 10, explodes: true }];

export function check(
  _rules: Ruleset<SaintSeiya>,
  _saint: CharacterState<SaintSeiya>,
  { terms, difficulty }: CheckInput,
): Check {
  if (terms.some(({ unit }) => unit === 'dice'))
    throw new Refusal(t('This game rolls one d10, so it has no pool to add dice to.'));
  return { reading: 'sum', dice: D10, bonus: sumOf(terms), difficulty, terms };
}

export function cosmosTerm(points: number): Term {
  return { label: msg('Cosmos'), value: points, unit: 'bonus' };
}

export const rolling: Rolling<SaintSeiya> = {
  dice: () => ({ sides: 10, reading: 'sum', explodes: true }),
  skillTakesAttribute: true,
  difficulties: () => ({ offered: [10, 15, 20, 25, 30], usual: 15 }),
  boosts: () => [
    { gauge: 'cosmos', label: COSMOS, max: cosmosCap, term: (_rules, _saint, points) => cosmosTerm(points) },
  ],
  rules: [],
};

export type Rule = HouseRule<SaintSeiya>;

/** A roll that the game's text gives, or the house rule that stands in for one. */
export type Recipe = { readonly label: Label; readonly purpose: Purpose } & (
  { readonly text: string } | { readonly rule: Rule }
);

export function recipeOfTechnique({ name: label, use, roll }: TechniqueSheet): Recipe {
  const purpose = use === 'attack' || use === 'defense' ? use : 'check';
  return roll === undefined ? { label, purpose, rule: 'technique-roll' } : { label, purpose, text: roll };
}

export function expressionOf(rules: Ruleset<SaintSeiya>, recipe: Recipe): Expression {
  return 'rule' in recipe ? rules.expression(recipe.rule) : rules.parse(recipe.text);
}

/** What its technique or weapon adds to a roll. */
export function ownBonus(source: { readonly name: string; readonly bonus?: number } | undefined): Term {
  return { label: source?.name ?? '', value: source?.bonus ?? 0, unit: 'bonus' };
}

/** A technique rolled from its sheet, outside any fight. */
export function techniqueRoll(
  rules: Ruleset<SaintSeiya>,
  saint: CharacterState<SaintSeiya>,
  technique: TechniqueSheet,
): TechniqueRoll | undefined {
  if (technique.use === 'passive') return undefined;
  const recipe = recipeOfTechnique(technique);
  const expression = expressionOf(rules, recipe);
  const difficulty = expression.aim ? undefined : (expression.difficulty ?? rules.get('combat-difficulty'));
  return {
    request: { expression, purpose: recipe.purpose, terms: [ownBonus(technique)], difficulty },
    cost: costOf(rules, saint, technique),
    paid: 'on-success',
    rules: [
      ...('rule' in recipe ? [recipe.rule] : []),
      ...(expression.difficulty === null && !expression.aim ? ['combat-difficulty'] : []),
    ],
  };
}
