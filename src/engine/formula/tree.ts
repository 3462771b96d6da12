import { compile, countedAgainst } from './compile';
import type { DiceNode, Expression, Node, Scope, WordNode } from './expression';

function mapChildren(node: Node, change: (child: Node) => Node): Node {
  switch (node.kind) {
    case 'sum':
      return { ...node, addends: node.addends.map((addend) => ({ ...addend, node: change(addend.node) })) };
    case 'call':
      return { ...node, operands: node.operands.map(change) };
    case 'not':
      return { ...node, operand: change(node.operand) };
    case 'dice': {
      const { times, threshold } = node;
      if (!times && !threshold) return node;
      return { ...node, times: times && change(times), threshold: threshold && change(threshold) };
    }
    case 'product':
    case 'comparison':
    case 'and':
    case 'or':
      return { ...node, left: change(node.left), right: change(node.right) };
    default:
      return node;
  }
}

/** A node and all that is under it. */
export function nodesIn(node: Node, found: Node[] = []): Node[] {
  found.push(node);
  mapChildren(node, (child) => {
    nodesIn(child, found);
    return child;
  });
  return found;
}

/** Every group of dice under a node. */
export function diceIn(node: Node): DiceNode[] {
  return nodesIn(node).filter((inner) => inner.kind === 'dice');
}

/** A group that stands alone, with its count and its test written out. Any other dice are part of some arithmetic. */
export function isGroup(node: Node): node is DiceNode {
  return node.kind === 'dice' && node.times === undefined && node.threshold === undefined;
}

/** What dice are counted against is then known, and is worked out. */
export function replaceWords(node: Node, replacement: (word: WordNode) => Node): Node {
  if (node.kind === 'word') return replacement(node);
  const replaced = mapChildren(node, (child) => replaceWords(child, replacement));
  if (replaced.kind !== 'dice' || !replaced.threshold) return replaced;
  const { threshold, ...dice } = replaced;
  return countedAgainst(dice, compile(threshold)({ word: () => 0 }));
}

/** The same with each trait's value in its place, so that it can be rolled with no sheet at hand. */
export function withoutWords(node: Node, scope: Scope): Node {
  return replaceWords(node, (word) => ({ kind: 'number', value: scope.word(word) }));
}

/** Whether a roll only adds traits, numbers and plain dice, against a number that follows `vs`. */
export function isPlainRoll({ addends, aim, label }: Expression): boolean {
  const isPlain = (node: Node): boolean =>
    node.kind === 'dice'
      ? node.sides !== 'F' && !(node.times ?? node.cut ?? node.reroll ?? node.counts)
      : node.kind === 'word' || node.kind === 'number' || node.kind === 'pool';
  return aim === undefined && label === undefined && addends.every(({ node }) => isPlain(node));
}
