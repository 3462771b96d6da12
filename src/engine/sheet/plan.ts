import { normalizeName } from '../../text/names';
import { t } from '../../text/translate';
import { sumOf, type Check, type DiceGroup, type Term } from '../dice/check';
import { assertWithinLimits } from '../dice/roll';
import { evaluate, expressionRefusal, type Scope } from '../formula/evaluate';
import type { Addend, Expression } from '../formula/expression';
import type { Character, Game } from '../game';
import { Refusal } from '../refusal';
import type { HouseRule, Ruleset } from '../ruleset';
import type { CharacterState } from './state';
import { score, traitKeyOn, traitTerm } from './traits';

export const PURPOSES = ['check', 'attack', 'defense', 'initiative', 'damage', 'soak'] as const;
export type Purpose = (typeof PURPOSES)[number];

const FRENCH_PURPOSES = new Map<string, Purpose>([
  ['attaque', 'attack'],
  ['degats', 'damage'],
  ['absorption', 'soak'],
]);

/** The purpose that the `to` of a modifier names, if it names one and not a trait. */
export function purposeNamed(to: string): Purpose | undefined {
  const normalized = normalizeName(to);
  return PURPOSES.find((purpose) => purpose === normalized) ?? FRENCH_PURPOSES.get(normalized);
}

/** A variable may be a whole term, to keep its name and unit in the breakdown. */
export type Variables = Readonly<Record<string, number | Term>>;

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

export function scopeOf<G extends Game>(rules: Ruleset<G>, character: Character<G>, variables: Variables = {}): Scope {
  return {
    owner: character.sheet.name,
    word({ key, role }) {
      if (role !== 'variable') return score(rules, character, key);
      const value = variables[key] ?? 0;
      return typeof value === 'number' ? value : value.value;
    },
  };
}

/** The value of a house rule's formula that rolls no dice. */
export function formulaValue<G extends Game>(
  rules: Ruleset<G>,
  name: HouseRule<G>,
  character: Character<G>,
  variables?: Variables,
): number {
  return evaluate(rules.expression(name), scopeOf(rules, character, variables));
}

function plainTerm({ node, negative }: Addend): Term | undefined {
  if (node.kind === 'pool') return { label: '', value: negative ? 0 - node.count : node.count, unit: 'dice' };
  if (node.kind !== 'number' || !Number.isInteger(node.value)) return undefined;
  return { label: '', value: negative ? 0 - node.value : node.value, unit: 'bonus' };
}

function sheetTerm<G extends Game>(
  rules: Ruleset<G>,
  character: Character<G>,
  request: RollRequest,
  addend: Addend,
): Term {
  const { expression, variables } = request;
  const { node, negative, start, end } = addend;
  if (node.kind === 'word') {
    const given = node.role === 'variable' ? (variables?.[node.key] ?? 0) : traitTerm(rules, character, node.text);
    const term: Term = typeof given === 'number' ? { label: node.text, value: given, unit: 'bonus' } : given;
    return negative ? { ...term, value: 0 - term.value } : term;
  }
  // Arithmetic on a trait is still a trait: where a score is a number of dice, so is half of it.
  const readsTrait = expression.words.some((word) => {
    if (word.start < start || word.end > end) return false;
    const variable = variables?.[word.key];
    return word.role !== 'variable' || (typeof variable === 'object' && variable.unit === 'trait');
  });
  const value = evaluate(expression, scopeOf(rules, character, variables), [addend]);
  return { label: expression.text.slice(start, end), value, unit: readsTrait ? 'trait' : 'bonus' };
}

function applies<G extends Game>(
  rules: Ruleset<G>,
  character: Character<G>,
  request: RollRequest,
  terms: readonly Term[],
  to: string | undefined,
): boolean {
  const { expression, purpose = 'check' } = request;
  const freeDice = expression.hasDice && expression.words.length === 0;
  if (to === undefined) return purpose === 'attack' || purpose === 'defense' || (purpose === 'check' && !freeDice);
  const key = traitKeyOn(rules.system, character, to);
  return purposeNamed(to) === purpose || terms.some(({ trait }) => trait === key);
}

