import { bbcode } from './bbcode';
import { toHtml } from './html';
import { markdown } from './markdown';
import type { Page } from './page';
import { markUp } from './plain-markup';

export const FORMATS = ['markdown', 'bbcode', 'html'] as const;
export type Format = (typeof FORMATS)[number];

/** `[hr]` is not on every forum. */
const PAGE_BREAKS = { markdown: '---', bbcode: '─'.repeat(24) };

/** Several pages in one text. On paper, each starts a new one. */
export function renderAll(title: string, pages: readonly Page[], format: Format): string {
  if (format === 'html') return toHtml(title, pages);
  return pages.map((page) => markUp({ markdown, bbcode }[format], page)).join(`\n${PAGE_BREAKS[format]}\n\n`);
}

export function render(page: Page, format: Format): string {
  return renderAll(page.title, [page], format);
}
