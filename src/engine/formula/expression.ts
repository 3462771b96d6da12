import type { Sides } from '../../text/faces';
import { Refusal } from '../refusal';

export const FUNCTIONS = ['min', 'max', 'floor', 'ceil', 'round', 'if'] as const;
export type FunctionName = (typeof FUNCTIONS)[number];

export type Comparison = '=' | '!=' | '<' | '<=' | '>' | '>=';

/** A trait or a variable, and where it stands in the expression's text. */
export interface WordNode {
  readonly kind: 'word';
  readonly key: string;
  readonly text: string;
  readonly start: number;
  readonly end: number;
  /** `open` is a word that the vocabulary lacks, taken for a trait that some sheet may have. */
  readonly role: 'trait' | 'variable' | 'open';
}

/** A test on one die's face, such as `>=8`. */
export interface FaceTest {
  readonly operator: Comparison;
  readonly value: number;
}

/** Like dice, and what is done with them. */
export interface DiceShape {
  readonly count: number;
  readonly sides: Sides;
  /** The top face is rolled again and added. */
  readonly explodes?: boolean;
  /** A die that passes is rolled again: `once`, or until it no longer does. */
  readonly reroll?: FaceTest & { readonly once: boolean };
  /** Keeps or drops so many of the highest or the lowest. */
  readonly cut?: { readonly keeps: boolean; readonly end: 'highest' | 'lowest'; readonly count: number };
  /** The dice that pass are counted, and not added up. */
  readonly counts?: FaceTest;
}

export interface DiceNode extends DiceShape {
  readonly kind: 'dice';
  /** Gives their number, in place of `count`, as in `(Force + 2)d6`. */
  readonly times?: Node;
  /** Gives the value of `counts`, as in `5d10>=Seuil`. It holds no dice. */
  readonly threshold?: Node;
}

export type Node =
  | WordNode
  | DiceNode
  | { readonly kind: 'number'; readonly value: number }
  | { readonly kind: 'pool'; readonly count: number }
  | { readonly kind: 'sum'; readonly addends: readonly SignedNode[] }
  | { readonly kind: 'product'; readonly operator: '*' | '/'; readonly left: Node; readonly right: Node }
  | { readonly kind: 'call'; readonly name: FunctionName; readonly operands: readonly Node[] }
  | { readonly kind: 'comparison'; readonly operator: Comparison; readonly left: Node; readonly right: Node }
  | { readonly kind: 'and' | 'or'; readonly left: Node; readonly right: Node }
  | { readonly kind: 'not'; readonly operand: Node };

export interface SignedNode {
  readonly negative: boolean;
  readonly node: Node;
  readonly start: number;
  readonly end: number;
}

/** What an expression's words and dice are worth. */
export interface Scope {
  /** The name of the character whose traits it reads. */
  readonly owner?: string;
  word(node: WordNode): number;
  /** Needed only by formulas that may roll dice. */
  dice?(group: DiceShape): number;
}

export type Compiled = (scope: Scope) => number;

export interface Addend extends SignedNode {
  /** Its value, with its sign and not yet rounded. */
  readonly value: Compiled;
}

export interface Aim {
  readonly operator: Exclude<Comparison, '=' | '!='>;
  readonly addends: readonly Addend[];
}

/** A roll or a formula. Each addend of a roll is one term of its breakdown. */
export interface Expression {
  readonly text: string;
  readonly addends: readonly Addend[];
  /** The number to reach, after `vs` or `>=`. */
  readonly difficulty: number | null;
  /** In its place, one to stay under or that is computed, as in `1d100 <= 45` or `1d20 >= Force`. */
  readonly aim?: Aim;
  /** What follows a `#`. */
  readonly label?: string;
  readonly words: readonly WordNode[];
  readonly hasDice: boolean;
  /** It compares or branches, so its value may jump anywhere. */
  readonly hasTests: boolean;
  /** It divides by something other than a number, which may be 0. */
  readonly divides: boolean;
  /** The house rule that holds it, so that a refusal can say where to correct it. */
  readonly houseRule?: string;
}

/** A stretch of an expression's text, never empty, and what to write in its place. */
export interface Mend {
  readonly start: number;
  readonly end: number;
  readonly text: string;
}

/** `start` and `end` are offsets in the expression's text. */
export class ExpressionError extends Refusal {
  constructor(
    message: string,
    readonly start: number,
    readonly end: number,
    /** Set when the fault is a word that nobody knows. */
    readonly unknown?: { readonly word: string; readonly suggestion?: string },
    /** What may have been meant, likeliest first. Nothing says that the result is free of other faults. */
    readonly mends: readonly Mend[] = unknown?.suggestion === undefined
      ? []
      : [{ start, end, text: unknown.suggestion }],
  ) {
    super(message);
  }
}
