import { LIMITS } from '../limits';
import type { Expression, Node } from './expression';

/** More than any trait, gauge or margin comes to. */
const LARGEST_WORD = 10 * LIMITS.gauge;

function sum(nodes: readonly Node[]): number {
  return nodes.reduce((total, node) => total + magnitude(node), 0);
}

/** How far from 0 a node's value can be. `Infinity` where it may have none. */
function magnitude(node: Node): number {
  switch (node.kind) {
    case 'number':
      return Math.abs(node.value);
    case 'word':
      return LARGEST_WORD;
    case 'sum':
      return sum(node.addends.map((addend) => addend.node));
    case 'product':
      if (node.operator === '*') return magnitude(node.left) * magnitude(node.right);
      return node.right.kind === 'number' ? magnitude(node.left) / magnitude(node.right) : Infinity;
    case 'call':
      return 1 + sum(node.operands);
    case 'not':
      return 1 + magnitude(node.operand);
    case 'dice':
    case 'pool':
      return Infinity;
    default:
      return 1 + sum([node.left, node.right]);
  }
}

/** Whether a formula gives a number whatever its words are worth, as `20 + 5 * margin` does. */
export function cannotFail({ addends }: Expression): boolean {
  return sum(addends.map(({ node }) => node)) <= LIMITS.number;
}
