import { t } from '../../text/translate';
import { LIMITS } from '../limits';
import { unlessRefused } from '../refusal';
import { compileSigned } from './compile';
import { Cursor } from './cursor';
import {
  ExpressionError,
  type Expression,
  type FunctionName,
  type Node,
  type SignedNode,
  type WordNode,
} from './expression';
import type { Lexicon, Token } from './tokens';

export interface Grammar extends Omit<Lexicon, 'tests'> {
  /**
   * A `roll` is a sum of terms and maybe a difficulty. A `house-roll` may compute its terms. A `formula` gives a
   * number, and a `rolled-formula` may use dice to get it.
   */
  readonly form?: 'roll' | 'house-roll' | 'formula' | 'rolled-formula';
  /** In a game whose scores are percentages, `+ 10%` in a roll is `+ 10`. */
  readonly percentages?: boolean;
  /**
   * Text that reads without any test is read so. `Hide and Seek * 2` then names one trait, which matters in a house
   * rule, since it is parsed before any sheet is read.
   */
  readonly wholeNames?: boolean;
}

/** Why a function cannot take so many values, if it cannot. */
function operandsFault(name: FunctionName, count: number): string | undefined {
  if (name === 'if') return count === 3 ? undefined : t('“if” takes three values, as in if(life < 100, 2, 0).');
  if (name !== 'min' && name !== 'max') return count === 1 ? undefined : t('“{name}” takes one value.', { name });
  return count > 1 ? undefined : t('“{name}” takes two values or more, with commas between.', { name });
}

/** From loosest to tightest: `or`, `and`, `not`, a comparison, a sum, a product. */
class Parser extends Cursor {
  private depth = 0;
  private divides = false;
  private readonly words: WordNode[] = [];
  private readonly dice: Token[] = [];
  private readonly form: NonNullable<Grammar['form']>;

  constructor(
    text: string,
    private readonly grammar: Grammar,
    tests: boolean,
  ) {
    super(text, { vocabulary: grammar.vocabulary, open: grammar.open, tests });
    this.form = grammar.form ?? 'roll';
  }

  expression(): Expression {
    if (this.at('end')) throw this.fault(t('Write a roll here, such as 2d6 + 1.'));
    const terms = this.isFormula() ? this.formula() : this.sum();
    const difficulty = this.at('vs') ? this.difficulty() : null;
    if (this.at('comparison') || this.at('and') || this.at('or')) {
      throw this.fault(t('In a roll, a test goes in parentheses or in “if”, and a difficulty follows “vs”.'));
    }
    if (!this.at('end')) throw this.unexpected(this.form === 'roll');
    this.checkDice(terms);
    // Spreading each term would take longer than all the rest of the parse.
    const addends = terms.map((term) => {
      const { negative, node, start, end } = term;
      return { negative, node, start, end, value: compileSigned(term) };
    });
    const hasDice = this.dice.some((token) => token.kind === 'value' && token.node.kind === 'dice');
    const { text, words, hasTests, divides } = this;
    return { text, addends, difficulty, words, hasDice, hasTests, divides };
  }

  /** A formula that is a test has one addend. */
  private formula(): readonly SignedNode[] {
    const { start } = this.token;
    const node = this.joined('or');
    return node.kind === 'sum' ? node.addends : [{ negative: false, node, start, end: this.previousEnd }];
  }

  private joined(kind: 'and' | 'or'): Node {
    const side = (): Node => (kind === 'or' ? this.joined('and') : this.negation());
    let left = side();
    while (this.at(kind)) {
      this.advance();
      left = { kind, left, right: side() };
    }
    return left;
  }

  private negation(): Node {
    if (!this.at('not')) return this.comparison();
    this.advance();
    return { kind: 'not', operand: this.negation() };
  }

  private comparison(): Node {
    const left: Node = { kind: 'sum', addends: this.sum() };
    const { previous, token } = this;
    if (token.kind !== 'comparison') return left;
    // `1d6!=3` could explode, and players write `5d10>=8` to count dice.
    const dice = previous?.kind === 'value' && previous.end === token.start ? previous.node : undefined;
    if (dice?.kind === 'dice' && (dice.explodes || dice.count > 1)) {
      throw this.fault(t('To compare the total of dice, put a space before the comparison.'));
    }
    this.advance();
    const right: Node = { kind: 'sum', addends: this.sum() };
    if (this.at('comparison')) throw this.fault(t('Compare two values at a time, as in “1 < rank and rank < 4”.'));
    return { kind: 'comparison', operator: token.operator, left, right };
  }

  private sum(): SignedNode[] {
    const addends: SignedNode[] = [];
    do {
      const negative = this.signs();
      const { start } = this.token;
      const node = this.product();
      this.percentSign(node);
      addends.push({ negative, node, start, end: this.previousEnd });
    } while (this.at('+') || this.at('-'));
    return addends;
  }

  /** Only a whole term may be a percentage: in `Tir * 50%`, reading 50 would be wrong. */
  private percentSign(node: Node): void {
    if (!this.at('%') || !this.previous || !/\d/.test(this.text.charAt(this.previousEnd - 1))) return;
    const isTerm = node.kind === 'number' && !this.isFormula();
    const { start } = this.previous;
    const { end } = this.advance();
    if (this.grammar.percentages && isTerm && !this.at('*') && !this.at('/')) return;
    const text = this.text.slice(start, end);
    const message =
      this.form === 'roll'
        ? t('This roll takes no percentage such as “{text}”. Write a plain number.', { text })
        : t('A formula takes no percentage such as “{text}”. Write a plain number, as in 0.5 for half.', { text });
    throw new ExpressionError(message, start, end);
  }

