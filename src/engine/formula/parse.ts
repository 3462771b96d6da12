import { t } from '../../text/translate';
import { LIMITS } from '../limits';
import { unlessRefused } from '../refusal';
import { compileSigned, tooManyDice } from './compile';
import { Cursor } from './cursor';
import {
  ExpressionError,
  type Addend,
  type Aim,
  type DiceNode,
  type Expression,
  type FunctionName,
  type Node,
  type SignedNode,
  type WordNode,
} from './expression';
import type { Lexicon, Token } from './tokens';

export interface Grammar extends Omit<Lexicon, 'tests'> {
  /**
   * A `roll` is a sum of terms, and maybe a difficulty and a label. A `house-roll` has no label, and compares only in
   * parentheses. A `formula` gives a number, and a `rolled-formula` may use dice to get it.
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

export const HAS_TEST = /[<>=≠≤≥]|\bif\s*\(/i;

/** Spreading each term would take longer than all the rest of the parse. */
function addendOf(term: SignedNode): Addend {
  const { negative, node, start, end } = term;
  return { negative, node, start, end, value: compileSigned(term) };
}

/** `>= 15` and `> 14` are other ways to write `vs 15`. */
function numberToReach({ operator, addends: [only, other] }: Aim): number | null {
  if (operator.startsWith('<') || other || only?.node.kind !== 'number') return null;
  return (only.negative ? 0 - only.node.value : only.node.value) + Number(operator === '>');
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
  private readonly dice: Extract<Token, { kind: 'value' }>[] = [];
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
    this.checkDice(terms);
    const versus = this.at('vs') ? this.difficulty() : null;
    const compared = this.form === 'roll' && this.at('comparison') ? this.aim() : undefined;
    const difficulty = versus ?? (compared ? numberToReach(compared) : null);
    const aim = difficulty === null ? compared : undefined;
    if (this.at('comparison') || this.at('and') || this.at('or')) {
      throw this.fault(t('In a roll, a test goes in parentheses or in “if”, and a difficulty follows “vs”.'));
    }
    const label = this.form === 'roll' && this.at('label') ? this.label() : undefined;
    if (!this.at('end')) throw this.unexpected(this.form === 'roll');
    if (this.form === 'roll') this.checkNumbers(compared ? [...terms, ...compared.addends] : terms);
    const hasDice = this.dice.some(({ node }) => node.kind === 'dice');
    const { text, words, hasTests, divides } = this;
    const expression = { text, addends: terms.map(addendOf), difficulty, words, hasDice, hasTests, divides };
    return aim || label ? { ...expression, aim, label } : expression;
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
    const { token } = this;
    if (token.kind !== 'comparison') return left;
    this.passComparison();
    const right: Node = { kind: 'sum', addends: this.sum() };
    if (this.at('comparison')) throw this.fault(t('Compare two values at a time, as in “1 < rank and rank < 4”.'));
    return { kind: 'comparison', operator: token.operator, left, right };
  }

  /** `1d6!=Rang` could explode, and `5d10>=7.5` could count dice. */
  private passComparison(): void {
    const { previous, token } = this;
    const dice = previous?.kind === 'value' && previous.end === token.start ? previous.node : undefined;
    if (dice?.kind === 'dice' && (dice.explodes || dice.count > 1)) {
      throw this.fault(t('To compare the total of dice, put a space before the comparison.'));
    }
    this.advance();
  }

  private aim(): Aim {
    const { token, hasTests } = this;
    const operator = token.kind === 'comparison' ? token.operator : '=';
    if (operator === '=' || operator === '!=')
      throw this.fault(t('A difficulty is met from above or from below: use >=, >, <= or <.'));
    if (operator.startsWith('<') && !this.dice.some(({ node }) => node.kind === 'dice'))
      throw this.fault(t('To roll under a number, write the dice, as in 1d100 <= 45.'));
    this.passComparison();
    this.hasTests = hasTests;
    const { length } = this.dice;
    const addends = this.sum().map(addendOf);
    const rolled = this.dice[length];
    if (rolled) throw this.fault(t('A difficulty takes no dice. Roll an opposed check instead.'), rolled);
    return { operator, addends };
  }

  private label(): string | undefined {
    return this.text.slice(this.advance().start + 1).trim() || undefined;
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
    if (token.kind === '(' || token.kind === 'function') return this.counted(this.parenthesized(token));
    if (token.kind === 'not') throw this.fault(t('Here “not” and what it denies go in parentheses.'));
    if (token.kind !== 'value') throw this.missingOperand();
    const { node } = token;
    if (node.kind === 'word') this.words.push(node);
    else if (node.kind !== 'number') this.dice.push(token);
    this.advance();
    return node.kind === 'dice' && node.count > 1 ? this.withThreshold(node) : node;
  }

  /** `5d10>=Seuil`: with no space, as with a number, a word or a parenthesis is what the dice are counted against. */
  private withThreshold(dice: DiceNode): DiceNode {
    const { token } = this;
    if (token.kind !== 'comparison' || token.operator === '!=' || dice.explodes || dice.counts) return dice;
    if (token.start !== this.previousEnd || !/[\p{L}(]/u.test(this.text.charAt(token.end))) return dice;
    this.advance();
    const { length } = this.dice;
    const threshold = this.operand();
    const rolled = this.dice[length];
    if (rolled) throw this.fault(t('To compare the total of dice, put a space before the comparison.'), token);
    return { ...dice, counts: { operator: token.operator, value: 0 }, threshold };
  }

  /** `(Force + 2)d6`: what stands in parentheses may be the number of the dice that touch them. */
  private counted(times: Node): Node {
    const { token } = this;
    if (
      token.kind !== 'value' ||
      token.node.kind !== 'dice' ||
      token.start !== this.previousEnd ||
      /\d/.test(this.source().charAt(0))
    )
      return times;
    this.operand();
    return this.withThreshold({ ...token.node, times });
  }

  private parenthesized(opening: Token): Node {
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
    if (!this.at('end') && !this.at('label')) throw this.fault(t('Nothing may follow the difficulty. Put it last.'));
    return negative ? 0 - token.node.value : token.node.value;
  }

  private checkDice(addends: readonly SignedNode[]): void {
    let count = 0;
    for (const token of this.dice) {
      if (!('count' in token.node)) continue;
      const { node } = token;
      if (this.form === 'formula' || (this.isFormula() && node.kind === 'pool')) {
        throw this.fault(t('This formula cannot roll these dice. Use numbers and traits.'), token);
      }
      if (node.kind === 'pool' && !addends.some((addend) => addend.node === node)) {
        throw this.fault(t('Dice for the game’s pool can only be added or subtracted.'), token);
      }
      count += node.count;
      if (count > LIMITS.dice) throw this.fault(tooManyDice(count), token);
    }
  }

  /** A fraction may be a factor, whose product is rounded. */
  private checkNumbers(addends: readonly SignedNode[]): void {
    const fraction = addends.find(({ node }) => node.kind === 'number' && !Number.isInteger(node.value));
    if (fraction) throw new ExpressionError(t('A roll takes whole numbers.'), fraction.start, fraction.end);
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
  const isRoll = (grammar.form ?? 'roll') === 'roll';
  if (isRoll && !HAS_TEST.test(text)) return parse(false);
  return (isRoll || grammar.wholeNames ? unlessRefused(() => parse(false)) : undefined) ?? parse(true);
}
