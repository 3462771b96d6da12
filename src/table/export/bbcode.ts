import type { Markup } from './plain-markup';

const TAG_START = /\[(?=\s*[/*\p{L}])/gu;
const TAGS = { strong: 'b', aside: 'i', dice: 'i' };

/** Forums share no escape, and `[noparse]` is rare. A zero-width space breaks a tag everywhere and does not show. */
function escape(text: string): string {
  return text.replace(TAG_START, '[\u200b');
}

/** Only the tags that mean the same on every forum: `[size]` counts pixels on some and percent on others. */
export const bbcode: Markup = {
  span(text, style) {
    const escaped = escape(style === 'dice' ? `(${text})` : text);
    return style === undefined ? escaped : `[${TAGS[style]}]${escaped}[/${TAGS[style]}]`;
  },
  heading: (text, level) => (level === 1 ? `[b][u]${text}[/u][/b]` : `[b]${text}[/b]`),
  paragraph: (lines) => lines.join('\n'),
  list: (items) => ['[list]', ...items.map((item) => `[*]${item}`), '[/list]'].join('\n'),
};
