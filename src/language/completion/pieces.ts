import { FILE_LIMITS } from '../../campaign/limits';
import {
  afterClosing,
  dashesOf,
  flowTokens,
  lineAt,
  valueOn,
  type Word,
  type YamlLine,
} from '../../campaign/yaml/lines';
import type { Quote } from '../../campaign/yaml/quote';
import type { Path } from '../../engine/game';

/** A key or a value of a text that may not parse, with its place in the sheet. */
export interface Piece extends Omit<Word, 'next' | 'unclosed'> {
  /** A lone word after a dash, or indented under a key, may turn out to be either. */
  readonly role: 'key' | 'value' | 'either';
  /** For a key, the map that holds it. */
  readonly path: Path;
  /** Whether it stands between braces or brackets. */
  readonly flow: boolean;
}

export function isUnder(outer: Path, path: Path): boolean {
  return outer.every((step, index) => step === path[index]);
}

export function samePath(one: Path, other: Path): boolean {
  return one.length === other.length && isUnder(one, other);
}

/** An open map or list, with the key or index that it has come to. */
interface Level {
  readonly list: boolean;
  readonly path: Path;
  step?: string | number;
}

/** One that is written without brackets. */
interface Block extends Level {
  readonly column: number;
}

function below(level: Level | undefined): Path {
  return level?.step === undefined ? (level?.path ?? []) : [...level.path, level.step];
}

/** Gives each word of a sheet's lines its path, trusting indentation alone. */
class Placer {
  readonly pieces: Piece[] = [];
  private readonly blocks: Block[] = [];
  private flows: Level[] = [];
  private inBlockText = false;
  /** The quote that the last piece left open at the end of its line. */
  private openQuote?: Quote;

  take(line: YamlLine): void {
    const first = line.text.charAt(line.indent);
    if (first === '') return;
    const deeper = line.indent > (this.blocks.at(-1)?.column ?? -1);
    if (this.inBlockText && deeper) return;
    this.inBlockText = false;
    if (this.openQuote && deeper) {
      this.continueQuoted(line, this.openQuote);
      return;
    }
    this.openQuote = undefined;
    if (first === '#') return;
    if (!deeper && first !== ']' && first !== '}') this.flows = [];
    if (this.flows.length > 0) this.flow(line, line.indent);
    else this.block(line);
  }

  private continueQuoted(line: YamlLine, quote: Quote): void {
    const after = afterClosing(quote, line);
    if (after === undefined) return;
    this.openQuote = undefined;
    const last = this.pieces.pop();
    if (last) this.pieces.push({ ...last, end: line.start + after - 1 });
    if (this.flows.length > 0) this.flow(line, after);
  }

  private block(line: YamlLine): void {
    for (const dash of dashesOf(line)) {
      if (!this.comeBackTo(dash, true)) return;
      const list = this.open(dash, true);
      list.step = typeof list.step === 'number' ? list.step + 1 : 0;
    }
    if (!this.comeBackTo(line.column, false)) return;
    if (line.key) this.addKey(line.column, line.key);
    const value = valueOn(line);
    const parent = this.blocks.at(-1);
    if (value.kind === 'block-text') this.inBlockText = true;
    if (value.kind === 'flow') this.flow(line, value.column);
    if (value.kind !== 'word') return;
    if (line.key) this.add('value', below(parent), value.word);
    else if (!value.word.colon && parent && parent.column < line.column) this.add('either', below(parent), value.word);
    else this.addKey(line.column, value.word);
  }

  /** Closes the blocks that this column is outside of. False when it is still deeper than any sheet may go. */
  private comeBackTo(column: number, isDash: boolean): boolean {
    const closes = (block: Block): boolean =>
      block.column > column || (block.column === column && block.list && !isDash);
    while (this.blocks.some(closes)) this.blocks.pop();
    return this.blocks.length <= FILE_LIMITS.nesting;
  }

  private open(column: number, list: boolean): Block {
    const parent = this.blocks.at(-1);
    if (parent?.column === column && parent.list === list) return parent;
    const block = { column, list, path: below(parent) };
    this.blocks.push(block);
    return block;
  }

  private flow(line: YamlLine, from: number): void {
    for (const token of flowTokens(line, from)) {
      const level = this.flows.at(-1);
      if (this.flows.length > FILE_LIMITS.nesting) return;
      if (token === '[' || token === '{') {
        const list = token === '[';
        this.flows.push({ list, path: below(level ?? this.blocks.at(-1)), step: list ? 0 : undefined });
      } else if (!level) return;
      else if (token === ']' || token === '}') this.flows.pop();
      else if (token === ',') level.step = level.list ? Number(level.step) + 1 : undefined;
      else {
        this.add(level.step === undefined ? 'key' : 'value', below(level), token);
        if (token.colon) level.step ??= token.text;
      }
    }
  }

  private addKey(column: number, key: Word): void {
    const map = this.open(column, false);
    this.add('key', map.path, key);
    map.step = key.text;
  }

  private add(role: Piece['role'], path: Path, { text, start, end, quote, colon, unclosed }: Word): void {
    if (quote && unclosed) this.openQuote = quote;
    this.pieces.push({ role, path, flow: this.flows.length > 0, text, start, end, quote, colon });
  }
}

/** The keys and values of the one sheet of `text` that holds `offset`. */
export function piecesAround(text: string, offset: number): Piece[] {
  let placer = new Placer();
  for (const { 0: line, index } of text.matchAll(/[^\r\n]+/g)) {
    const marker = /^---(?=\s|$)/.exec(line)?.[0] ?? '';
    if (marker && index > offset) break;
    if (marker) placer = new Placer();
    placer.take(lineAt(line.slice(marker.length), index + marker.length));
  }
  return placer.pieces;
}
