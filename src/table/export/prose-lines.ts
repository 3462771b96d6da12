import { t } from '../../text/translate';
import type { Prose, ProseElement } from '../view/prose';
import { LINE_BREAK, type Markup, type Span } from './page';

const STYLES: Partial<Record<ProseElement['tag'], Span['style']>> = {
  strong: 'strong',
  h4: 'strong',
  th: 'strong',
  em: 'aside',
  blockquote: 'aside',
};

/** Spaces stay outside the marks, or Markdown would not read them. */
function styled(markup: Markup, text: string, style: Span['style']): string {
  const words = text.trim();
  return words === '' ? text : text.replace(words, () => markup.span(words, style));
}

/** With a line break where the user had one. Where styles nest, the outer one is kept. */
function inline(markup: Markup, prose: Prose, style?: Span['style']): string {
  const parts = prose.map((node) => {
    if (typeof node === 'string')
      return node
        .split(LINE_BREAK)
        .map((line) => styled(markup, line, style))
        .join('\n');
    const { tag, children } = node;
    if (tag === 'br') return '\n';
    const inner = style ?? STYLES[tag];
    if (tag === 'tr') return `${children.map((cell) => inline(markup, [cell], inner)).join(' · ')}\n`;
    const text = inline(markup, children, inner);
    // Forums share no way to strike a text out, and unmarked it would read as still true.
    if (tag === 's') return `${styled(markup, t('(struck out)'), 'aside')} ${text}`;
    return tag === 'p' || tag === 'h4' || tag === 'pre' ? `${text}\n` : text;
  });
  return parts.join('');
}

/** Forums share no nested list, so the items of one follow the item that holds it. */
function itemsOf(markup: Markup, { tag, start = 1, children }: ProseElement): string[] {
  return children.flatMap((item, index) => {
    const parts = typeof item === 'string' ? [item] : item.children;
    const number = tag === 'ol' ? `${markup.span(`${start + index}.`, undefined)} ` : '';
    const own = inline(
      markup,
      parts.filter((part) => !isList(part)),
    );
    return [
      number + own.trim().replaceAll('\n', ' '),
      ...parts.filter(isList).flatMap((list) => itemsOf(markup, list)),
    ];
  });
}

function isList(node: Prose[number]): node is ProseElement & { readonly tag: 'ul' | 'ol' } {
  return typeof node !== 'string' && (node.tag === 'ul' || node.tag === 'ol');
}

/** A user's Markdown as the paragraphs and lists of another markup. */
export function proseBlocks(markup: Markup, prose: Prose): string[] {
  return prose.flatMap((node) => {
    if (isList(node)) return markup.list(itemsOf(markup, node));
    const lines = inline(markup, [node])
      .split('\n')
      .map((line) => line.trim())
      .filter((line) => line !== '');
    return lines.length === 0 ? [] : markup.paragraph(lines);
  });
}