function sheetTerms<G extends Game>(rules: Ruleset<G>, character: Character<G>, request: RollRequest): Term[] {
  const terms: Term[] = [];
  for (const addend of request.expression.addends) {
    if (addend.node.kind !== 'dice') terms.push(plainTerm(addend) ?? sheetTerm(rules, character, request, addend));
  }
  for (const { name, value, to } of character.sheet.modifiers ?? []) {
    if (applies(rules, character, request, terms, to)) terms.push({ label: name, value, unit: 'bonus' });
  }
  return terms;
}

const knownTerms = new WeakMap<Character, WeakMap<Expression, { purpose?: Purpose; terms: readonly Term[] }>>();

/** A fight makes the same few rolls over and over, and without variables the sheet's part of each never changes. */
function usualTerms<G extends Game>(rules: Ruleset<G>, character: Character<G>, request: RollRequest): readonly Term[] {
  const { expression, purpose, variables } = request;
  if (variables) return sheetTerms(rules, character, request);
  let byExpression = knownTerms.get(character);
  if (!byExpression) knownTerms.set(character, (byExpression = new WeakMap()));
  const known = byExpression.get(expression);
  if (known && known.purpose === purpose) return known.terms;
  const terms = sheetTerms(rules, character, request);
  byExpression.set(expression, { purpose, terms });
  return terms;
}

/** Every term of a roll: the expression's, then the sheet's modifiers and the effects that apply, then the request's. */
export function gatherTerms<G extends Game>(rules: Ruleset<G>, state: CharacterState<G>, request: RollRequest): Term[] {
  const terms = usualTerms(rules, state.character, request).slice();
  for (const { id, name, value, to, secret } of state.effects) {
    if (value && applies(rules, state.character, request, terms, to))
      terms.push({ label: name, value, unit: 'bonus', effect: id, ...(secret && { secret }) });
  }
  for (const term of request.terms ?? []) if (term.value !== 0) terms.push(term);
  return terms;
}

function ownDiceCheck({ addends }: Expression, terms: readonly Term[], difficulty: number | null): Check {
  if (terms.some(({ unit }) => unit === 'dice')) {
    throw new Refusal(
      t("“+1d” changes the game's pool, and this roll has its own dice. Give the die its sides, as in 1d6."),
    );
  }
  const dice: DiceGroup[] = [];
  for (const { node, negative } of addends) {
    if (node.kind === 'dice') dice.push({ count: node.count, sides: node.sides, explodes: node.explodes, negative });
  }
  return { reading: 'sum', dice, bonus: sumOf(terms), difficulty, terms };
}

/** The check that a character would roll. An expression that has its own dice gets none from the game. */
export function planCheck<G extends Game>(
  rules: Ruleset<G>,
  state: CharacterState<G>,
  request: RollRequest,
  terms: readonly Term[] = gatherTerms(rules, state, request),
): Check {
  const { expression, purpose = 'check', difficulty = expression.difficulty } = request;
  const isTablesOwn = expression.houseRule !== undefined && !rules.isDefault(expression.houseRule);
  try {
    const check = expression.hasDice
      ? ownDiceCheck(expression, terms, difficulty)
      : rules.system.check(rules, state, { terms, purpose, difficulty });
    // Rolling checks this too, but by then the house rule that asked for so many dice is no longer known.
    if (isTablesOwn) assertWithinLimits(check.dice);
    return check;
  } catch (error) {
    if (!isTablesOwn || !(error instanceof Refusal)) throw error;
    throw expressionRefusal(expression, state.character.sheet.name, error.message);
  }
}

/** The check of an expression that was parsed with no sheet. */
export function planFreeDice(expression: Expression): Check {
  if (!expression.hasDice)
    throw new Refusal(t('This roll has no dice. Add some, as in 1d10 + 3, or roll it from a sheet.'));
  const terms: Term[] = [];
  for (const addend of expression.addends) {
    const term = plainTerm(addend);
    if (term) terms.push(term);
  }
  return ownDiceCheck(expression, terms, expression.difficulty);
}
