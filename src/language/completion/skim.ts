import { FILE_LIMITS } from '../../campaign/limits';
import type { Quote } from '../../campaign/yaml/quote';
import type { Path } from '../../engine/game';

/** A key or a value of a text that may not parse. Its span leaves out its quotes. */
export interface Piece {
  /** A lone word after a dash, or indented under a key, may turn out to be either. */
  readonly role: 'key' | 'value' | 'either';
  /** For a key, the map that holds it. */
  readonly path: Path;
  /** With its escaped quotes undone. */
  readonly text: string;
  readonly start: number;
  readonly end: number;
  readonly quote: '' | Quote;
  /** Whether it stands between braces or brackets. */
  readonly flow: boolean;
  /** Whether a colon follows it. */
  readonly colon: boolean;
}

export function isUnder(outer: Path, path: Path): boolean {
  return outer.every((step, index) => step === path[index]);
}

export function samePath(one: Path, other: Path): boolean {
  return one.length === other.length && isUnder(one, other);
}

type Scalar = Pick<Piece, 'text' | 'start' | 'end' | 'quote' | 'colon'> & { readonly next: number };

/** An open map or list, with the key or index that it has come to. */
interface Level {
  readonly column: number;
  readonly list: boolean;
  readonly path: Path;
  step?: string | number;
}

