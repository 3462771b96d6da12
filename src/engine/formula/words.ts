import { LIMITS } from '../limits';
import { unlessRefused } from '../refusal';
import { ExpressionError, type WordNode } from './expression';
import { HAS_TEST, parseExpression } from './parse';
import { tokenAfter, type Token } from './tokens';
import type { Vocabulary } from './vocabulary';

function wordsOfTokens(text: string, vocabulary: Vocabulary): WordNode[] {
  const lexicon = { vocabulary, open: true, tests: HAS_TEST.test(text) };
  const words: WordNode[] = [];
  for (let token: Token | undefined; (token?.end ?? 0) < Math.min(text.length, LIMITS.expressionLength);) {
    try {
      token = tokenAfter(text, token, lexicon);
      if (token.kind === 'value' && token.node.kind === 'word') words.push(token.node);
    } catch (error) {
      if (!(error instanceof ExpressionError)) throw error;
      // What cannot be read is passed over as an operator would be.
      token = { kind: '+', start: error.start, end: error.end };
    }
  }
  return words;
}

/**
 * The words of a roll or a formula, even of one that does not parse: a rename must not skip them. `wholeNames` is the
 * grammar's, and holds for any roll.
 */
export function wordsOf(text: string, vocabulary: Vocabulary, wholeNames = true): readonly WordNode[] {
  const grammar = { vocabulary, open: true, form: 'rolled-formula', wholeNames } as const;
  return unlessRefused(() => parseExpression(text, grammar))?.words ?? wordsOfTokens(text, vocabulary);
}
