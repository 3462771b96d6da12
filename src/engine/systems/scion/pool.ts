import type { Check, Term } from '../../dice/check';
import type { HouseRule, Ruleset } from '../../ruleset';
import type { Purpose } from '../../sheet/plan';
import type { CharacterState } from '../../sheet/state';
import type { CheckInput } from '../../system';
import { epicTerm, isEpic } from './epic';
import type { Scion } from './game';
import { WOUND_PENALTY, woundTerm } from './health';

const TENS_DOUBLE = [0, 0, 0, 0, 0, 0, 1, 1, 1, 2];
const TENS_SINGLE = [0, 0, 0, 0, 0, 0, 1, 1, 1, 1];

/** Damage and soak are amounts, not actions: they cannot botch, and their rules name their own Epic attribute. */
function isAction(purpose: Purpose): boolean {
  return purpose !== 'damage' && purpose !== 'soak';
}

/** The check of terms that are complete: each is some dice or some successes. */
export function poolCheck(rules: Ruleset<Scion>, { terms, purpose, difficulty }: CheckInput): Check {
  let count = 0;
  let bonus = 0;
  let bonusIfScored = 0;
  let behind: HouseRule<Scion>[] | undefined;
  for (const term of terms) {
    if (term.unit === 'dice') count += term.value;
    else if (term.ifScored) bonusIfScored += term.value;
    else bonus += term.value;
    if (isEpic(term)) (behind ??= []).push('epic-needs-success');
    if (term.label === WOUND_PENALTY && purpose === 'check') (behind ??= []).push('wounds-lower-checks');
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
    rules: behind && [...new Set(behind)],
  };
}

/** Traits and bare numbers are dice. An attribute brings its Epic successes, and wounds take dice away. */
export function check(rules: Ruleset<Scion>, state: CharacterState<Scion>, input: CheckInput): Check {
  const { purpose, difficulty } = input;
  const terms = input.terms.map((term): Term => (term.unit === 'result' ? term : { ...term, unit: 'dice' }));
  for (const { trait, value } of isAction(purpose) ? input.terms : []) {
    if (trait === undefined || value < 0) continue;
    const epic = epicTerm(rules, state.character, trait);
    if (epic.value > 0 && !terms.some((term) => isEpic(term) && term.trait === trait)) terms.push(epic);
  }
  if (purpose === 'attack' || (purpose === 'check' && rules.get('wounds-lower-checks'))) {
    const wound = woundTerm(rules, state);
    if (wound.value < 0) terms.push(wound);
  }
  return poolCheck(rules, { terms, purpose, difficulty });
}
