import { ratedLine } from '../../engine/sheet/dots';
import type { Prose } from '../view/prose';
import type { DotRow } from '../view/ratings';

/** What an export says, before it takes a format. Every text in it is plain, and may be a user's. */
export interface Page {
  readonly title: string;
  readonly subtitle?: string;
  readonly portrait?: { readonly initials: string; readonly picture?: Picture };
  /** Who plays a character, its rank and its experience. */
  readonly facts?: readonly Row[];
  /** A `sheet` is set in columns on paper. An `account` is read from top to bottom. */
  readonly layout: 'sheet' | 'account';
  readonly sections: readonly PageSection[];
}

export interface Picture {
  /** The name of its file, for a format that can hold no image. */
  readonly name: string;
  /** A `data:` address. */
  readonly uri: string;
}

export interface PageSection {
  readonly heading?: string;
  /** Its share of the paper's width. All of it when absent. */
  readonly width?: 'half' | 'third';
  readonly blocks: readonly Block[];
}

export interface Span {
  readonly text: string;
  readonly style?: 'strong' | 'aside' | 'dice';
}

export interface Row {
  readonly name: string;
  readonly value: string;
  /** How the value comes about. */
  readonly note?: string;
  readonly dots?: DotRow;
  readonly extra?: { readonly label: string; readonly dots: number };
  /** A technique's kind and level. */
  readonly kind?: string;
  readonly level?: number;
}

/** A row for a format that cannot draw. */
export function inWords({ name, value, note, dots, extra, kind = '', level = 0 }: Row): Row {
  const drawn = dots ? ` ${'●'.repeat(dots.filled).padEnd(dots.length, '○')}` : '';
  const notes = [extra && `${'◆'.repeat(extra.dots)} ${extra.label}`, note];
  return { name, value: ratedLine({ kind, level, text: value }) + drawn, note: notes.filter(Boolean).join(' · ') };
}

/**
 * On paper, `figures` line their values up on the right and `gauges` also leave room for a pencil. `tiles` put each in a
 * frame, and `entries` run on.
 */
export type RowsKind = 'figures' | 'gauges' | 'tiles' | 'entries';

export type Block =
  | { readonly kind: 'paragraph'; readonly lines: readonly (readonly Span[])[] }
  | { readonly kind: 'prose'; readonly prose: Prose }
  | { readonly kind: RowsKind; readonly rows: readonly Row[] }
  | { readonly kind: 'boxes'; readonly boxes: readonly { readonly label: string; readonly sign: string }[] };

export const LINE_BREAK = /\r\n|[\n\r\v\f\u0085\u2028\u2029]/;

export function paragraph(text: string, style?: Span['style']): Block {
  return { kind: 'paragraph', lines: [[{ text, style }]] };
}

/** What tells one forum's markup from another's. Each function but `span` gets text that is already escaped. */
export interface Markup {
  /** `text` holds no line break. */
  span(text: string, style: Span['style']): string;
  heading(text: string, level: 1 | 2): string;
  paragraph(lines: readonly string[]): string;
  list(items: readonly string[]): string;
}
