import type { Term } from '../dice/check';
import { evaluate } from '../formula/evaluate';
import type { Addend, Expression } from '../formula/expression';
import { diceIn } from '../formula/tree';
import type { Game } from '../game';
import type { PreparedCharacter } from './prepared';

/** A variable may be a whole term, to keep its name and unit in the breakdown. */
export type Variables = Readonly<Record<string, number | Term>>;

/** A whole number, or dice for the game's pool: what needs no sheet. */
export function plainTerm({ node, negative }: Addend): Term | undefined {
  if (node.kind === 'pool') return { label: '', value: negative ? 0 - node.count : node.count, unit: 'dice' };
  if (node.kind !== 'number' || !Number.isInteger(node.value)) return undefined;
  return { label: '', value: negative ? 0 - node.value : node.value, unit: 'bonus' };
}

function sheetTerm<G extends Game>(
  hero: PreparedCharacter<G>,
  expression: Expression,
  addend: Addend,
  variables?: Variables,
): Term {
  const { node, negative, start, end } = addend;
  if (node.kind === 'word') {
    const given = node.role === 'variable' ? (variables?.[node.key] ?? 0) : hero.term(node.text);
    const term: Term = typeof given === 'number' ? { label: node.text, value: given, unit: 'bonus' } : given;
    return negative ? { ...term, value: 0 - term.value } : term;
  }
  // Arithmetic on a trait is still a trait: where a score is a number of dice, so is half of it.
  const readsTrait = expression.words.some((word) => {
    if (word.start < start || word.end > end) return false;
    const variable = variables?.[word.key];
    return word.role !== 'variable' || (typeof variable === 'object' && variable.unit === 'trait');
  });
  const value = evaluate(expression, hero.scope(variables), [addend]);
  return { label: expression.text.slice(start, end), value, unit: readsTrait ? 'trait' : 'bonus' };
}

export function isRolled({ hasDice }: Expression, { node }: Addend): boolean {
  return hasDice && node.kind !== 'number' && (node.kind === 'dice' || diceIn(node).length > 0);
}

/** One term for each addend of a roll that is not dice. */
export function expressionTerms<G extends Game>(
  hero: PreparedCharacter<G>,
  expression: Expression,
  variables?: Variables,
  addends = expression.addends,
): Term[] {
  const terms: Term[] = [];
  for (const addend of addends) {
    if (!isRolled(expression, addend)) terms.push(plainTerm(addend) ?? sheetTerm(hero, expression, addend, variables));
  }
  return terms;
}
