import type { Markup } from './page';
import { smileyBreaker, ZERO_WIDTH_SPACE } from './smileys';

const TAG_START = /\[(?=\s*[/*\p{L}])/gu;
const TAGS = { strong: 'b', aside: 'i', dice: 'i' };

// On Forumactif, `8)` is a smiley too, and it ends any roll whose last term is 8.
const breakSmileys = smileyBreaker(/8(?=\))/);

/** Forums share no escape, and `[noparse]` is rare. A zero-width space works on them all. */
function escape(text: string): string {
  return breakSmileys(text).replace(TAG_START, `[${ZERO_WIDTH_SPACE}`);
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
