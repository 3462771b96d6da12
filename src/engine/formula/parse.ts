import { t } from '../../text/translate';
import { LIMITS } from '../limits';
import { ExpressionError, type Addend, type Expression, type Mend, type Node, type WordNode } from './expression';
import { tokenAt, type Lexicon, type Token } from './tokens';

export interface Grammar extends Lexicon {
  /**
   * A `roll` is a sum of terms and maybe a difficulty. A `house-roll` may compute its terms. A `formula` gives a
   * number, and a `rolled-formula` may use dice to get it.
   */
  readonly form?: 'roll' | 'house-roll' | 'formula' | 'rolled-formula';
  /** In a game whose scores are percentages, `+ 10%` in a roll is `+ 10`. */
  readonly percentages?: boolean;
}

class Parser {
  private token: Token;
  private previous?: Token;
  private depth = 0;
  private readonly words: WordNode[] = [];
  private readonly dice: Token[] = [];
  private readonly form: NonNullable<Grammar['form']>;

  constructor(
    private readonly text: string,
    private readonly grammar: Grammar,
  ) {
    this.form = grammar.form ?? 'roll';
    this.token = tokenAt(text, 0, grammar);
  }

  private get previousEnd(): number {
    return this.previous?.end ?? 0;
  }

  expression(): Expression {
    if (this.at('end')) throw this.fault(t('Write a roll here, such as 2d6 + 1.'));
    const addends = this.sum();
    const difficulty = this.at('vs') ? this.difficulty() : null;
    if (!this.at('end')) throw this.unexpected();
    this.checkDice(addends);
    const hasDice = this.dice.some((token) => token.kind === 'value' && token.node.kind === 'dice');
    return { text: this.text, addends, difficulty, words: this.words, hasDice };
  }

  private sum(): Addend[] {
    const addends: Addend[] = [];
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
      operands.push({ kind: 'sum', addends: this.sum() });
    } while (opening.kind === 'function' && this.at(','));
    if (this.at('end')) throw this.fault(t('This parenthesis is never closed. Add “)”.'), opening);
    if (!this.at(')')) throw this.unexpected();
    this.advance();
    this.depth--;
    if (opening.kind !== 'function') return operands[0] as Node;
    const { name } = opening;
    const compares = name === 'min' || name === 'max';
    if (compares && operands.length < 2)
      throw this.fault(t('“{name}” takes two values or more, with commas between.', { name }), opening);
    if (!compares && operands.length > 1) throw this.fault(t('“{name}” takes one value.', { name }), opening);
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
  private checkDice(addends: readonly Addend[]): void {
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

  private at(kind: Token['kind']): boolean {
    return this.token.kind === kind;
  }

  private advance(): Token {
    const { token } = this;
    this.previous = token;
    this.token = tokenAt(this.text, token.end, this.grammar);
    return token;
  }

  private source(): string {
    return this.text.slice(this.token.start, this.token.end);
  }

  /** The operator before the gap is most likely left over, as in `Vigueur + vs 15`. */
  private missingOperand(): ExpressionError {
    const message = this.at('end')
      ? t('Something is missing at the end. Add a number, dice or a trait.')
      : t('A number, dice or a trait is missing before “{text}”.', { text: this.source() });
    const { previous, token, text } = this;
    if (!previous || !['+', '-', '*', '/'].includes(previous.kind)) return this.fault(message);
    const start = text.slice(0, previous.start).trimEnd().length;
    const keepsApart = previous.end === token.start && !this.at('end');
    return this.fault(message, token, [{ start, end: previous.end, text: keepsApart ? ' ' : '' }]);
  }

  private unexpected(): ExpressionError {
    const { previous, token } = this;
    const text = this.source();
    if (!previous || (!this.at('value') && !this.at('function') && !this.at('(')))
      return this.fault(t('“{mark}” has no meaning here. Remove it.', { mark: text }));
    const { start, end } = previous;
    const mayBeDifficulty = this.form === 'roll' && token.kind === 'value' && token.node.kind === 'number';
    // The operator follows what is before it: at the start of a note's line, it would begin a list.
    const mends = (mayBeDifficulty ? ['+', 'vs'] : ['+', '-']).map((operator) => ({
      start,
      end,
      text: `${this.text.slice(start, end)} ${operator}`,
    }));
    return this.fault(t('Put + or - before “{text}”.', { text }), token, mends);
  }

  private fault(message: string, { start, end }: Token = this.token, mends?: readonly Mend[]): ExpressionError {
    return new ExpressionError(
      message,
      start === end ? Math.max(0, this.previousEnd - 1) : start,
      end,
      undefined,
      mends,
    );
  }
}

/** Throws an `ExpressionError` at the first fault. */
export function parseExpression(text: string, grammar: Grammar = {}): Expression {
  if (text.length > LIMITS.expressionLength) {
    const message = t('An expression is {limit} characters long at most.', { limit: LIMITS.expressionLength });
    throw new ExpressionError(message, 0, text.length);
  }
  return new Parser(text, grammar).expression();
}
