import type { Prose } from '../view/prose';

/** What an export says, before it takes a format. Every text in it is plain, and may be a user's. */
export interface Page {
  readonly title: string;
  readonly subtitle?: string;
  /** A `sheet` is set in columns on paper. An `account` is read from top to bottom. */
  readonly layout: 'sheet' | 'account';
  readonly sections: readonly PageSection[];
}

export interface PageSection {
  readonly heading?: string;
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
}

export type Block =
  | { readonly kind: 'paragraph'; readonly lines: readonly (readonly Span[])[] }
  | { readonly kind: 'prose'; readonly prose: Prose }
  /** `figures` line their values up on the right, `gauges` also leave room for a pencil, and `entries` run on. */
  | { readonly kind: 'figures' | 'gauges' | 'entries'; readonly rows: readonly Row[] }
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
