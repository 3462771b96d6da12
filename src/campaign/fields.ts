import type { Path } from '../engine/game';
import type { Range } from './ranges';
import type { Schema } from './schema';
import type { YamlNode } from './yaml/tree';

/** A value of a sheet after normalizing, with the place where the user wrote it. */
export interface WrittenValue {
  /** With the schema's own keys, however they were typed. */
  readonly path: Path;
  readonly key?: Range;
  readonly range: Range;
  /** The text of a single value. */
  readonly text?: string;
  readonly data: unknown;
  readonly schema?: Schema;
  readonly children: readonly WrittenValue[];
  /** It is written somewhere else, and comes here through an alias or a merge key. */
  readonly borrowed: boolean;
  /** It stands under a misspelled key, and is read as the nearest one so that nothing seems to be missing. */
  readonly guessed: boolean;
  readonly node: YamlNode;
}

/** For large maps, where a fault on each key would take quadratic time to place. */
const indexes = new WeakMap<WrittenValue, Map<unknown, WrittenValue>>();

export function childOf(field: WrittenValue, step: string | number): WrittenValue | undefined {
  const { children } = field;
  if (typeof step === 'number') return children[step];
  if (children.length < 50) return children.find(({ path }) => path.at(-1) === step);
  let index = indexes.get(field);
  if (!index) indexes.set(field, (index = new Map(children.map((child) => [child.path.at(-1), child]))));
  return index.get(step);
}

/** The field at `path`, or the last one on the way to it. */
export function fieldToward(root: WrittenValue, path: Path): WrittenValue {
  let field = root;
  for (const step of path) {
    const child = childOf(field, step);
    if (!child) break;
    field = child;
  }
  return field;
}

export function fieldAt(root: WrittenValue, path: Path): WrittenValue | undefined {
  const field = fieldToward(root, path);
  return field.path.length === root.path.length + path.length ? field : undefined;
}

/** `root` and all that is under it, in reading order. */
export function allFields(root: WrittenValue, into: WrittenValue[] = []): WrittenValue[] {
  into.push(root);
  for (const child of root.children) allFields(child, into);
  return into;
}

/** The innermost field whose key or value holds `offset`. */
export function fieldAtOffset(root: WrittenValue, offset: number): WrittenValue | undefined {
  const holds = (range?: Range): boolean => range !== undefined && range.start <= offset && offset <= range.end;
  return allFields(root).findLast(({ key, range }) => holds(key) || holds(range));
}

/** Where a finding about a whole map or list goes: one key, and not a page of underlines. */
export function headOf({ key, range, node, children }: WrittenValue): Range {
  if (node.type !== 'map' && node.type !== 'list') return range;
  return key ?? (node.flow ? range : (children[0]?.key ?? range));
}

export function startsWith(path: Path, prefix: Path): boolean {
  return prefix.every((step, index) => step === path[index]);
}

/**
 * Leads from offsets in a value's text, such as a word of a roll, to the file, where the value may have quotes,
 * escapes, line breaks or decomposed accents.
 */
export function rangeInValue(
  fileText: string,
  { range, text = '' }: Pick<WrittenValue, 'range' | 'text'>,
  start: number,
  end: number,
): Range {
  const source = fileText.slice(range.start, range.end);
  const inside = { start: 0, end: 0 };
  const at = /^[|>]/.test(source) ? source.indexOf('\n') + 1 : Number(/^["']/.test(source));
  let read = 0;
  for (const { 0: mark, index } of source.slice(at).matchAll(/\P{M}\p{M}*/gu)) {
    const composed = mark.normalize('NFC');
    const blanks = /\s/.test(mark) && /\s/.test(text.charAt(read));
    if (!blanks && !text.startsWith(composed, read)) continue;
    if (read <= start) inside.start = at + index;
    read += composed.length;
    inside.end = at + index + mark.length;
    if (read >= end) return { start: range.start + inside.start, end: range.start + inside.end };
  }
  return range;
}
