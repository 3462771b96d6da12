import { bbcode } from './bbcode';
import { toHtml } from './html';
import { markdown } from './markdown';
import type { Page } from './page';
import { markUp } from './plain-markup';

export const FORMATS = ['markdown', 'bbcode', 'html'] as const;
export type Format = (typeof FORMATS)[number];

export function render(page: Page, format: Format): string {
  return format === 'html' ? toHtml(page) : markUp({ markdown, bbcode }[format], page);
}