const FILLER = /(?:\s+|[&!]\S*)*/y;
const QUOTED = { '"': /"((?:\\.|[^"])*)"?\s*(:?)/y, "'": /'((?:''|[^'])*)'?\s*(:?)/y };
const QUOTE_END = { '"': /(?:\\.|[^"\\])*"/y, "'": /(?:''|[^'])*'(?!')/y };
const ESCAPE = { '"': /\\(["\\])/g, "'": /'(')/g };
const BLOCK_KEY = /(.*?)(?<!\s)\s*(?:(:)(?=\s|$)|(?=\s#)|$)/y;
const BLOCK_VALUE = /(.*?)(?<!\s)\s*(?=\s#|$)/y;
const FLOW_SCALAR = /(.*?)(?<!\s)\s*(?:(:)(?=[\s,[\]{}]|$)|(?=[,[\]{}]|\s#|$))/y;

function matchAt(pattern: RegExp, line: string, column: number): readonly (string | undefined)[] {
  pattern.lastIndex = column;
  return pattern.exec(line) ?? [];
}

function below(level: Level | undefined): Path {
  return level?.step === undefined ? (level?.path ?? []) : [...level.path, level.step];
}

/** Reads line by line, trusting indentation alone, so that a fault on one line says nothing about the next. */
class Skimmer {
  readonly pieces: Piece[] = [];
  private readonly blocks: Level[] = [];
  private flows: Level[] = [];
  private inBlockText = false;
  /** The quote that the last piece left open at the end of its line. */
  private openQuote?: Quote;
  private line = '';
  private offset = 0;

  read(line: string, offset: number): void {
    const column = line.search(/\S/);
    if (column < 0) return;
    [this.line, this.offset] = [line, offset];
    const deeper = column > (this.blocks.at(-1)?.column ?? -1);
    if (this.inBlockText && deeper) return;
    this.inBlockText = false;
    if (this.openQuote && deeper) {
      this.continueQuoted(this.openQuote);
      return;
    }
    this.openQuote = undefined;
    if (line[column] === '#') return;
    if (!deeper && !/[\]}]/.test(line.charAt(column))) this.flows = [];
    if (this.flows.length > 0) this.flow(column);
    else this.block(column);
  }

  private continueQuoted(quote: Quote): void {
    const [closed] = matchAt(QUOTE_END[quote], this.line, 0);
    if (closed === undefined) return;
    this.openQuote = undefined;
    const last = this.pieces.pop();
    if (last) this.pieces.push({ ...last, end: this.offset + closed.length - 1 });
    if (this.flows.length > 0) this.flow(this.skip(closed.length));
  }

  private block(column: number): void {
    const dash = /^-(\s|$)/.test(this.line.slice(column, column + 2));
    const closes = (level: Level): boolean => level.column > column || (level.column === column && level.list && !dash);
    while (this.blocks.some(closes)) this.blocks.pop();
    // Deeper than any sheet may go, and a line of nothing but dashes must not overflow the stack.
    if (this.blocks.length > FILE_LIMITS.nesting) return;
    if (dash) {
      const list = this.open(column, true);
      list.step = typeof list.step === 'number' ? list.step + 1 : 0;
      this.block(this.skip(column + 1));
    } else if (/^[#[{]?$/.test(this.line.charAt(column))) this.value(column);
    else this.entry(column);
  }

  private entry(column: number): void {
    const scalar = this.scalar(column, BLOCK_KEY);
    const parent = this.blocks.at(-1);
    if (!scalar.colon && parent && parent.column < column) {
      this.add('either', below(parent), scalar);
      return;
    }
    const map = this.open(column, false);
    this.add('key', map.path, scalar);
    map.step = scalar.text;
    if (scalar.colon) this.value(this.skip(scalar.next));
  }

  private open(column: number, list: boolean): Level {
    const parent = this.blocks.at(-1);
    if (parent?.column === column && parent.list === list) return parent;
    const level = { column, list, path: below(parent) };
    this.blocks.push(level);
    return level;
  }

  private value(column: number): void {
    const first = this.line.charAt(column);
    if (first === '[' || first === '{') this.flow(column);
    else if (first === '|' || first === '>') this.inBlockText = true;
    else if (first !== '' && first !== '#')
      this.add('value', below(this.blocks.at(-1)), this.scalar(column, BLOCK_VALUE));
  }

  private flow(from: number): void {
    for (let column = from; column < this.line.length && this.line[column] !== '#'; column = this.skip(column)) {
      const mark = this.line.charAt(column);
      const level = this.flows.at(-1);
      if (this.flows.length > FILE_LIMITS.nesting) return;
      if (mark === '[' || mark === '{') {
        const list = mark === '[';
        this.flows.push({ column, list, path: below(level ?? this.blocks.at(-1)), step: list ? 0 : undefined });
      } else if (!level) return;
      else if (mark === ']' || mark === '}') this.flows.pop();
      else if (mark === ',') level.step = level.list ? Number(level.step) + 1 : undefined;
      else {
        const scalar = this.scalar(column, FLOW_SCALAR);
        this.add(level.step === undefined ? 'key' : 'value', below(level), scalar);
        if (scalar.colon) level.step ??= scalar.text;
        column = scalar.next - 1;
      }
      column++;
    }
  }

  private scalar(column: number, plain: RegExp): Scalar {
    const first = this.line.charAt(column);
    const quote = first === '"' || first === "'" ? first : '';
    const [whole = '', written = '', colon] = matchAt(quote ? QUOTED[quote] : plain, this.line, column);
    const start = this.offset + column + quote.length;
    if (quote && whole.length === written.length + 1) this.openQuote = quote;
    const text = quote ? written.replace(ESCAPE[quote], '$1') : written;
    return { text, start, end: start + written.length, quote, colon: colon === ':', next: column + whole.length };
  }

  private skip(column: number): number {
    return column + (matchAt(FILLER, this.line, column)[0]?.length ?? 0);
  }

  private add(role: Piece['role'], path: Path, { next, ...scalar }: Scalar): void {
    this.pieces.push({ role, path, flow: this.flows.length > 0, ...scalar });
  }
}

/** The keys and values of the one sheet of `text` that holds `offset`. */
export function skim(text: string, offset: number): Piece[] {
  let skimmer = new Skimmer();
  for (const { 0: line, index } of text.matchAll(/[^\r\n]+/g)) {
    const marker = /^---(?=\s|$)/.exec(line)?.[0] ?? '';
    if (marker && index > offset) break;
    if (marker) skimmer = new Skimmer();
    skimmer.read(line.slice(marker.length), index + marker.length);
  }
  return skimmer.pieces;
}
