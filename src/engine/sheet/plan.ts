import { sumOf, type Check, type Term } from '../dice/check';
import { assertWithinLimits } from '../dice/roll';
import { effectsOf, prepared } from '../effects/active';
import type { ActiveEffect } from '../effects/effect';
import { expressionRefusal } from '../formula/evaluate';
import type { Expression } from '../formula/expression';
import type { Game } from '../game';
import { Refusal } from '../refusal';
import type { Ruleset } from '../ruleset';
import { ownDiceCheck, targetOf, type Target } from './own-dice';
import type { PreparedCharacter } from './prepared';
import { purposeNamed, type Purpose } from './purposes';
import type { CharacterState } from './state';
import { expressionTerms, type Variables } from './terms';

export interface RollRequest {
  readonly expression: Expression;
  /** `check` when absent. */
  readonly purpose?: Purpose;
  /** Replaces the expression's own. */
  readonly difficulty?: number | null;
  /** Added to the expression's own. Those worth 0 are left out. */
  readonly terms?: readonly Term[];
  readonly variables?: Variables;
}

function applies<G extends Game>(
  hero: PreparedCharacter<G>,
  { expression, purpose = 'check' }: RollRequest,
  terms: readonly Term[],
  to: string | undefined,
): boolean {
  const freeDice = expression.hasDice && expression.words.length === 0;
  if (to === undefined) return purpose === 'attack' || purpose === 'defense' || (purpose === 'check' && !freeDice);
  const key = hero.traitKey(to);
  return purposeNamed(to) === purpose || terms.some(({ trait }) => trait === key);
}

function effectTerm({ id, name, secret }: ActiveEffect, value: number, unit: Term['unit']): Term {
  return { label: name, value, unit, ...(id !== undefined && { effect: id }), ...(secret && { secret }) };
}

/** Shows a changed trait as the sheet has it, with a term for each effect that changes it. The sum stays the same. */
function withChangesApart<G extends Game>(
  hero: PreparedCharacter<G>,
  effects: readonly ActiveEffect[],
  terms: readonly Term[],
): Term[] {
  const written = hero.rules.prepare(hero.character);
  const lowest = hero.rules.system.signedTraits ? -Infinity : 0;
  const changes: Term[] = [];
  const own = terms.map((term) => {
    const { trait, unit, value } = term;
    if (trait === undefined || unit !== 'trait' || value !== hero.score(trait) || !hero.traits.has(trait)) return term;
    let sum = written.score(trait);
    for (const effect of effects) {
      for (const [name, change] of Object.entries(effect.traits ?? {})) {
        if (hero.traitKey(name) !== trait) continue;
        const counted = Math.max(lowest, sum + change) - Math.max(lowest, sum);
        sum += change;
        if (counted !== 0) changes.push(effectTerm(effect, counted, unit));
      }
    }
    return { ...term, value: written.score(trait) };
  });
  return [...own, ...changes];
}

/** Every term of a roll: the expression's, then the modifiers and effects that apply, then the request's. */
export function gatherTerms<G extends Game>(rules: Ruleset<G>, state: CharacterState<G>, request: RollRequest): Term[] {
  const hero = prepared(rules, state);
  const effects = effectsOf(rules, state);
  const own = hero.termsOf(request.expression, request.variables);
  const terms = hero.isChanged ? withChangesApart(hero, effects, own) : own.slice();
  for (const effect of effects) {
    if (effect.value && applies(hero, request, own, effect.to)) terms.push(effectTerm(effect, effect.value, 'bonus'));
  }
  for (const term of request.terms ?? []) if (term.value !== 0) terms.push(term);
  return terms;
}

/** The modifiers and effects on a roll that has no expression of a user's, and that reads these traits. */
export function effectTerms<G extends Game>(
  rules: Ruleset<G>,
  state: CharacterState<G>,
  purpose: Purpose,
  traitKeys: () => readonly string[],
): Term[] {
  const applies = (to: string | undefined): boolean =>
    to === undefined
      ? purpose === 'attack' || purpose === 'defense'
      : purposeNamed(to) === purpose || traitKeys().includes(prepared(rules, state).traitKey(to));
  return effectsOf(rules, state).flatMap((effect) =>
    effect.value && applies(effect.to) ? effectTerm(effect, effect.value, 'bonus') : [],
  );
}

/** The modifiers and effects that bear on a figure which is not rolled, such as damage, soak or a fixed defense. */
export function adjustments<G extends Game>(
  rules: Ruleset<G>,
  state: CharacterState<G>,
  purpose: 'defense' | 'damage' | 'soak',
): Term[] {
  const terms: Term[] = [];
  for (const effect of effectsOf(rules, state)) {
    const { value, to } = effect;
    if (value && (to === undefined ? purpose === 'defense' : purposeNamed(to) === purpose))
      terms.push(effectTerm(effect, value, 'bonus'));
  }
  return terms;
}

/** What the expression compares its roll with, if it does. A difficulty that the request gives takes its place. */
function targetIn<G extends Game>(hero: PreparedCharacter<G>, request: RollRequest): Target | undefined {
  const { expression, variables, difficulty } = request;
  const { aim } = expression;
  if (!aim || difficulty === null) return undefined;
  const target = targetOf(aim, expressionTerms(hero, expression, variables, aim.addends));
  return difficulty === undefined ? target : { ...target, terms: [{ label: '', value: difficulty, unit: 'bonus' }] };
}

/** The check that a character would roll. An expression that has its own dice gets none from the game. */
export function planCheck<G extends Game>(
  rules: Ruleset<G>,
  state: CharacterState<G>,
  request: RollRequest,
  terms: readonly Term[] = gatherTerms(rules, state, request),
): Check {
  const { expression, purpose = 'check' } = request;
  const hero = prepared(rules, state);
  const target = targetIn(hero, request);
  const { difficulty = expression.difficulty } = target ? { difficulty: sumOf(target.terms) } : request;
  const isTablesOwn = expression.houseRule !== undefined && !rules.isDefault(expression.houseRule);
  try {
    const ownDice = (): Check => {
      const { length } = hero.termsOf(expression, request.variables);
      const [own, added] = [terms.slice(0, length), terms.slice(length)];
      const under = target?.isUnder ? target.terms : undefined;
      return ownDiceCheck(expression, { scope: hero.scope(request.variables), own, added, difficulty, under });
    };
    const check = expression.hasDice ? ownDice() : rules.system.check(rules, state, { terms, purpose, difficulty });
    // Rolling checks this too, but by then the house rule that asked for so many dice is no longer known.
    if (isTablesOwn) assertWithinLimits(check.dice);
    return check;
  } catch (error) {
    if (!isTablesOwn || !(error instanceof Refusal)) throw error;
    throw expressionRefusal(expression, state.character.sheet.name, error.message);
  }
}
