// The odds of arithmetic on dice. No die is named twice in an expression, so its parts are independent.
import { t } from '../../text/translate';
import type { DiceGroup } from '../dice/group';
import { compile, diceCount, tidy } from '../formula/compile';
import type { Node } from '../formula/expression';
import { Refusal } from '../refusal';
import type { Weights } from './spread';

/** About a tenth of a second. */
const MOST_PAIRS = 1_000_000;

type Chances = ReadonlyMap<number, number>;

function sure(value: number): Chances {
  return new Map([[value, 1]]);
}

function number(value: number): Node {
  return { kind: 'number', value };
}

/** Goes through an expression's values, by the same code that rolls it. */
export class Arithmetic {
  private pairs = 0;

  constructor(private readonly weightsOf: (group: DiceGroup) => Weights) {}

  chances(node: Node): Chances {
    switch (node.kind) {
      case 'dice': {
        const { times, ...group } = node;
        const counts = this.mixed(times ? this.chances(times) : sure(group.count), (value) => sure(diceCount(value)));
        return this.mixed(counts, (count) => new Map(this.weightsOf({ ...group, count })));
      }
      case 'sum':
        return node.addends.reduce(
          (sum: Chances, { negative, node: addend }) =>
            this.paired(sum, this.chances(addend), (one, other) => (negative ? one - other : one + other)),
          sure(0),
        );
      case 'product':
      case 'comparison':
        return this.joined(this.chances(node.left), this.chances(node.right), (left, right) => ({
          ...node,
          left,
          right,
        }));
      case 'and':
        return this.branched(
          node.left,
          () => this.truth(node.right),
          () => sure(0),
        );
      case 'or':
        return this.branched(
          node.left,
          () => sure(1),
          () => this.truth(node.right),
        );
      case 'not':
        return this.branched(
          node.operand,
          () => sure(0),
          () => sure(1),
        );
      case 'call':
        return this.called(node);
      default:
        return sure(valueOf(node));
    }
  }

  private called(node: Extract<Node, { kind: 'call' }>): Chances {
    const [first = number(0), ...others] = node.operands;
    const [then = first, otherwise = first] = others;
    if (node.name === 'if')
      return this.branched(
        first,
        () => this.chances(then),
        () => this.chances(otherwise),
      );
    const start = this.chances(first);
    if (others.length === 0) return this.mixed(start, (value) => sure(valueOf({ ...node, operands: [number(value)] })));
    return others.reduce(
      (all, next) => this.joined(all, this.chances(next), (...operands) => ({ ...node, operands })),
      start,
    );
  }

  private truth(node: Node): Chances {
    return this.branched(
      node,
      () => sure(1),
      () => sure(0),
    );
  }

  /** A branch that is never taken is not worked out, as it is never rolled. */
  private branched(test: Node, then: () => Chances, otherwise: () => Chances): Chances {
    const truths = this.mixed(this.chances(test), (value) => sure(Number.isFinite(value) ? Number(value !== 0) : NaN));
    return this.mixed(truths, (truth) => (Number.isNaN(truth) ? sure(NaN) : truth === 1 ? then() : otherwise()));
  }

  /** `build` gives the operation on two operands. It is compiled once, with words that stand for their values. */
  private joined(left: Chances, right: Chances, build: (left: Node, right: Node) => Node): Chances {
    const [first, second] = ['left', 'right'].map((key): Node => ({
      kind: 'word',
      key,
      text: key,
      start: 0,
      end: 0,
      role: 'variable',
    })) as [Node, Node];
    const value = compile(build(first, second));
    return this.paired(left, right, (one, other) => value({ word: ({ key }) => (key === 'left' ? one : other) }));
  }

  private paired(left: Chances, right: Chances, join: (one: number, other: number) => number): Chances {
    this.count(left.size * right.size);
    const chances = new Map<number, number>();
    for (const [one, chance] of left) {
      for (const [other, share] of right) {
        const value = join(one, other) + 0;
        chances.set(value, (chances.get(value) ?? 0) + chance * share);
      }
    }
    return chances;
  }

  private mixed(cases: Chances, then: (value: number) => Chances): Chances {
    const chances = new Map<number, number>();
    for (const [value, chance] of cases) {
      const following = then(tidy(value));
      this.count(following.size);
      for (const [result, share] of following) chances.set(result, (chances.get(result) ?? 0) + chance * share);
    }
    return chances;
  }

  private count(pairs: number): void {
    this.pairs += pairs;
    if (this.pairs > MOST_PAIRS)
      throw new Refusal(
        t('The odds of this arithmetic take more than {limit} cases, which is the limit.', { limit: MOST_PAIRS }),
      );
  }
}

function valueOf(node: Node): number {
  return compile(node)({ word: () => 0 });
}
