// The random tables of a note: Markdown tables whose first heading is a roll.
import type { Token } from 'markdown-it';
import type { Check } from '../../engine/dice/check';
import { parseExpression } from '../../engine/formula/parse';
import { unlessRefused } from '../../engine/refusal';
import { planFreeDice } from '../../engine/sheet/own-dice';
import { faceOf } from '../../text/faces';
import { lineAround, lineStarts, type Range } from '../ranges';
import { BoundedMarkdown, unlessTangled } from './markdown';

/** From one total to another, both included. An open end is infinite. */
type Span = readonly [from: number, to: number];

export interface TableRow {
  readonly range: Range;
  /** Its first cell, and the totals that it stands for. With none, the cell cannot be read. */
  readonly written: string;
  readonly spans: readonly Span[];
  /** Its other cells. */
  readonly cells: readonly string[];
}

export interface RandomTable {
  /** The line of its headings. */
  readonly range: Range;
  readonly roll: string;
  readonly check: Check;
  readonly title: string;
  readonly rows: readonly TableRow[];
}

/** A line whose first cell holds dice. Most notes have none, and are not parsed. */
const LIKELY = /^[ \t>|]*[^|\n]{0,40}(?<!\p{L})d[\d%f][^|\n]{0,60}\|/imu;
const NUMBER = '([-−+]?\\d{1,9})';
const SPANS: readonly [RegExp, (one: number, other: number) => Span][] = [
  [new RegExp(`^${NUMBER}$`), (one) => [one, one]],
  [new RegExp(`^${NUMBER}\\s*(?:[-‑–—]|\\.\\.|à|to)\\s*${NUMBER}$`), (one, other) => [one, other]],
  [new RegExp(`^(?:${NUMBER}\\s*\\+|(?:≥|>=)\\s*${NUMBER})$`), (one) => [one, Infinity]],
  [new RegExp(`^(?:${NUMBER}\\s*[-−–]|(?:≤|<=)\\s*${NUMBER})$`), (one) => [-Infinity, one]],
];

/** Without the emphasis or the backticks around all of it. */
function bare(cell: string): string {
  return cell.replace(/^([*_`]{1,3})(.*)\1$/, '$2').trim();
}

function spanOf(text: string, check: Check): Span | undefined {
  const [die, other] = check.dice;
  const isOneDie = die && !other && 'sides' in die && die.count === 1 && check.bonus === 0;
  for (const [pattern, span] of SPANS) {
    const found: (string | undefined)[] | undefined = pattern.exec(text)?.slice(1);
    const numbers = found?.flatMap((digits) => (digits === undefined ? [] : Number(digits.replace('−', '-'))));
    // A d100 shows 00 for a hundred.
    const [one, last = 0] = numbers?.map((number) => (isOneDie ? faceOf(number, die.sides) : number)) ?? [];
    if (one !== undefined) return span(numbers?.length === 2 && numbers[0] === 0 ? 0 : one, last);
  }
  return undefined;
}

function spansOf(cell: string, check: Check): Span[] {
  const spans = cell.split(/[,;]| o[ru] /).map((part) => spanOf(part.trim(), check));
  return spans.every((span) => span !== undefined) ? spans : [];
}

interface Line {
  readonly range: Range;
  readonly cells: string[];
}

function tableOf([head, ...body]: readonly Line[], section: string): RandomTable | [] {
  const [first = '', ...headings] = head?.cells.map(bare) ?? [];
  const roll = first.replace(/^roll\s*:\s*/i, '');
  const check = unlessRefused(() => planFreeDice(parseExpression(roll)));
  if (!head || !check) return [];
  const rows = body.map(({ range, cells: [written = '', ...cells] }) => ({
    ...{ range, cells, written: bare(written) },
    spans: spansOf(bare(written), check),
  }));
  if (rows.every(({ spans }) => spans.length === 0)) return [];
  const title = (headings.length === 1 ? headings[0] : undefined) || section || headings.join(', ') || roll;
  return { range: head.range, roll, check, title, rows };
}

function tablesAmong(tokens: readonly Token[], text: string): RandomTable[] {
  const starts = lineStarts(text);
  const tables: { section: string; lines: Line[] }[] = [];
  let section = '';
  tokens.forEach(({ type, map, content }, index) => {
    const lines = tables.at(-1)?.lines;
    const opener = type === 'inline' ? tokens[index - 1]?.type : undefined;
    if (type === 'table_open') tables.push({ section, lines: [] });
    else if (type === 'tr_open') lines?.push({ range: lineAround(text, starts[map?.[0] ?? 0] ?? 0), cells: [] });
    else if (opener === 'heading_open') section = bare(content);
    else if (opener === 'th_open' || opener === 'td_open') lines?.at(-1)?.cells.push(content.normalize('NFC'));
  });
  return tables.flatMap((table) => tableOf(table.lines, table.section));
}

/** A note that would take too long to read has none. */
export function randomTablesIn(text: string): RandomTable[] {
  if (!LIKELY.test(text)) return [];
  return unlessTangled(() => tablesAmong(new BoundedMarkdown().markdown.enable('table').parse(text, {}), text)) ?? [];
}

export function covers({ spans }: TableRow, total: number): boolean {
  return spans.some(([from, to]) => from <= total && total <= to);
}
