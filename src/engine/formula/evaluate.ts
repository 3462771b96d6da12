import { t } from '../../text/translate';
import { LIMITS } from '../limits';
import { Refusal } from '../refusal';
import type { Addend, DiceNode, Expression, Node, WordNode } from './expression';

export interface Scope {
  /** The name of the character whose traits it reads. */
  readonly owner?: string;
  word(node: WordNode): number;
  /** Needed only by formulas that may roll dice. */
  dice?(node: DiceNode): number;
}

/** Binary fractions would otherwise make `ceil(0.07 * 100)` 8. */
function tidy(value: number): number {
  return Number.isInteger(value) ? value : Math.round(value * 1e9) / 1e9;
}

function sum(addends: readonly Addend[], scope: Scope): number {
  let total = 0;
  for (const { negative, node } of addends) total += negative ? -compute(node, scope) : compute(node, scope);
  return total;
}

function compute(node: Node, scope: Scope): number {
  switch (node.kind) {
    case 'number':
      return node.value;
    case 'word':
      return scope.word(node);
    case 'sum':
      return sum(node.addends, scope);
    case 'product': {
      const left = compute(node.left, scope);
      const right = compute(node.right, scope);
      return node.operator === '*' ? left * right : left / right;
    }
    case 'call':
      return (Math[node.name] as (...values: number[]) => number)(
        ...node.operands.map((operand) => tidy(compute(operand, scope))),
      );
    case 'dice':
    case 'pool':
      if (node.kind === 'dice' && scope.dice) return scope.dice(node);
      throw new Refusal(t('This formula cannot roll these dice. Use numbers and traits.'));
  }
}

/** Why an expression fails for a character. It names the house rule, if the expression is one. */
export function expressionRefusal({ houseRule: rule }: Expression, name: string, cause: string): Refusal {
  if (rule === undefined) return new Refusal(cause);
  return new Refusal(t('The house rule “{rule}” fails for {name}. {cause}', { rule, name, cause }));
}

/** The value of some of an expression's addends, all of them by default, rounded to the nearest whole number. */
export function evaluate(expression: Expression, scope: Scope, addends = expression.addends): number {
  const value = Math.round(tidy(sum(addends, scope)));
  // Adding 0 turns -0 into 0, which JSON would do on its own and so change a saved fight.
  if (Math.abs(value) <= LIMITS.number) return value + 0;
  const facts = { formula: expression.text, limit: LIMITS.number };
  const cause = Number.isFinite(value)
    ? t('“{formula}” gives a number beyond {limit}.', facts)
    : t('“{formula}” divides by zero.', facts);
  throw expressionRefusal(expression, scope.owner ?? '', cause);
}
