import type { Range } from '../ranges';
import type { Quote } from './quote';

// The tolerant reader, for a text that may not parse. It takes each line alone, so that a fault on one says nothing about
// the next. The advice on syntax faults and completion both stand on it.

/** A key or a single value. Its range leaves out its quotes. */
export interface Word extends Range {
  /** With its escaped quotes undone. */
  readonly text: string;
  readonly quote: '' | Quote;
  /** Its line ends before its closing quote. */
  readonly unclosed: boolean;
  /** Whether a colon follows it. */
  readonly colon: boolean;
  /** The column after it, and after its colon. */
  readonly next: number;
}

export interface YamlLine extends Range {
  readonly text: string;
  readonly indent: number;
  /** Where its key or its text starts, after any dash. */
  readonly column: number;
  readonly key?: Word;
  /** What follows the key, or the dash, up to a comment. */
  readonly value: Range & { readonly text: string };
}

type Source = Pick<YamlLine, 'text' | 'start'>;

/** What stands between braces or brackets, with those. */
export type FlowToken = '[' | ']' | '{' | '}' | ',' | Word;

// Text that was pasted from a forum is indented with no-break spaces.
const LEAD = /([ \t\u00a0\u202f]*)(?:-(?:[ \t\u00a0\u202f]+|$))*/y;
const SPACES = /[ \t]*/y;
/** Spaces, anchors and tags. */
const FILLER = /(?:\s+|[&!]\S*)*/y;
const QUOTED = { '"': /"((?:\\.|[^"])*)"?\s*(:?)/y, "'": /'((?:''|[^'])*)'?\s*(:?)/y };
const QUOTE_END = { '"': /(?:\\.|[^"\\])*"/y, "'": /(?:''|[^'])*'(?!')/y };
const ESCAPE = { '"': /\\(["\\])/g, "'": /'(')/g };
const PLAIN = {
  key: /(.+?)(?<!\s)\s*(?:(:)(?=\s|$)|(?=\s#)|$)/sy,
  value: /(.*?)(?<!\s)\s*(?=\s#|$)/sy,
  flow: /(.*?)(?<!\s)\s*(?:(:)(?=[\s,[\]{}]|$)|(?=[,[\]{}]|\s#|$))/sy,
};

function matchAt(pattern: RegExp, text: string, column: number): readonly (string | undefined)[] {
  pattern.lastIndex = column;
  return pattern.exec(text) ?? [];
}

function skip(pattern: RegExp, text: string, column: number): number {
  return column + (matchAt(pattern, text, column)[0]?.length ?? 0);
}

function wordAt(line: Source, column: number, place: keyof typeof PLAIN): Word {
  const first = line.text.charAt(column);
  const quote = first === '"' || first === "'" ? first : '';
  const [whole = '', written = '', colon] = matchAt(quote ? QUOTED[quote] : PLAIN[place], line.text, column);
  const start = line.start + column + quote.length;
  return {
    text: quote ? written.replace(ESCAPE[quote], '$1') : written,
    start,
    end: start + written.length,
    quote,
    unclosed: quote !== '' && whole.length === written.length + 1,
    colon: colon === ':',
    next: column + whole.length,
  };
}

function keyAt(line: Source, column: number): Word | undefined {
  if ('[{#&*!|>'.includes(line.text.charAt(column))) return undefined;
  const word = wordAt(line, column, 'key');
  return word.colon && line.text.charAt(word.next).trim() === '' ? word : undefined;
}

/** `text` is one line, which stands at `start` in its file. */
export function lineAt(text: string, start: number): YamlLine {
  const [lead = '', indent = ''] = matchAt(LEAD, text, 0);
  const key = keyAt({ text, start }, lead.length);
  const from = key ? skip(SPACES, text, key.next) : lead.length;
  const rest = text.slice(from);
  const comment = rest.search(/(?:^|[ \t])#/);
  const value = (comment < 0 ? rest : rest.slice(0, comment)).trimEnd();
  return {
    text,
    start,
    end: start + text.length,
    indent: indent.length,
    column: lead.length,
    key,
    value: { text: value, start: start + from, end: start + from + value.length },
  };
}

/** The column of each dash that opens an item on this line. */
export function dashesOf({ text, column }: YamlLine): number[] {
  const dashes: number[] = [];
  for (let at = 0; at < column; at++) if (text[at] === '-') dashes.push(at);
  return dashes;
}

/** The brackets, commas and words of a line, from a column up to a comment. */
export function* flowTokens(line: YamlLine, from: number): Generator<FlowToken> {
  const { text } = line;
  for (let column = skip(FILLER, text, from); column < text.length && text[column] !== '#';) {
    const mark = text.charAt(column);
    const isMark = mark === '[' || mark === ']' || mark === '{' || mark === '}' || mark === ',';
    const token = isMark ? mark : wordAt(line, column, 'flow');
    yield token;
    column = skip(FILLER, text, typeof token === 'string' ? column + 1 : token.next);
  }
}

export type LineValue =
  | { readonly kind: 'nothing' | 'block-text' }
  | { readonly kind: 'flow'; readonly column: number }
  | { readonly kind: 'word'; readonly word: Word };

/** What a line's value is, past its anchor and its tag. */
export function valueOn(line: YamlLine): LineValue {
  const column = skip(FILLER, line.text, line.value.start - line.start);
  const first = line.text.charAt(column);
  if (first === '' || first === '#') return { kind: 'nothing' };
  if (first === '|' || first === '>') return { kind: 'block-text' };
  if (first === '[' || first === '{') return { kind: 'flow', column };
  return { kind: 'word', word: wordAt(line, column, line.key ? 'value' : 'key') };
}

/** The column after the quote that closes a text of an earlier line, if this line has it. */
export function afterClosing(quote: Quote, { text }: YamlLine): number | undefined {
  return matchAt(QUOTE_END[quote], text, 0)[0]?.length;
}

/** The lines that hold something other than a comment. */
export function linesOf(text: string): YamlLine[] {
  return Array.from(text.matchAll(/[^\r\n]+/g))
    .filter(([line]) => /^\s*[^\s#]/.test(line))
    .map((match) => lineAt(match[0], match.index));
}

export interface Statement {
  readonly line: YamlLine;
  /** The deeper lines that carry on its value, such as the rest of a description. They hold no keys. */
  readonly rest: readonly YamlLine[];
}

export function isDescription({ key }: YamlLine): boolean {
  return key?.quote === '' && key.text.toLowerCase() === 'description';
}

export function statementsOf(lines: readonly YamlLine[]): Statement[] {
  const statements: { line: YamlLine; rest: YamlLine[] }[] = [];
  for (const line of lines) {
    const last = statements.at(-1);
    const opener = last?.line;
    const holdsText = opener && (isDescription(opener) || !/^(?:&\S+)?$/.test(opener.value.text));
    const margin = opener?.key === undefined ? opener?.indent : opener.column;
    if (holdsText && line.indent > (margin ?? 0)) last.rest.push(line);
    else statements.push({ line, rest: [] });
  }
  return statements;
}
