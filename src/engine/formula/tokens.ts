import { normalizeName, nearest } from '../../text/names';
import { withSuggestion } from '../../text/suggest';
import { t } from '../../text/translate';
import { LIMITS } from '../limits';
import { tooManyDice } from './compile';
import { diceAt, foreignNotation } from './dice-notation';
import { ExpressionError, FUNCTIONS, type Comparison, type FunctionName, type Node } from './expression';
import type { Vocabulary } from './vocabulary';

export type Token = { readonly start: number; readonly end: number } & (
  | { readonly kind: '+' | '-' | '*' | '/' | '(' | ')' | ',' | '%' | 'vs' | 'and' | 'or' | 'not' | 'label' | 'end' }
  | { readonly kind: 'comparison'; readonly operator: Comparison }
  | { readonly kind: 'function'; readonly name: FunctionName }
  | { readonly kind: 'value'; readonly node: Node }
);

export interface Lexicon {
  readonly vocabulary?: Vocabulary;
  /** Takes unknown words for traits, where no one sheet says which exist: in house rules and techniques. */
  readonly open?: boolean;
  /** Reads comparisons, `and`, `or`, `not` and `if`. */
  readonly tests?: boolean;
}

const SIGNS: Readonly<Record<string, '+' | '-' | '*' | '/' | '(' | ')' | ',' | '%'>> = {
  '+': '+',
  '-': '-',
  '−': '-',
  '–': '-',
  '*': '*',
  '×': '*',
  '/': '/',
  '(': '(',
  ')': ')',
  ',': ',',
  '%': '%',
};

const COMPARISONS: Readonly<Record<string, Comparison>> = {
  '=': '=',
  '!=': '!=',
  '≠': '!=',
  '<': '<',
  '<=': '<=',
  '≤': '<=',
  '>': '>',
  '>=': '>=',
  '≥': '>=',
};

/** How other languages write a test, and how a formula does. */
const BORROWED: Readonly<Record<string, string>> = {
  '==': '=',
  '===': '=',
  '!==': '!=',
  '<>': '!=',
  '=<': '<=',
  '=>': '>=',
  '&': 'and',
  '&&': 'and',
  '|': 'or',
  '||': 'or',
  '!': 'not',
};

const SPACE = /\s*/y;
const AMOUNT = /(?:(\d+)d|(\d+(?:\.\d+)?))(?=vs|contre|[^\p{L}\p{N}]|$)/iuy;
const VERSUS = /(?:vs\.?|contre)(?![\p{L}\p{M}])/iuy;
const CALL = new RegExp(`(${FUNCTIONS.join('|')})\\s*\\(`, 'iy');
const PHRASE =
  /[\p{L}\p{N}_][\p{L}\p{N}\p{M}_'’]*(?:(?:\s+|-)(?!(?:vs|contre)(?!\p{L}))\p{L}[\p{L}\p{N}\p{M}_'’]*)*/iuy;
