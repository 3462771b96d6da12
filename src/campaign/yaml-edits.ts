import { sameName } from '../text/names';
import { insert, lineAround, lineBreakOf, replace, type Range, type TextEdit } from './ranges';
import { isData } from './read/stand-ins';
import { yamlText } from './yaml/quote';
import { marginAt } from './yaml/spell';
import type { YamlEntry, YamlList, YamlMap } from './yaml/tree';

/** Any value as YAML on one line. */
export function yamlValue(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(yamlValue).join(', ')}]`;
  if (!isData(value)) return typeof value === 'string' ? yamlText(value) : String(value);
  const pairs = Object.entries(value).flatMap(([key, item]) =>
    item === undefined ? [] : `${yamlText(key)}: ${yamlValue(item)}`,
  );
  return pairs.length === 0 ? '{}' : `{ ${pairs.join(', ')} }`;
}

function spanOf({ key, value }: YamlEntry): Range {
  return { start: key.start, end: (value ?? key).end };
}

export function spansOf(node: YamlMap | YamlList): readonly Range[] {
  return node.type === 'map' ? node.entries.map(spanOf) : node.items;
}

/** Adds one entry, already written as YAML, after the last of a map or a list, in its style. */
export function appendEdit(text: string, node: YamlMap | YamlList, spelled: string): TextEdit {
  const spans = spansOf(node);
  const [first = node, last] = [spans[0], spans.at(-1)];
  if (node.flow) {
    if (last) return insert(last.end, `, ${spelled}`);
    return replace(node, node.type === 'map' ? `{ ${spelled} }` : `[${spelled}]`);
  }
  const head = node.type === 'map' ? first.start : node.start;
  const margin = marginAt(text, head);
  const line = `${margin}${node.type === 'list' ? '- ' : ''}${spelled}`;
  return insert(lineAround(text, (last ?? node).end).end, lineBreakOf(text) + line);
}

/** Gives a map a key that it lacks, or that it leaves empty. */
export function entryEdit(text: string, map: YamlMap, key: string, value: unknown): TextEdit {
  const spelled = yamlValue(value);
  const empty = map.entries.find((entry) => sameName(entry.key.text, key))?.value;
  if (empty) return replace(empty, empty.start === empty.end ? ` ${spelled}` : spelled);
  return appendEdit(text, map, `${yamlText(key)}: ${spelled}`);
}

/** Takes out one of several entries: with its comma between brackets, and with its lines in a block. */
export function removalEdit(text: string, node: YamlMap | YamlList, index: number): TextEdit {
  const spans = spansOf(node);
  const [previous, span = node, next] = [spans[index - 1], spans[index], spans[index + 1]];
  const { start } = lineAround(text, span.start);
  const sharesLine = node.flow || (node.type === 'map' && text.slice(start, span.start).trim() !== '');
  if (sharesLine) {
    const range = next ? { start: span.start, end: next.start } : { start: previous?.end ?? span.start, end: span.end };
    const gap = text.slice(range.start, span.start) + text.slice(span.end, range.end);
    if ((previous ?? next) && !gap.includes('#')) return replace(range, '');
    // A comment between two entries stays.
    const comma = node.flow ? /^\s*,/.exec(text.slice(span.end, node.end))?.[0] : undefined;
    return replace({ start: span.start, end: span.end + (comma?.length ?? 0) }, '');
  }
  const { end } = lineAround(text, span.end);
  const after = /^(?:\r\n?|\n)/.exec(text.slice(end, end + 2))?.[0];
  if (after) return replace({ start, end: end + after.length }, '');
  return replace({ start: Math.max(0, start - lineBreakOf(text).length), end }, '');
}

/** Whether a stretch of YAML may hold a comment or an `x-` key, which must not be lost with it. */
export function holdsNotes(yaml: string): boolean {
  return /\s#|[\s{,]x-/i.test(yaml);
}
