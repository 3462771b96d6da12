import { t } from '../../text/translate';
import { inWords, LINE_BREAK, type Block, type Markup, type Page, type Row, type Span } from './page';
import { proseBlocks } from './prose-lines';

function oneLine(text: string): string {
  return text.split(LINE_BREAK).join(' ').trim();
}

/** A user's line breaks become lines of their own, so that a style never spans two. */
function linesOf(markup: Markup, spans: readonly Span[]): string[] {
  const lines: string[][] = [[]];
  for (const { text, style } of spans) {
    for (const [index, part] of text.split(LINE_BREAK).entries()) {
      if (index > 0) lines.push([]);
      if (part.trim() !== '') lines.at(-1)?.push(markup.span(part.trim(), style));
    }
  }
  return lines.filter((parts) => parts.length > 0).map((parts) => parts.join(' '));
}

function itemOf(markup: Markup, { name, value, note }: Row): string {
  const span = (text: string, style?: Span['style']): string => markup.span(oneLine(text), style);
  const named =
    value === '' ? span(name, 'strong') : t('{label}: {result}', { label: span(name, 'strong'), result: span(value) });
  return note ? `${named} — ${span(note, 'aside')}` : named;
}

function blockOf(markup: Markup, block: Block): string {
  switch (block.kind) {
    case 'paragraph':
      return markup.paragraph(block.lines.flatMap((spans) => linesOf(markup, spans)));
    case 'prose':
      return proseBlocks(markup, block.prose).join('\n\n');
    case 'boxes': {
      const boxes = block.boxes.map(({ label, sign }) => `${label} ${sign === '' ? '☐' : `(${sign})`}`);
      return markup.paragraph([markup.span(boxes.join(' · '), undefined)]);
    }
    default:
      return markup.list(block.rows.map((row) => itemOf(markup, inWords(row))));
  }
}

export function markUp(markup: Markup, { title, subtitle, portrait, facts = [], sections }: Page): string {
  const rows = portrait?.picture ? [...facts, { name: t('Portrait'), value: portrait.picture.name }] : facts;
  const heading = (text: string, level: 1 | 2): string => markup.heading(markup.span(oneLine(text), undefined), level);
  const parts = [
    title === '' ? '' : heading(title, 1),
    subtitle ? markup.span(oneLine(subtitle), 'aside') : '',
    rows.length === 0 ? '' : blockOf(markup, { kind: 'entries', rows }),
    ...sections.flatMap((section) => [
      section.heading === undefined ? '' : heading(section.heading, 2),
      ...section.blocks.map((block) => blockOf(markup, block)),
    ]),
  ];
  return `${parts.filter((part) => part !== '').join('\n\n')}\n`;
}
