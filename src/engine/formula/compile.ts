import { t } from '../../text/translate';
import { LIMITS } from '../limits';
import { Refusal } from '../refusal';
import type { Comparison, Compiled, DiceNode, FunctionName, Node, SignedNode } from './expression';

/** Binary fractions would otherwise make `ceil(0.07 * 100)` 8, and `0.1 + 0.2 = 0.3` false. */
export function tidy(value: number): number {
  return Number.isInteger(value) ? value : Math.round(value * 1e9) / 1e9;
}

export const COMPARISONS: Readonly<Record<Comparison, (left: number, right: number) => boolean>> = {
  '=': (left, right) => left === right,
  '!=': (left, right) => left !== right,
  '<': (left, right) => left < right,
  '<=': (left, right) => left <= right,
  '>': (left, right) => left > right,
  '>=': (left, right) => left >= right,
};

const ARITHMETIC: Readonly<Record<Exclude<FunctionName, 'if'>, (...values: number[]) => number>> = {
  min: Math.min,
  max: Math.max,
  floor: Math.floor,
  ceil: Math.ceil,
  round: Math.round,
};

const TRUE: Compiled = () => 1;
const FALSE: Compiled = () => 0;

/** Computes only the branch that is taken. A test that divides by zero takes neither, so that the formula fails. */
function branch(test: Compiled, then: Compiled, otherwise: Compiled): Compiled {
  return (scope) => {
    const value = tidy(test(scope));
    if (!Number.isFinite(value)) return NaN;
    return value === 0 ? otherwise(scope) : then(scope);
  };
}

function truthOf(node: Node): Compiled {
  return branch(compile(node), TRUE, FALSE);
}

function comparison(operator: Comparison, left: Compiled, right: Compiled): Compiled {
  const holds = COMPARISONS[operator];
  return (scope) => {
    const one = tidy(left(scope));
    const other = tidy(right(scope));
    return Number.isFinite(one) && Number.isFinite(other) ? Number(holds(one, other)) : NaN;
  };
}

function call(name: FunctionName, operands: readonly Compiled[]): Compiled {
  const [first = FALSE, second = FALSE, third = FALSE] = operands;
  if (name === 'if') return branch(first, second, third);
  const apply = ARITHMETIC[name];
  if (operands.length === 1) return (scope) => apply(tidy(first(scope)));
  return operands.reduce((left, right) => (scope) => apply(tidy(left(scope)), tidy(right(scope))));
}

function cannotRoll(): Refusal {
  return new Refusal(t('This formula cannot roll these dice. Use numbers and traits.'));
}

export function tooManyDice(count: number): string {
  return t('That is {count} dice. A roll takes {limit} at most.', { count, limit: LIMITS.dice });
}

/** A computed number of dice is rounded, and none are rolled below 1. */
export function diceCount(value: number): number {
  if (!Number.isFinite(value)) throw new Refusal(t('The number of dice divides by zero.'));
  const count = Math.max(0, Math.round(tidy(value)));
  if (count > LIMITS.dice) throw new Refusal(tooManyDice(count));
  return count;
}

export function countedAgainst(dice: DiceNode, threshold: number): DiceNode {
  if (!Number.isFinite(threshold)) throw new Refusal(t('What these dice are counted against divides by zero.'));
  return { ...dice, counts: { operator: dice.counts?.operator ?? '>=', value: Math.round(tidy(threshold)) + 0 } };
}

export function compile(node: Node): Compiled {
  switch (node.kind) {
    case 'number':
      return () => node.value;
    case 'word':
      return (scope) => scope.word(node);
    case 'sum':
      return node.addends.map(compileSigned).reduce((left, right) => (scope) => left(scope) + right(scope));
    case 'product': {
      const [left, right] = [compile(node.left), compile(node.right)];
      return node.operator === '*' ? (scope) => left(scope) * right(scope) : (scope) => left(scope) / right(scope);
    }
    case 'call':
      return call(node.name, node.operands.map(compile));
    case 'comparison':
      return comparison(node.operator, compile(node.left), compile(node.right));
    case 'and':
      return branch(compile(node.left), truthOf(node.right), FALSE);
    case 'or':
      return branch(compile(node.left), TRUE, truthOf(node.right));
    case 'not':
      return branch(compile(node.operand), FALSE, TRUE);
    case 'dice': {
      const [count, threshold] = [node.times && compile(node.times), node.threshold && compile(node.threshold)];
      return (scope) => {
        if (!scope.dice) throw cannotRoll();
        const dice = count ? { ...node, count: diceCount(count(scope)) } : node;
        return scope.dice(threshold ? countedAgainst(dice, threshold(scope)) : dice);
      };
    }
    case 'pool':
      return () => {
        throw cannotRoll();
      };
  }
}

/** Turns a tree into closures once, so that a fight does not walk it at each blow. No text is ever run as code. */
export function compileSigned({ negative, node }: SignedNode): Compiled {
  const value = compile(node);
  // Subtracting from 0 gives no -0, which would change the sign of a division by it.
  return negative ? (scope) => 0 - value(scope) : value;
}
