import { t } from '../../text/translate';
import type { Fix } from '../findings';
import { replace, type Range } from '../ranges';

const PLAIN = /^[\p{L}\p{N}_(][^:#,[\]{}\p{C}]*(?<!\s)$/u;
const KEYWORD = /^(?:null|true|false|yes|no|on|off|[\d._e+-]+|0[xo].*)$/i;

/** `text` as YAML that reads back as that text, in a block or between brackets, and in any other tool too. */
export function yamlText(text: string): string {
  return PLAIN.test(text) && !KEYWORD.test(text) ? text : JSON.stringify(text);
}

export type Quote = '"' | "'";

/** `text` as it is written between these quotes. Single ones have no escape for a line break, so it becomes a space. */
export function insideQuotes(text: string, quote: Quote): string {
  return quote === '"' ? JSON.stringify(text).slice(1, -1) : text.replaceAll("'", "''").replace(/[\r\n]+/g, ' ');
}

/** Puts quotes around a stretch of the file, and leaves its line breaks where they are. */
export function quoteFix(text: string, range: Range, safe: boolean): Fix {
  const quoted = `"${text.slice(range.start, range.end).replace(/["\\]/g, '\\$&')}"`;
  return { title: t('Put the text in quotes'), edits: [replace(range, quoted)], safe };
}
