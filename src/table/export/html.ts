import { language } from '../../text/translate';
import type { Prose } from '../view/prose';
import { HTML_STYLE } from './html-style';
import { LINE_BREAK, type Block, type Page, type Row, type PageSection, type Span } from './page';

const ENTITIES: Readonly<Record<string, string>> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };
const TAGS = { strong: 'strong', aside: 'em', dice: 'code' };

/** A user's line breaks are entities too, so that no line of the file starts with the user's text. */
function escape(text: string): string {
  return text
    .replace(/[&<>"]/g, (mark) => ENTITIES[mark] ?? '')
    .split(LINE_BREAK)
    .join('&#10;');
}

function spanOf({ text, style }: Span): string {
  return style === undefined ? escape(text) : `<${TAGS[style]}>${escape(text)}</${TAGS[style]}>`;
}

function rowOf({ name, value, note }: Row): string {
  const how = note ? `<dd class="note"><small>${escape(note)}</small></dd>` : '';
  return `<div><dt>${escape(name)}</dt><dd class="value">${escape(value)}</dd>${how}</div>`;
}

function htmlOf(prose: Prose): string {
  const parts = prose.map((node) => {
    if (typeof node === 'string') return escape(node);
    const { tag, start, children } = node;
    const opening = start === undefined ? `<${tag}>` : `<${tag} start="${start}">`;
    return tag === 'br' || tag === 'hr' ? opening : `${opening}${htmlOf(children)}</${tag}>`;
  });
  return parts.join('');
}

function blockOf(block: Block): string {
  switch (block.kind) {
    case 'paragraph':
      return `<p>${block.lines.map((spans) => spans.map(spanOf).join(' ')).join('<br>')}</p>`;
    case 'prose':
      return `<div class="prose">${htmlOf(block.prose)}</div>`;
    case 'boxes': {
      const boxes = block.boxes.map(
        ({ label, sign }) => `<li><b>${escape(sign)}</b><small>${escape(label)}</small></li>`,
      );
      return `<ol class="boxes">${boxes.join('')}</ol>`;
    }
    default:
      return [`<dl class="${block.kind}">`, ...block.rows.map(rowOf), '</dl>'].join('\n');
  }
}

function sectionOf({ heading, blocks }: PageSection): string {
  const opening = heading === undefined ? '<section class="wide">' : `<section>\n<h2>${escape(heading)}</h2>`;
  return [opening, ...blocks.map(blockOf), '</section>'].join('\n');
}

/** One page that needs no other file, and that could neither load nor run anything. */
export function toHtml({ title, subtitle = '', layout, sections }: Page): string {
  return `<!doctype html>
<html lang="${language()}">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escape(title)}</title>
<style>${HTML_STYLE}</style>
</head>
<body class="${layout}">
<header><h1>${escape(title)}</h1><p>${escape(subtitle)}</p></header>
<main>
${sections.map(sectionOf).join('\n')}
</main>
</body>
</html>
`;
}
