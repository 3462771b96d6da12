import { language } from '../../text/translate';
import type { Prose } from '../view/prose';
import { scaleOf } from './fit';
import { HTML_STYLE } from './html-style';
import { LINE_BREAK, type Block, type Page, type Row, type PageSection, type Span } from './page';

const ENTITIES: Readonly<Record<string, string>> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };
const TAGS = { strong: 'strong', aside: 'em', dice: 'code' };
/** Letters past which a name is set smaller. */
const LONG_TITLE = 22;
/** What a sheet leaves of its page is there to write on. */
const RULED_LINES = `<div class="ruled" aria-hidden="true">${'<hr>'.repeat(32)}</div>`;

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

function dotsOf(filled: number, length = filled): string {
  const dots = '<i class="filled"></i>'.repeat(filled) + '<i></i>'.repeat(length - filled);
  return length === 0 ? '' : `<span class="dots" role="img" aria-label="${filled}">${dots}</span>`;
}

function rowOf({ name, value, note, dots, extra, kind = '', level = 0 }: Row): string {
  const rating = kind === '' && level === 0 ? '' : ` <span class="kind">${escape(kind)} ${dotsOf(level)}</span>`;
  return [
    `<div><dt>${escape(name)}${rating}</dt>`,
    `<dd class="value">${dots ? dotsOf(dots.filled, dots.length) : ''}${escape(value)}</dd>`,
    extra ? `<dd class="note extra"><small>${escape(extra.label)}</small>${dotsOf(extra.dots)}</dd>` : '',
    note ? `<dd class="note"><small>${escape(note)}</small></dd>` : '',
    '</div>',
  ].join('');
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
      return [
        `<dl class="${block.kind}" style="--rows: ${Math.ceil(block.rows.length / 3)}">`,
        ...block.rows.map(rowOf),
        '</dl>',
      ].join('\n');
  }
}

function sectionOf({ heading, blocks }: PageSection): string {
  const title = heading === undefined ? [] : [`<h2>${escape(heading)}</h2>`];
  return ['<section>', ...title, ...blocks.map(blockOf), '</section>'].join('\n');
}

/** Neighbors of one width share a band of columns. */
function bandsOf(sections: readonly PageSection[]): string[] {
  return sections.flatMap((section, index) => {
    const { width = 'whole' } = section;
    const joins = (other: PageSection | undefined): boolean => other !== undefined && other.width === section.width;
    return [
      ...(joins(sections[index - 1]) ? [] : [`<div class="${width}">`]),
      sectionOf(section),
      ...(joins(sections[index + 1]) ? [] : ['</div>']),
    ];
  });
}

function portraitOf({ initials, picture }: NonNullable<Page['portrait']>): string {
  return picture
    ? `<img class="portrait" src="${escape(picture.uri)}" alt="">`
    : `<div class="portrait" aria-hidden="true">${escape(initials)}</div>`;
}

function articleOf(page: Page): string {
  const { title, subtitle = '', portrait, facts = [], layout, sections } = page;
  const isSheet = layout === 'sheet';
  return [
    isSheet ? `<article class="sheet" style="--scale: ${scaleOf(page)}">` : '<article>',
    '<header>',
    ...(portrait ? [portraitOf(portrait)] : []),
    `<div class="title${title.length > LONG_TITLE ? ' long' : ''}"><h1>${escape(title)}</h1><p>${escape(subtitle)}</p></div>`,
    ...(facts.length === 0 ? [] : [blockOf({ kind: 'tiles', rows: facts })]),
    '</header>',
    ...bandsOf(sections),
    ...(isSheet ? [RULED_LINES] : []),
    '</article>',
  ].join('\n');
}

/** One file that needs no other, and that could neither fetch nor run anything. */
export function toHtml(title: string, pages: readonly Page[]): string {
  return `<!doctype html>
<html lang="${language()}">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data:">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escape(title)}</title>
<style>${HTML_STYLE}</style>
</head>
<body>
<main>
${pages.map(articleOf).join('\n')}
</main>
</body>
</html>
`;
}
