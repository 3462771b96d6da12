import { t } from '../../text/translate';
import { ExpressionError, type Mend } from './expression';
import { tokenAfter, type Lexicon, type Token } from './tokens';

const OPERATORS: readonly Token['kind'][] = ['+', '-', '*', '/'];
const TESTS: readonly Token['kind'][] = ['comparison', 'and', 'or', 'not'];

/** A place among an expression's tokens, and the faults that can be met there. */
export class Cursor {
  token: Token;
  previous?: Token;
  /** Whether one of the tokens left behind belongs to a test. */
  hasTests = false;

  constructor(
    readonly text: string,
    private readonly lexicon: Lexicon,
  ) {
    this.token = tokenAfter(text, undefined, lexicon);
  }

  get previousEnd(): number {
    return this.previous?.end ?? 0;
  }

  at(kind: Token['kind']): boolean {
    return this.token.kind === kind;
  }

  /** Gives the token that it leaves. */
  advance(): Token {
    const { token } = this;
    this.previous = token;
    this.hasTests ||= token.kind === 'function' ? token.name === 'if' : TESTS.includes(token.kind);
    this.token = tokenAfter(this.text, token, this.lexicon);
    return token;
  }

  source(): string {
    return this.text.slice(this.token.start, this.token.end);
  }

  /** The operator before the gap is most likely left over, as in `Vigueur + vs 15`. */
  missingOperand(): ExpressionError {
    const message = this.at('end')
      ? t('Something is missing at the end. Add a number, dice or a trait.')
      : t('A number, dice or a trait is missing before “{text}”.', { text: this.source() });
    const { previous, token, text } = this;
    if (!previous || !OPERATORS.includes(previous.kind)) return this.fault(message);
    const start = text.slice(0, previous.start).trimEnd().length;
    const keepsApart = previous.end === token.start && !this.at('end');
    return this.fault(message, token, [{ start, end: previous.end, text: keepsApart ? ' ' : '' }]);
  }

  /** With `takesDifficulty`, a stray number may be one that lacks its `vs`. */
  unexpected(takesDifficulty: boolean): ExpressionError {
    const { previous, token } = this;
    if (this.at('label'))
      return new ExpressionError(
        t('“{mark}” has no meaning here. Remove it.', { mark: '#' }),
        token.start,
        token.start + 1,
      );
    const text = this.source();
    if (!previous || (!this.at('value') && !this.at('function') && !this.at('(')))
      return this.fault(t('“{mark}” has no meaning here. Remove it.', { mark: text }));
    const { start, end } = previous;
    const mayBeDifficulty = takesDifficulty && token.kind === 'value' && token.node.kind === 'number';
    // The operator follows what is before it: at the start of a note's line, it would begin a list.
    const mends = (mayBeDifficulty ? ['+', 'vs'] : ['+', '-']).map((operator) => ({
      start,
      end,
      text: `${this.text.slice(start, end)} ${operator}`,
    }));
    return this.fault(t('Put + or - before “{text}”.', { text }), token, mends);
  }

  fault(message: string, { start, end }: Token = this.token, mends?: readonly Mend[]): ExpressionError {
    const from = start === end ? Math.max(0, this.previousEnd - 1) : start;
    return new ExpressionError(message, from, end, undefined, mends);
  }
}
