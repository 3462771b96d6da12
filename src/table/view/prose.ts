import type { MarkdownIt, Token } from 'markdown-it';
import { loadMarkdownIt } from '../../campaign/read/markdown';

const TAGS = [
  ...['p', 'h4', 'blockquote', 'pre', 'hr', 'ul', 'ol', 'li', 'table', 'tr', 'th', 'td'],
  ...['strong', 'em', 's', 'code', 'br'],
] as const;

export interface ProseElement {
  readonly tag: (typeof TAGS)[number];
  /** The first number of an `ol`. */
  readonly start?: number;
  readonly children: Prose;
}

/** Markdown as plain texts inside a few harmless elements. It can hold no HTML, no link and nothing to load. */
export type Prose = readonly (string | ProseElement)[];

/** markdown-it needs quadratic time on some texts, and a sheet is drawn again at each key. */
const LONGEST = 20_000;
const DEEPEST = 20;

let parser: MarkdownIt | undefined;

/** Every heading takes one size, below those of the sheet around it. */
function tagOf({ tag, type }: Token): ProseElement['tag'] | undefined {
  return type === 'heading_open' ? 'h4' : TAGS.find((known) => known === tag);
}

function leafOf(token: Token): Prose {
  const { type, content, children } = token;
  if (children) return treeOf(children);
  if (type === 'fence' || type === 'code_block') return [{ tag: 'pre', children: [content.trimEnd()] }];
  const tag = tagOf(token);
  if (tag) return [{ tag, children: content === '' ? [] : [content] }];
  return content === '' ? [] : [content];
}

function enclosed(opening: Token, children: Prose): Prose {
  if (opening.type === 'link_open') {
    // The address stays as text, since a panel and a page to print have nowhere to go.
    const address = opening.markup === 'autolink' ? null : opening.attrGet('href');
    return address ? [...children, ` (${address})`] : children;
  }
  const tag = tagOf(opening);
  const start = opening.attrGet('start');
  return tag ? [{ tag, ...(start !== null && { start: Number(start) }), children }] : children;
}

function treeOf(tokens: readonly Token[]): Prose {
  const open: { readonly token: Token; readonly before: Prose[] }[] = [];
  let parts: Prose[] = [];
  for (const token of tokens) {
    if (token.nesting === 1) {
      open.push({ token, before: parts });
      parts = [];
      continue;
    }
    const parent = token.nesting === -1 ? open.pop() : undefined;
    const part = parent ? enclosed(parent.token, parts.flat()) : leafOf(token);
    parts = parent?.before ?? parts;
    parts.push(part);
  }
  return parts.flat();
}

/** A text that is too long or too deeply nested is given whole, as it was typed. */
export function proseOf(markdown = ''): Prose {
  if (markdown.trim() === '') return [];
  const asTyped: Prose = [{ tag: 'pre', children: [markdown.trim()] }];
  if (markdown.length > LONGEST) return asTyped;
  parser ??= loadMarkdownIt()('default', { html: false, maxNesting: 2 * DEEPEST });
  const tokens = parser.parse(markdown, {});
  const isDeep = tokens.flatMap((token) => [token, ...(token.children ?? [])]).some(({ level }) => level > DEEPEST);
  return isDeep ? asTyped : treeOf(tokens);
}
