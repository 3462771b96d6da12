// How a new value is written where it goes, in the style of the one that it replaces.
import { lineAround, lineBreakOf, replace, type Range, type TextEdit } from '../ranges';
import { insideQuotes, yamlText } from './quote';
import type { YamlNode } from './tree';

const CONTROL = /(?!\n)[\p{Cc}\u2028\u2029\ufeff]/u;

/** The spaces that lead from the start of a line to `offset`. */
export function marginAt(text: string, offset: number): string {
  return text.slice(lineAround(text, offset).start, offset).replace(/\S/g, ' ');
}

function isBlockScalar(text: string, node: YamlNode): boolean {
  return node.type === 'scalar' && !node.plain && '|>'.includes(text.charAt(node.start));
}

/** `value` as a `|` block. The comment that ends the line of `range` stays on that line. */
export function blockEdit(text: string, range: Range, value: string, margin: string, old?: YamlNode): TextEdit[] {
  const wasBlock = old !== undefined && isBlockScalar(text, old);
  if (CONTROL.test(value) || !(wasBlock || value.includes('\n'))) return [];
  const { end } = lineAround(text, range.end);
  const [head = '', ...body] = text.slice(range.start, end).split(/\r\n?|\n/);
  const kept = head.replace(/^(.)([+-]?)\d([+-]?)/, '$1$2$3');
  // A folded block would join the lines.
  const header = wasBlock ? (value.includes('\n') ? `|${kept.slice(1)}` : kept) : `|-${text.slice(range.end, end)}`;
  const indent = (wasBlock && /^ +(?=\S)/m.exec(body.join('\n'))?.[0]) || `${margin}  `;
  const lines = value.split('\n').map((line) => (line === '' ? '' : indent + line));
  return [replace({ start: range.start, end }, [header, ...lines].join(lineBreakOf(text)))];
}

/** A single value on one line. Quotes that were there stay, and outside brackets a comma needs none. */
export function scalarText(text: string, value: string | number | boolean, flow: boolean, old?: YamlNode): string {
  const quote = old?.type === 'scalar' && !old.plain ? text.charAt(old.start) : '';
  const written = String(value);
  if (typeof value === 'boolean') return written;
  if (quote === '"' || (quote === "'" && !CONTROL.test(written) && !written.includes('\n')))
    return quote + insideQuotes(written, quote) + quote;
  if (typeof value === 'number') return written;
  const withoutCommas = flow ? value : value.replace(/(?<=\D),|,(?= )/g, ' ');
  return yamlText(withoutCommas) === withoutCommas ? value : yamlText(value);
}
