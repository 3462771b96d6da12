// Changes to one map or list as it is written. They read no schema, so they also work on a sheet with mistakes.
import { Refusal } from '../engine/refusal';
import { t } from '../text/translate';
import { editedFile } from './edit';
import { baseName } from './paths';
import { applyEdits, editBetween, lineAround, lineBreakOf, replace, type Range, type TextEdit } from './ranges';
import { entriesOf } from './read/entries';
import { isData } from './read/stand-ins';
import type { SourceFile } from './source-file';
import { appendEdit, removalEdit, spansOf, yamlValue } from './yaml-edits';
import { yamlText } from './yaml/quote';
import { blockEdit, marginAt, scalarText } from './yaml/spell';
import type { YamlList, YamlMap, YamlNode } from './yaml/tree';

export type Container = YamlMap | YamlList;

/** What a node says, whatever its style. The parts of a list have no key. */
type Said = string | null | { readonly type: Container['type']; readonly parts: readonly Part[] };
type Part = readonly [key: string, value: Said];

export interface NodeEdit {
  readonly container: Container;
  /** What the container must say afterwards. */
  readonly expect: (parts: readonly Part[]) => readonly Part[];
  /** The ways to write it, the best first. */
  readonly edits: readonly TextEdit[];
}

/** A map with the entries that its author meant, where YAML cuts `46,5` in two. Merged keys are left out. */
export function asMeant(node: Container): Container {
  if (node.type === 'list' || node.entries.some(({ key }) => key.text === '<<')) return node;
  return { ...node, entries: entriesOf(node, []) };
}

export function valuesOf(container: Container): readonly (YamlNode | undefined)[] {
  return container.type === 'list' ? container.items : container.entries.map(({ value }) => value);
}

function keyOf(container: Container, index: number): (Range & { readonly text: string }) | undefined {
  return container.type === 'map' ? container.entries[index]?.key : undefined;
}

/** An alias is read without the change, so that a change that reaches it does not pass. */
function saidBy(node: YamlNode | undefined, change?: NodeEdit): Said {
  if (!node || node.type === 'scalar') return node?.text.trim() ?? '';
  if (node.type === 'unreadable') return null;
  if (node.type === 'alias') return saidBy(node.target);
  const meant = asMeant(node);
  const parts = valuesOf(meant).map((value, index): Part => [keyOf(meant, index)?.text ?? '', saidBy(value, change)]);
  const isChanged = change?.container.start === node.start && change.container.type === node.type;
  return { type: node.type, parts: isChanged ? change.expect(parts) : parts };
}

function saying(value: unknown): Said {
  if (Array.isArray(value)) return { type: 'list', parts: value.map((item) => ['', saying(item)]) };
  if (!isData(value)) return String(value).trim();
  return { type: 'map', parts: Object.entries(value).map(([key, item]) => [key, saying(item)]) };
}

function isSingle(value: unknown): value is string | number | boolean {
  return typeof value !== 'object';
}

function isBlock(node: YamlNode | undefined): node is Container {
  return (node?.type === 'map' || node?.type === 'list') && !node.flow;
}

/** Where a part begins: at its key, or at its dash in a block. */
function startOf(text: string, container: Container, index: number): number {
  const spans = spansOf(container);
  const { start } = spans[index] ?? container;
  if (container.type === 'map' || container.flow) return start;
  const from = spans[index - 1]?.end;
  if (from === undefined) return container.start;
  const dash = /[\r\n] *-/.exec(text.slice(from, start));
  return dash ? from + dash.index + dash[0].length - 1 : start;
}

/** A value that stands below its key gives way to one beside it. The comments in between stay. */
function blockReplacement(text: string, key: Range, block: Container, spelled: string): TextEdit {
  const start = text.indexOf(':', key.end) + 1;
  const comments = text.slice(start, block.start).trimEnd();
  return replace({ start, end: lineAround(text, block.end).end }, ` ${spelled}${comments}`);
}

export function replacePart(text: string, container: Container, index: number, value: unknown): NodeEdit {
  const [key, old] = [keyOf(container, index), valuesOf(container)[index]];
  const expect: NodeEdit['expect'] = (parts) => parts.with(index, [key?.text ?? '', saying(value)]);
  const spelled = isSingle(value) ? scalarText(text, value, container.flow, old) : yamlValue(value);
  if (key && isBlock(old)) return { container, expect, edits: [blockReplacement(text, key, old, spelled)] };
  const range = old ?? { start: key?.end ?? 0, end: key?.end ?? 0 };
  const margin = marginAt(text, startOf(text, container, index));
  const asBlock = typeof value === 'string' && !container.flow ? blockEdit(text, range, value, margin, old) : [];
  const lead = !old ? ': ' : old.start === old.end ? ' ' : '';
  const edits = [...asBlock, replace(range, spelled)].map((edit) => ({ ...edit, text: lead + edit.text }));
  return { container, expect, edits };
}

