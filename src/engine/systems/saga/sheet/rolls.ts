import type { TechniqueSheet } from '../../../../generated/sheets/saga';
import { msg, type Label } from '../../../../text/translate';
import { inUnit, sumOf, type Check, type Term } from '../../../dice/check';
import type { DiceGroup } from '../../../dice/group';
import { prepared } from '../../../effects/active';
import type { HouseRule, Ruleset } from '../../../ruleset';
import { planCheck, type RollRequest } from '../../../sheet/plan';
import { modifierTerm, traitRoll, type TechniqueRoll } from '../../../sheet/sheet-roll';
import { wornArmor, type CharacterState } from '../../../sheet/state';
import type { CheckInput, Difficulties, Rolling, TaskRules } from '../../../system';
import { costOf } from '../../../techniques/cost';
import type { Saga } from '../game';
import { strokeOf, weaponsOf, type Stroke } from './weapons';

/** The game's die is not known, so every roll rests on these defaults. */
const DIE_RULES: readonly HouseRule<Saga>[] = ['die', 'reading'];

function poolOf(rules: Ruleset<Saga>, count: number): DiceGroup {
  const sides = rules.get('die');
  if (rules.get('reading') === 'sum') return { count, sides };
  const successAt = rules.get('success-at');
  return { count, sides, scores: Array.from({ length: sides }, (_, index) => (index + 1 >= successAt ? 1 : 0)) };
}

/** A score of N rolls N dice, and a bare number adds to the result. A pool of no dice fails. */
export function check(rules: Ruleset<Saga>, _state: CharacterState<Saga>, input: CheckInput): Check {
  const terms = input.terms.map((term): Term => (term.unit === 'trait' ? inUnit(term, 'dice') : term));
  const pool = sumOf(terms, 'dice');
  return {
    reading: rules.get('reading'),
    dice: [poolOf(rules, Math.max(0, pool))],
    bonus: sumOf(terms) - pool,
    difficulty: input.difficulty,
    doomed: pool <= 0,
    terms,
    rules: rules.get('reading') === 'sum' ? DIE_RULES : [...DIE_RULES, 'success-at'],
  };
}

export function diceTerm(label: Label, value: number): Term {
  return { label, value, unit: 'dice' };
}

/** What the game master adds to one roll: `modifier` to its result, and `pool` to its dice. */
export interface Adjustment {
  readonly modifier: number;
  readonly pool: number;
}

export function adjustmentTerms({ modifier, pool }: Adjustment): Term[] {
  return [diceTerm(msg('Modifier'), pool), modifierTerm(modifier)];
}

/** Counting successes gives much smaller totals than adding dice. */
export function difficulties(rules: Ruleset<Saga>): Difficulties {
  return rules.get('reading') === 'sum'
    ? { offered: [5, 10, 15, 20, 25], usual: 10 }
    : { offered: [1, 2, 3, 4, 5], usual: 2 };
}

export const rolling: Rolling<Saga> = {
  dice: (rules) => ({ sides: rules.get('die'), reading: rules.get('reading'), pool: true }),
  skillTakesAttribute: false,
  difficulties,
  boosts: () => [],
  rules: DIE_RULES,
};

/** Roll the weapon skill, add the weapon's bonus. */
export function attackRoll(
  rules: Ruleset<Saga>,
  state: CharacterState<Saga>,
  { weapon, technique }: Stroke,
  difficulty: number | null,
  terms: Term[] = [],
): RollRequest {
  const maneuver: Term[] = technique
    ? [
        diceTerm(technique.name, technique.dice ?? 0),
        { label: technique.name, value: technique.attack ?? 0, unit: 'bonus' },
      ]
    : [];
  return {
    expression: rules.expression('attack'),
    purpose: 'attack',
    difficulty,
    variables: {
      skill: technique?.skill === undefined ? weapon.skill : prepared(rules, state).term(technique.skill),
      weapon: { label: weapon.name, value: weapon.attack, unit: 'bonus' },
    },
    terms: [...terms, ...maneuver],
  };
}

/** Roll Force, add the weapon's bonus. `extra` is what the technique adds. */
export function damageRoll(
  rules: Ruleset<Saga>,
  { weapon, technique }: Stroke,
  { bonus, extra, margin }: { bonus: number; extra: number; margin: number },
  terms: Term[] = [],
): RollRequest {
  return {
    expression: rules.expression('damage'),
    purpose: 'damage',
    variables: { weapon: { label: weapon.name, value: bonus, unit: 'bonus' }, margin },
    terms: technique ? [...terms, { label: technique.name, value: extra, unit: 'bonus' }] : terms,
  };
}

/** Roll Encaissement, add the armor's bonus. */
export function soakRoll(rules: Ruleset<Saga>, target: CharacterState<Saga>): RollRequest {
  const armor = wornArmor(target);
  return {
    expression: rules.expression('soak'),
    purpose: 'soak',
    variables: { armor: { label: armor?.name ?? msg('Armor'), value: armor?.protection ?? 0, unit: 'bonus' } },
  };
}

export function soakCheck(rules: Ruleset<Saga>, target: CharacterState<Saga>): Check {
  return planCheck(rules, target, soakRoll(rules, target));
}

/** `undefined` for a support technique that names no skill, which works without a roll. */
export function supportRoll(
  rules: Ruleset<Saga>,
  state: CharacterState<Saga>,
  { name, skill, dice = 0, difficulty: own }: TechniqueSheet,
  given: number | null = null,
  terms: Term[] = [],
): Pick<TechniqueRoll, 'request' | 'rules'> | undefined {
  if (skill === undefined) return undefined;
  const hero = prepared(rules, state);
  const set = given ?? own;
  const difficulty = set ?? hero.formula('support-difficulty');
  const request = { ...traitRoll(hero, skill), difficulty, terms: [...terms, diceTerm(name, dice)] };
  return { request, rules: set === undefined ? ['support-difficulty'] : [] };
}

export function techniqueRoll(
  rules: Ruleset<Saga>,
  state: CharacterState<Saga>,
  technique: TechniqueSheet,
): TechniqueRoll | undefined {
  const { use = 'attack' } = technique;
  const price = { cost: costOf(rules, state, technique), paid: 'always' } as const;
  const stroke = strokeOf(rules, state, weaponsOf(rules, state)[0], technique);
  if (use === 'attack') return { request: attackRoll(rules, state, stroke, null), ...price };
  const roll = use === 'support' ? supportRoll(rules, state, technique) : undefined;
  return roll && { ...roll, ...price };
}

export const taskRules: TaskRules<Saga> = {
  maxBoxes: 10,
  rule: 'task-progress',
  progress(hero, roll) {
    const variables = { success: roll.success ? 1 : 0, margin: roll.margin ?? 0 };
    return {
      boxes: hero.formula('task-progress', variables),
      time: hero.formula('task-time', variables),
    };
  },
};
