import type { TechniqueSheet } from '../../../../generated/sheets/scion';
import { msg } from '../../../../text/translate';
import { inUnit, type Check, type Term } from '../../../dice/check';
import type { Roll } from '../../../dice/roll';
import type { HouseRule, Ruleset } from '../../../ruleset';
import type { Purpose } from '../../../sheet/purposes';
import type { TechniqueRoll } from '../../../sheet/sheet-roll';
import { gauge, type CharacterState } from '../../../sheet/state';
import type { Boost, CheckInput, Rolling } from '../../../system';
import type { Scion } from '../game';
import { epicTerm, epicTermsFor, isEpic } from './epic';
import { WOUND_PENALTY, woundTerm } from './health';
import { priceOf, useOf } from './powers';
import { DEED, deedTerm, REROLL, WILLPOWER, WILLPOWER_SUCCESS } from './stats';
import { virtuesOf, virtueTerm } from './virtues';

const TENS_DOUBLE = [0, 0, 0, 0, 0, 0, 1, 1, 1, 2];
const TENS_SINGLE = [0, 0, 0, 0, 0, 0, 1, 1, 1, 1];

/** Damage and soak are amounts, not actions: they cannot botch, and their rules name their own Epic attribute. */
function isAction(purpose: Purpose): boolean {
  return purpose !== 'damage' && purpose !== 'soak';
}

/** Builds the check from terms that already include Epic successes and wounds. */
export function poolCheck(rules: Ruleset<Scion>, { terms, purpose, difficulty }: CheckInput): Check {
  let count = 0;
  let bonus = 0;
  let bonusIfScored = 0;
  const behind: HouseRule<Scion>[] = [];
  for (const term of terms) {
    if (term.unit === 'dice') count += term.value;
    else if (term.ifScored) bonusIfScored += term.value;
    else bonus += term.value;
    if (isEpic(term) && !behind.includes('epic-needs-success')) behind.push('epic-needs-success');
    if (term.label === WOUND_PENALTY && purpose === 'check') behind.push('wounds-lower-checks');
  }
  const scores = purpose === 'damage' && !rules.get('damage-tens-double') ? TENS_SINGLE : TENS_DOUBLE;
  return {
    reading: 'successes',
    dice: [{ count: Math.max(0, count), sides: 10, scores }],
    bonus,
    bonusIfScored,
    botchFace: isAction(purpose) ? 1 : undefined,
    difficulty,
    terms,
    rules: behind.length > 0 ? behind : undefined,
  };
}

/** Traits and bare numbers are dice. An attribute brings its Epic successes, and wounds take dice away. */
export function check(rules: Ruleset<Scion>, state: CharacterState<Scion>, input: CheckInput): Check {
  const { purpose, difficulty } = input;
  const terms = input.terms.map((term): Term => (term.unit === 'result' ? term : inUnit(term, 'dice')));
  if (isAction(purpose)) terms.push(...epicTermsFor(rules, state.character, input.terms));
  if (purpose === 'attack' || (purpose === 'check' && rules.get('wounds-lower-checks'))) {
    const wound = woundTerm(rules, state);
    if (wound.value < 0) terms.push(wound);
  }
  return poolCheck(rules, { terms, purpose, difficulty });
}

/** The same pool again. A roll with no success shows its Epic successes as 0, and the new one gets them back. */
export function rerollCheck(
  rules: Ruleset<Scion>,
  state: CharacterState<Scion>,
  failed: Roll,
  purpose: Purpose = 'check',
): Check {
  const terms = failed.terms.map((term) => (isEpic(term) ? epicTerm(rules, state.character, term.trait) : term));
  return poolCheck(rules, { terms, purpose, difficulty: failed.difficulty });
}

const WILLPOWER_POINT = msg('Willpower point');

function boosts(state: CharacterState<Scion>): Boost<Scion>[] {
  return [
    {
      gauge: 'legend-points',
      alsoSpends: 'deeds',
      label: DEED,
      max: () => Math.min(1, gauge(state, 'deeds')),
      term: deedTerm,
    },
    { gauge: 'willpower', label: WILLPOWER, group: WILLPOWER_POINT, max: () => 1, term: () => WILLPOWER_SUCCESS },
    ...virtuesOf(state).map((virtue) => ({
      gauge: virtue.key,
      alsoSpends: 'willpower',
      label: virtue.label,
      group: WILLPOWER_POINT,
      max: () => Math.min(1, gauge(state, 'willpower')),
      term: () => virtueTerm(virtue),
    })),
  ];
}

export const rolling: Rolling<Scion> = {
  dice: () => ({ sides: 10, reading: 'successes', pool: true }),
  skillTakesAttribute: true,
  difficulties: () => ({ offered: [1, 2, 3, 4, 5], usual: 1 }),
  boosts,
  reroll: { label: REROLL, cost: { 'legend-points': 1 }, check: rerollCheck },
  rules: [],
};

export function techniqueRoll(
  rules: Ruleset<Scion>,
  state: CharacterState<Scion>,
  technique: TechniqueSheet,
): TechniqueRoll | undefined {
  const { name, roll, accuracy = 0 } = technique;
  const use = useOf(technique);
  if (roll === undefined || use === 'passive') return undefined;
  return {
    request: {
      expression: rules.parse(roll),
      purpose: use === 'attack' ? 'attack' : 'check',
      terms: [{ label: name, value: accuracy, unit: 'dice' }],
    },
    cost: priceOf(rules, state, technique),
    paid: 'always',
  };
}