/** With `spread`, a new map or list has one line for each of its parts where it can. */
export function appendPart(text: string, container: Container, key: string, value: unknown, spread = false): NodeEdit {
  const head = container.type === 'map' ? `${yamlText(key)}:` : '';
  const margin = marginAt(text, startOf(text, container, 0));
  const ways = [` ${isSingle(value) ? scalarText(text, value, container.flow) : yamlValue(value)}`];
  const lines = Array.isArray(value)
    ? value.map((item) => `- ${yamlValue(item)}`)
    : Object.entries(isData(value) ? value : {}).map(([name, item]) => `${yamlText(name)}: ${yamlValue(item)}`);
  if (spread && !container.flow && head !== '' && lines.length > 0)
    ways.unshift(lines.map((line) => `${lineBreakOf(text)}${margin}  ${line}`).join(''));
  if (typeof value === 'string' && !container.flow) {
    const { end } = lineAround(text, container.end);
    ways.unshift(...blockEdit(text, { start: end, end }, value, margin).map((edit) => ` ${edit.text}`));
  }
  return {
    container,
    expect: (parts) => [...parts, [head === '' ? '' : key, saying(value)]],
    edits: ways.map((way) => appendEdit(text, container, (head + way).trimStart())),
  };
}

/** `key` is the container's own, if it has one. Its last part leaves it empty. */
export function removePart(text: string, container: Container, index: number, key?: Range): NodeEdit {
  const expect: NodeEdit['expect'] = (parts) => parts.toSpliced(index, 1);
  const spans = spansOf(container);
  const empty = container.type === 'map' ? '{}' : '[]';
  const hasComments = container.flow && /\s#/.test(text.slice(container.start, container.end));
  if (spans.length === 1 && !hasComments) {
    const edit = key && !container.flow ? blockReplacement(text, key, container, empty) : replace(container, empty);
    return { container, expect, edits: [edit] };
  }
  // An item may start on the line after its dash.
  const items = container.type === 'list' && container.items[index];
  const whole = items
    ? { ...container, items: container.items.with(index, { ...items, start: startOf(text, container, index) }) }
    : container;
  return { container, expect, edits: [removalEdit(text, whole, index)] };
}

export function renamePart(text: string, container: YamlMap, index: number, name: string): NodeEdit {
  const key = container.entries[index]?.key;
  return {
    container,
    expect: (parts) => parts.map((part, at) => (at === index ? [name, part[1]] : part)),
    edits: key ? [replace(key, scalarText(text, name, true, key))] : [],
  };
}

/** In a block, each part takes along the comment that ends its line. */
export function swapParts(text: string, container: Container, one: number, other: number): NodeEdit {
  const [first, second] = [Math.min(one, other), Math.max(one, other)].map((index) => {
    const { end } = spansOf(container)[index] ?? container;
    return { start: startOf(text, container, index), end: container.flow ? end : lineAround(text, end).end };
  }) as [Range, Range];
  const pieces = [second, { start: first.end, end: second.start }, first].map(({ start, end }) =>
    text.slice(start, end),
  );
  return {
    container,
    expect: (parts) => parts.map((part, at) => parts[at === one ? other : at === other ? one : at] ?? part),
    edits: [replace({ start: first.start, end: second.end }, pieces.join(''))],
  };
}

/** A part that stands alone for a list becomes that list, with `value` after it. */
export function extendPart(text: string, container: Container, index: number, value: unknown): NodeEdit {
  const old = valuesOf(container)[index] ?? container;
  const expect: NodeEdit['expect'] = (parts) =>
    parts.map(([key, said], at) => [
      key,
      at === index
        ? {
            type: 'list',
            parts: [
              ['', said],
              ['', saying(value)],
            ],
          }
        : said,
    ]);
  const inBrackets = (first: string): TextEdit => replace(old, `[${first}, ${yamlValue(value)}]`);
  if (!isBlock(old)) {
    const requoted = old.type === 'scalar' ? [inBrackets(yamlText(old.text.trim()))] : [];
    return { container, expect, edits: [inBrackets(text.slice(old.start, old.end)), ...requoted] };
  }
  const range = { start: old.start, end: lineAround(text, old.end).end };
  const indented = text.slice(range.start, range.end).replace(/[\r\n](?=[^\r\n])/g, '$&  ');
  const added = `${lineBreakOf(text)}${marginAt(text, old.start)}- ${yamlValue(value)}`;
  return { container, expect, edits: [replace(range, `- ${indented}${added}`)] };
}

export interface ProvedEdit {
  readonly edit: TextEdit;
  /** The file as the edit leaves it. */
  readonly after: SourceFile;
}

/** The first way to write a change that reads back as meant. Throws a `Refusal` if they all change something else. */
export function proved(file: SourceFile, change: NodeEdit, label: string): ProvedEdit {
  const said = (source: SourceFile, made?: NodeEdit): string =>
    JSON.stringify([
      source.fields().map(({ node }) => saidBy(node, made)),
      source.sheets.map(({ damage }) => damage?.partial === true),
    ]);
  const wanted = said(file, change);
  for (const edit of change.edits) {
    const after = editedFile(file, edit);
    if (said(after) === wanted) return { edit: editBetween(file.text, applyEdits(file.text, [edit])), after };
  }
  throw new Refusal(
    t('“{key}” in {file} cannot be changed alone, because of a YAML anchor or of its layout. Change it by hand.', {
      key: label,
      file: baseName(file.path),
    }),
  );
}
