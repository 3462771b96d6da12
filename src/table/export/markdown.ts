import type { Markup } from './page';
import { smileyBreaker } from './smileys';

const MARKS = /[\\`*_[\]<>#|~&$]/g;

// A backslash would not do: some sites look for smileys after they have read the Markdown.
const breakSmileys = smileyBreaker();

function escape(text: string): string {
  // At the start of a line these would open a list, or underline the line above as a heading.
  return breakSmileys(text)
    .replace(MARKS, '\\$&')
    .replace(/^[-+=]/, '\\$&')
    .replace(/^(\d+)([.)])(?!\S)/, '$1\\$2');
}

/** Code keeps a roll's brackets readable. It takes no escapes, so its fence must outrun any backticks inside. */
function code(text: string): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, { length }) => Math.max(most, length), 0);
  const fence = '`'.repeat(longest + 1);
  return longest === 0 ? `${fence}${text}${fence}` : `${fence} ${text} ${fence}`;
}

export const markdown: Markup = {
  span(text, style) {
    if (style === 'dice') return code(text);
    const mark = style === undefined ? '' : { strong: '**', aside: '*' }[style];
    return `${mark}${escape(text)}${mark}`;
  },
  heading: (text, level) => `${'#'.repeat(level)} ${text}`,
  paragraph: (lines) => lines.join('  \n'),
  list: (items) => items.map((item) => `- ${item}`).join('\n'),
};
