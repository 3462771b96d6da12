// A page cut into messages for a chat. It is cut before it takes a format, so that no part leaves a tag open.
import { groupBy } from '../../text/grouping';
import { render, type Format } from './formats';
import type { Block, Page, Span } from './page';

const CHAT_LIMIT = 2000;
/** Escapes can double a text, and its marks and a heading must fit beside it. */
const LONGEST_PIECE = 400;

/** The least that a part can hold: a line or a row. Those that come `from` one block go back together. */
interface Piece {
  readonly heading?: string;
  readonly section: number;
  readonly from: Block;
  readonly block: Block;
}

function inPieces(text: string): string[] {
  return text.match(new RegExp(`[^]{1,${LONGEST_PIECE}}(?=\\s|$)|[^]{1,${LONGEST_PIECE}}`, 'gu')) ?? [];
}

function shortLines(spans: readonly Span[]): (readonly Span[])[] {
  if (spans.reduce((length, { text }) => length + text.length, 0) <= LONGEST_PIECE) return [spans];
  return spans.flatMap((span) => inPieces(span.text).map((text) => [{ ...span, text }]));
}

function split(block: Block): Block[] {
  if (block.kind === 'paragraph') return block.lines.flatMap(shortLines).map((line) => ({ ...block, lines: [line] }));
  if (!('rows' in block)) return [block];
  return block.rows.flatMap((row) =>
    (row.value === '' ? [''] : inPieces(row.value)).map((value) => ({ ...block, rows: [{ ...row, value }] })),
  );
}

function joined(one: Block, other: Block): Block {
  if (one.kind === 'paragraph' && other.kind === 'paragraph') return { ...one, lines: [...one.lines, ...other.lines] };
  return 'rows' in one && 'rows' in other ? { ...one, rows: [...one.rows, ...other.rows] } : other;
}

function pageOf(page: Page, pieces: readonly Piece[]): Page {
  const sections = Array.from(groupBy(pieces, ({ section }) => section).values(), (inSection) => ({
    heading: inSection[0]?.heading,
    blocks: Array.from(groupBy(inSection, ({ from }) => from).values(), (alike) =>
      alike.map(({ block }) => block).reduce(joined),
    ),
  }));
  return { ...page, sections };
}

/** Each part has `CHAT_LIMIT` characters at most. Only the first has the title. */
export function chatParts(page: Page, format: Format): string[] {
  const pieces = page.sections.flatMap(({ heading, blocks }, section) =>
    blocks
      .flatMap((from) => split(from).map((block) => ({ section, from, block })))
      .map((piece, index): Piece => (index === 0 ? { ...piece, heading } : piece)),
  );
  const parts: string[] = [];
  const head = { ...page, title: page.title.slice(0, LONGEST_PIECE) };
  const textOf = (held: readonly Piece[]): string =>
    render(pageOf(parts.length === 0 ? head : { ...page, title: '', subtitle: undefined }, held), format).trimEnd();
  let held: Piece[] = [];
  for (const piece of pieces) {
    if (textOf([...held, piece]).length > CHAT_LIMIT) {
      parts.push(textOf(held));
      held = [];
    }
    held.push(piece);
  }
  return [...parts, textOf(held)];
}
