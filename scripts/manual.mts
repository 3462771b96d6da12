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

/** The address of each link and picture. */
export function links(page: string): string[] {
  return tokensOf(page)
    .flatMap(({ children }) => children ?? [])
    .flatMap((token) => token.attrGet('href') ?? token.attrGet('src') ?? [])
    .map((address) => decodeURI(String(address)));
}

/** The words in bold, which is how the manual quotes a button or a command. */
export function boldWords(page: string): string[] {
  return tokensOf(page)
    .flatMap(({ children }) => children ?? [])
    .filter((_token, index, all) => all[index - 1]?.type === 'strong_open')
    .map(({ content }) => content);
}

/** What a link may name after its `#`, by the rule that GitHub and the editor's preview apply to headings. */
export function anchors(page: string): string[] {
  return tokensOf(page)
    .filter((_token, index, all) => all[index - 1]?.type === 'heading_open')
    .map(({ content }) =>
      content
        .toLowerCase()
        .replace(/[^\p{L}\p{N} _-]/gu, '')
        .replaceAll(' ', '-'),
    );
}
