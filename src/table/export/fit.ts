import type { Prose } from '../view/prose';
import type { Block, Page, PageSection, Row } from './page';

/** At full size, in a wide typeface, and under the header. */
const A4 = { lines: 56, letters: 108 };
const SHARES = { half: 1 / 2, third: 1 / 3 };
/** The smallest still gives letters of 7 points. */
const SCALES = [1, 0.92, 0.85, 0.78] as const;

function wrapped(text: string, letters: number): number {
  return Math.ceil(text.length / letters);
}

function textOf(node: Prose[number]): string {
  if (typeof node === 'string') return node;
  const text = node.children.map(textOf).join('');
  return ['p', 'h4', 'br', 'tr', 'pre'].includes(node.tag) ? `${text}\n` : text;
}

function rowLines({ name, value, note = '', kind = '', extra }: Row, letters: number): number {
  return 0.35 + wrapped(`${name} ${kind} ${value}`, letters) + 0.85 * (wrapped(note, letters * 1.2) + (extra ? 1 : 0));
}

function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

/** In lines of the page's whole width. */
function blockLines(block: Block, share: number, letters: number): number {
  switch (block.kind) {
    case 'paragraph':
      return share * sum(block.lines.flat().map(({ text }) => wrapped(text, letters * share)));
    case 'prose':
      return sum(
        block.prose
          .map(textOf)
          .join('')
          .split('\n')
          .map((line) => 0.3 + wrapped(line, letters)),
      );
    case 'boxes':
      // Past two rows, a track is taller than what stands beside it.
      return 3 * Math.max(share, Math.ceil(block.boxes.length / 7) - 2);
    case 'tiles':
      return 3.5 * Math.ceil(block.rows.length / 7);
    case 'entries':
      return share * sum(block.rows.map((row) => rowLines(row, letters * share)));
    default:
      return sum(block.rows.map((row) => rowLines(row, letters / 3) + (block.kind === 'gauges' ? 0.5 : 0))) / 3;
  }
}

function fits(sections: readonly PageSection[], scale: number): boolean {
  const lines = sections.map(({ width, blocks }) => {
    const share = width ? SHARES[width] : 1;
    return 2.5 * share + sum(blocks.map((block) => blockLines(block, share, A4.letters / scale)));
  });
  return sum(lines) * scale <= A4.lines;
}

/**
 * How much to shrink a sheet so that it takes one page. It is an estimate, since the page runs no script and its
 * typeface is the reader's. Notes that would overflow anyway are left to flow on, and shrink nothing.
 */
export function scaleOf({ sections }: Page): number {
  const figures = sections.filter(({ blocks }) => !blocks.some(({ kind }) => kind === 'prose'));
  return (
    SCALES.find((scale) => fits(sections, scale)) ?? SCALES.find((scale) => fits(figures, scale)) ?? Math.min(...SCALES)
  );
}