  /** An operator and at most one sign after it, as in `1d4 + -1`. */
  private signs(): boolean {
    const negative = this.at('-');
    if (!negative && !this.at('+')) return false;
    this.advance();
    if (!this.at('-')) return negative;
    this.advance();
    return !negative;
  }

  private product(): Node {
    let left = this.operand();
    while (this.at('*') || this.at('/')) {
      this.allowArithmetic();
      const operator = this.advance().kind === '*' ? '*' : '/';
      const negative = this.signs();
      const { token } = this;
      const { start } = token;
      const node = this.operand();
      if (operator === '/' && node.kind === 'number' && node.value === 0) {
        throw this.fault(t('Nothing can be divided by 0.'), token);
      }
      this.divides ||= operator === '/' && node.kind !== 'number';
      const right: Node = negative
        ? { kind: 'sum', addends: [{ negative, node, start, end: this.previousEnd }] }
        : node;
      left = { kind: 'product', operator, left, right };
    }
    return left;
  }

  private operand(): Node {
    const { token } = this;
    if (token.kind === '(' || token.kind === 'function') return this.parenthesized(token);
    if (token.kind === 'not') throw this.fault(t('Here “not” and what it denies go in parentheses.'));
    if (token.kind !== 'value') throw this.missingOperand();
    const { node } = token;
    if (node.kind === 'word') this.words.push(node);
    else if (node.kind !== 'number') this.dice.push(token);
    else if (this.form === 'roll' && !Number.isInteger(node.value)) throw this.fault(t('A roll takes whole numbers.'));
    this.advance();
    return node;
  }

  private parenthesized(opening: Token): Node {
    this.allowArithmetic();
    if (++this.depth > LIMITS.expressionDepth) {
      throw this.fault(t('Parentheses go {limit} deep at most.', { limit: LIMITS.expressionDepth }));
    }
    const operands: Node[] = [];
    do {
      this.advance();
      operands.push(this.joined('or'));
    } while (opening.kind === 'function' && this.at(','));
    if (this.at('end')) throw this.fault(t('This parenthesis is never closed. Add “)”.'), opening);
    if (!this.at(')')) throw this.unexpected(false);
    this.advance();
    this.depth--;
    if (opening.kind !== 'function') return operands[0] as Node;
    const { name } = opening;
    const fault = operandsFault(name, operands.length);
    if (fault) throw this.fault(fault, opening);
    return { kind: 'call', name, operands };
  }

  private difficulty(): number {
    if (this.isFormula()) throw this.fault(t('A formula has no difficulty. Remove “{text}”.', { text: this.source() }));
    const versus = this.advance();
    const negative = this.signs();
    const { token } = this;
    if (this.grammar.percentages && token.kind === 'value' && token.node.kind === 'word') {
      throw this.fault(t('To roll under a trait, write the trait alone: “{text}”.', { text: this.source() }));
    }
    if (token.kind !== 'value' || token.node.kind !== 'number' || !Number.isInteger(token.node.value)) {
      throw this.fault(t('A difficulty is one whole number, as in “vs 15”.'), token.kind === 'end' ? versus : token);
    }
    this.advance();
    this.percentSign(token.node);
    if (!this.at('end')) throw this.fault(t('Nothing may follow the difficulty. Put it last.'));
    return negative ? 0 - token.node.value : token.node.value;
  }

  /** A roll's dice stand alone, so that each shows in the breakdown and the odds can be computed. */
  private checkDice(addends: readonly SignedNode[]): void {
    let count = 0;
    for (const token of this.dice) {
      if (token.kind !== 'value' || !('count' in token.node)) continue;
      const { node } = token;
      if (this.form === 'formula' || (this.isFormula() && node.kind === 'pool')) {
        throw this.fault(t('This formula cannot roll these dice. Use numbers and traits.'), token);
      }
      if (!this.isFormula() && !addends.some((addend) => addend.node === node)) {
        throw this.fault(t('In a roll, dice can only be added or subtracted.'), token);
      }
      count += node.count;
      if (count > LIMITS.dice) {
        throw this.fault(
          t('That is {count} dice. A roll takes {limit} at most.', { count, limit: LIMITS.dice }),
          token,
        );
      }
    }
  }

  private allowArithmetic(): void {
    if (this.form !== 'roll') return;
    throw this.fault(t('A roll only adds and subtracts. “{text}” is for house rules.', { text: this.source() }));
  }

  private isFormula(): boolean {
    return this.form === 'formula' || this.form === 'rolled-formula';
  }
}

/** Throws an `ExpressionError` at the first fault. */
export function parseExpression(text: string, grammar: Grammar = {}): Expression {
  if (text.length > LIMITS.expressionLength) {
    const message = t('An expression is {limit} characters long at most.', { limit: LIMITS.expressionLength });
    throw new ExpressionError(message, 0, text.length);
  }
  const parse = (tests: boolean): Expression => new Parser(text, grammar, tests).expression();
  if ((grammar.form ?? 'roll') === 'roll') return parse(false);
  return (grammar.wholeNames ? unlessRefused(() => parse(false)) : undefined) ?? parse(true);
}
