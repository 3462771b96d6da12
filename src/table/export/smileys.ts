/** It shows nothing, and keeps a forum from seeing a tag or a smiley in the marks on either side of it. */
export const ZERO_WIDTH_SPACE = '\u200b';

/** Each matches the first character of what it looks for. */
const SMILEYS = [
  /[:;](?=-?[()dpox?|])/, // :D ;) :-P
  /8(?=-\))/,
  /(?<!\d):(?=[\w+!?@-]+:)/, // :lol:, but not 12:30:45
  /^:(?=:)/, // A command in a CI log, which the command line would otherwise escape in plain sight.
];

// Forums find addresses first, and a broken one would lead nowhere.
const ADDRESS = /(https?:\/\/[^\s[\]]+)/;

/** Gives a function that keeps the usual smileys, and any `others`, from turning into pictures. */
export function smileyBreaker(...others: RegExp[]): (text: string) => string {
  const pattern = new RegExp([ADDRESS, ...SMILEYS, ...others].map(({ source }) => source).join('|'), 'gi');
  return (text) => text.replace(pattern, (mark, address?: string) => address ?? mark + ZERO_WIDTH_SPACE);
}