const NEXT_WORD = /(?:\s+|['’])(?!(?:vs|contre)(?!\p{L}))\p{L}/iuy;
const DICE_WORD = /\d*d%|[\p{L}\p{N}]+?(?=(?:vs|contre)(?!\p{L})|[^\p{L}\p{N}]|$)/iuy;
const BRACES = /\{[^}]*\}/y;
const MARKS = /[<>=!≠≤≥][<>=]*|&+|\|+/y;
const JOINING = /(?:and|or)(?![\p{L}\p{N}\p{M}_'’]|-\p{L})/iuy;
const NOT = /not(?![\p{L}\p{N}\p{M}_'’]|-\p{L})/iuy;
const JOINING_LATER = new RegExp(`\\s+${JOINING.source}`, 'iu');

function matchAt(pattern: RegExp, text: string, start: number): RegExpExecArray | null {
  pattern.lastIndex = start;
  return pattern.exec(text);
}

/** Plain spaces are skipped by hand: running a pattern before each token is slow. */
function skipSpace(text: string, from: number): number {
  let at = from;
  while (text[at] === ' ') at++;
  const next = text[at];
  if (next === undefined || (next > ' ' && next <= '~')) return at;
  return at + (matchAt(SPACE, text, at)?.[0].length ?? 0);
}

function amountNode([, pool, number]: RegExpExecArray, start: number, end: number): Node {
  const fault = (message: string): ExpressionError => new ExpressionError(message, start, end);
  if (number !== undefined) {
    if (Number(number) > LIMITS.number) throw fault(t('A number is {limit} at most.', { limit: LIMITS.number }));
    return { kind: 'number', value: Number(number) };
  }
  if (Number(pool) > LIMITS.dice) throw fault(tooManyDice(Number(pool)));
  return { kind: 'pool', count: Number(pool) };
}

/**
 * Plain dice win over a trait called `D6`. Any other word may be a trait, as in `DF!=3`, and where no sheet says so, one
 * that starts with a letter is taken for one.
 */
function readsAsTrait(text: string, start: number, nameEnd: number, isOpen: boolean): boolean {
  const word = matchAt(DICE_WORD, text, start)?.[0] ?? '';
  return !/^\d*d\d+$/i.test(word) && (nameEnd >= start + word.length || (isOpen && /^d(?!%)/i.test(word)));
}

function diceToken(text: string, start: number, nameEnd: number, { open }: Lexicon): Token | undefined {
  const isComputed = start > 0 && text[start - 1] === ')';
  const dice = diceAt(text, start, isComputed);
  if (!dice || dice.end < nameEnd) return undefined;
  if (!dice.isPlain && readsAsTrait(text, start, nameEnd, open === true && !isComputed)) return undefined;
  return { kind: 'value', node: dice.node(), start, end: dice.end };
}

export function unknownWord(word: string, start: number, known: Iterable<string>): ExpressionError {
  const suggestion = nearest(word, known);
  return new ExpressionError(unknownWordMessage(word, suggestion), start, start + word.length, { word, suggestion });
}

/** In `Force x 10`, the letter is read as the end of an unknown name. */
function refuseLetterForTimes(text: string, word: string, end: number): void {
  if (!/(?:^|\s)x$/i.test(word) || !/^\s+[\d(]/.test(text.slice(end))) return;
  const sign = { start: end - 1, end };
  throw new ExpressionError(t('Write * to multiply.'), sign.start, end, undefined, [{ ...sign, text: '*' }]);
}

function strangeToken(text: string, start: number, { vocabulary, open, tests }: Lexicon): Token {
  const phrase = matchAt(PHRASE, text, start)?.[0];
  const word = tests ? phrase?.split(JOINING_LATER)[0] : phrase;
  if (word === undefined) {
    const mark = String.fromCodePoint(text.codePointAt(start) ?? 0);
    throw new ExpressionError(t('“{mark}” has no meaning here. Remove it.', { mark }), start, start + mark.length);
  }
  const end = start + word.length;
  if (/^\d/.test(word)) {
    throw new ExpressionError(t('“{word}” is neither a number nor dice such as 2d6.', { word }), start, end);
  }
  refuseLetterForTimes(text, word, end);
  if (open)
    return {
      kind: 'value',
      node: { kind: 'word', key: normalizeName(word), text: word, start, end, role: 'open' },
      start,
      end,
    };
  if (vocabulary)
    throw unknownWord(
      word,
      start,
      vocabulary.entries.map(({ name }) => name),
    );
  throw new ExpressionError(t('“{word}” is not dice. Rolling a trait takes a character sheet.', { word }), start, end, {
    word,
  });
}

function comparisonAt(text: string, start: number): Token | undefined {
  const marks = matchAt(MARKS, text, start)?.[0];
  if (marks === undefined) return undefined;
  const end = start + marks.length;
  const [operator, meant] = [COMPARISONS[marks], BORROWED[marks]];
  if (operator) return { kind: 'comparison', operator, start, end };
  if (meant === undefined) {
    throw new ExpressionError(t('“{marks}” is no comparison. Use =, !=, <, <=, > or >=.', { marks }), start, end);
  }
  const message = t('A formula writes “{meant}” for “{marks}”.', { meant, marks });
  throw new ExpressionError(message, start, end, undefined, [{ start, end, text: meant }]);
}

function joiningAt(text: string, start: number): Token | undefined {
  const word = matchAt(JOINING, text, start)?.[0].toLowerCase();
  return word === 'and' || word === 'or' ? { kind: word, start, end: start + word.length } : undefined;
}

/** `Force d'âme` is one unknown word, not `Force` followed by rubbish. `Force Agilité` lacks an operator. */
function runsOn(text: string, end: number, { vocabulary, tests }: Lexicon): boolean {
  const gap = matchAt(NEXT_WORD, text, end)?.[0];
  if (gap === undefined) return false;
  const next = end + gap.length - 1;
  return !vocabulary?.match(text, next) && !(tests && /^\s/.test(gap) && joiningAt(text, next));
}

/**
 * The token that follows another, or the first. Where a name and something else both fit, the longer wins.
 * `and` and `or` only join where no name could stand, so a trait may be called `Or`.
 */
export function tokenAfter(text: string, previous: Token | undefined, lexicon: Lexicon): Token {
  const from = previous?.end ?? 0;
  if (!lexicon.tests || (previous?.kind !== 'value' && previous?.kind !== ')')) return tokenAt(text, from, lexicon);
  const start = skipSpace(text, from);
  return joiningAt(text, start) ?? comparisonAt(text, start) ?? tokenAt(text, start, lexicon);
}

/** The token at or after `from`, where an operand may stand. */
function tokenAt(text: string, from: number, lexicon: Lexicon): Token {
  const start = skipSpace(text, from);
  if (start >= text.length) return { kind: 'end', start, end: start };
  const sign = SIGNS[text.charAt(start)];
  if (sign) return { kind: sign, start, end: start + 1 };

  const name = lexicon.vocabulary?.match(text, start);
  const nameLength = (name?.end ?? start) - start;
  const dice = diceToken(text, start, start + nameLength, lexicon);
  if (dice) return dice;
  const amount = matchAt(AMOUNT, text, start);
  if (amount && amount[0].length >= nameLength) {
    const end = start + amount[0].length;
    return { kind: 'value', node: amountNode(amount, start, end), start, end };
  }
  const versus = matchAt(VERSUS, text, start);
  if (versus && versus[0].length >= nameLength) return { kind: 'vs', start, end: start + versus[0].length };
  const call = matchAt(CALL, text, start);
  const called = call && call[0].length >= nameLength && FUNCTIONS.find((known) => known === call[1]?.toLowerCase());
  if (called && (called !== 'if' || lexicon.tests)) {
    return { kind: 'function', name: called, start, end: start + call[0].length };
  }

  if (!name && text[start] === '#') return { kind: 'label', start, end: text.length };
  if (!name && text[start] === '{') throw foreignNotation(matchAt(BRACES, text, start)?.[0] ?? '{', start);
  if (!name && lexicon.tests) {
    if (matchAt(NOT, text, start)) return { kind: 'not', start, end: start + 'not'.length };
    const misplaced = comparisonAt(text, start) ?? (lexicon.open ? undefined : joiningAt(text, start));
    if (misplaced) return misplaced;
  }
  if (!name || runsOn(text, name.end, lexicon)) return strangeToken(text, start, lexicon);
  const { entry, end } = name;
  const node = { kind: 'word', key: entry.key, text: text.slice(start, end), start, end, role: entry.role } as const;
  return { kind: 'value', node, start, end };
}

export function unknownWordMessage(word: string, suggestion: string | undefined): string {
  if (suggestion !== undefined) return withSuggestion(t('“{word}” is not a known word.', { word }), suggestion);
  return t('“{word}” is not a known trait. Check its spelling, or add it to the sheet.', { word });
}
