// Reads the manual's pages, so that tests can hold them to what they say.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import MarkdownIt from 'markdown-it';
import { root } from './generate/files.mts';

const markdown = new MarkdownIt({ html: true });
const tokensOf = (page: string): ReturnType<typeof markdown.parse> =>
  markdown.parse(readFileSync(join(root, page), 'utf8'), {});

export function codeBlocks(page: string, language: string): string[] {
  return tokensOf(page)
    .filter(({ type, info }) => type === 'fence' && info === language)
    .map(({ content }) => content);
}
