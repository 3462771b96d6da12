import type { Path } from '../engine/game';
import { Refusal } from '../engine/refusal';
import { t } from '../text/translate';
import { canEncode } from './encoding';
import { fieldAt, fieldToward, type WrittenValue } from './fields';
import { baseName } from './paths';
import { applyEdits, inOrder, lineAround, lineBreakOf, offsetsBefore, replace, type TextEdit } from './ranges';
import { isData } from './read/stand-ins';
import type { Sheet } from './sheet';
import type { SourceFile } from './source-file';
import { appendEdit, entryEdit, removalEdit, spansOf, yamlValue } from './yaml-edits';
import type { YamlNode } from './yaml/tree';

/** `data` with `value` at `path`, or without anything there when `value` is `undefined`. */
export function withValue(data: unknown, [step, ...rest]: Path, value: unknown): unknown {
  if (step === undefined) return value;
  if (typeof step === 'number') {
    const items: unknown[] = Array.isArray(data) ? data : [];
    const item = withValue(items[step], rest, value);
    return item === undefined ? items.toSpliced(step, 1) : items.toSpliced(step, 1, item);
  }
  // A single value opens into a map: a gauge's number is its maximum, and a text is a name.
  const single = typeof data === 'number' ? { max: data } : typeof data === 'string' ? { name: data } : {};
  const map = isData(data) ? data : single;
  const pairs = new Map(Object.entries(map));
  pairs.set(step, withValue(pairs.get(step), rest, value));
  return Object.fromEntries([...pairs].filter(([, item]) => item !== undefined));
}

/** `14/20` with its two numbers replaced by a gauge's, or `undefined` for any other text or value. */
export function asFraction(written: string, gauge: unknown): string | undefined {
  const [, open, between, close] = /^(["']?)\d(?:\s?\d)*(\D+)\d(?:\s?\d)*(\D*)$/.exec(written) ?? [];
  if (!between?.trim() || !isData(gauge) || typeof gauge.current !== 'number' || typeof gauge.max !== 'number')
    return undefined;
  return [open, gauge.current, between, gauge.max, close].join('');
}

/** A quoted number keeps its quotes, and a fraction or a list its style. */
function rewrite(text: string, node: YamlNode, value: unknown): TextEdit {
  const quote = text.charAt(node.start);
  const keepsQuotes = node.type === 'scalar' && `"'`.includes(quote) && typeof value === 'number';
  if (keepsQuotes) return replace(node, `${quote}${value}${quote}`);
  const fraction = asFraction(text.slice(node.start, node.end), value);
  if (fraction !== undefined) return replace(node, fraction);
  const line = text.slice(lineAround(text, node.start).start, node.start);
  if (node.type === 'list' && !node.flow && Array.isArray(value)) {
    return replace(
      node,
      value.map((item) => `- ${yamlValue(item)}`).join(lineBreakOf(text) + line.replace(/\S/g, ' ')),
    );
  }
  // When `&full 400` opens into a gauge, the anchor stays on the number that its aliases stand for.
  const anchor = node.type === 'scalar' && node.shared ? /&\S+ +$/.exec(line)?.[0] : undefined;
  if (anchor === undefined || !isData(value)) return replace(node, yamlValue(value));
  return replace(
    { start: node.start - anchor.length, end: node.end },
    yamlValue(value).replace('max: ', (key) => key + anchor),
  );
}

function holdsOwnEntries({ node, borrowed, data }: WrittenValue): boolean {
  return !borrowed && (node.type === 'list' || (node.type === 'map' && !Array.isArray(data)));
}

function removal(text: string, root: WrittenValue, { node, path }: WrittenValue, field: WrittenValue): TextEdit {
  if (node.type !== 'map' && node.type !== 'list') return replace(field.range, '');
  const spans = spansOf(node);
  const { start } = field.key ?? field.range;
  if (spans.length > 1)
    return removalEdit(
      text,
      node,
      spans.findIndex((span) => span.start === start),
    );
  // A block cannot be empty, so it goes with its key.
  return node.flow ? replace(node, node.type === 'map' ? '{}' : '[]') : changeEdit(text, root, path, undefined);
}

/** The edit that gives `path` this value, touching as little as it can and nothing that is written elsewhere. */
function changeEdit(text: string, root: WrittenValue, path: Path, value: unknown): TextEdit {
  // The deepest map or list on the way that is really written here. An alias is not, nor a list given as one name.
  let parent = root;
  while (parent.path.length < path.length - 1) {
    const next = fieldToward(root, path.slice(0, parent.path.length + 1));
    if (next === parent || !holdsOwnEntries(next)) break;
    parent = next;
  }
  const { node } = parent;
  const [step = '', ...rest] = path.slice(parent.path.length);
  const found = fieldToward(root, [...parent.path, step]);
  const field = found === parent ? undefined : found;
  const wanted = withValue(field?.data, rest, value);
  const isMerged =
    field?.key !== undefined && node.type === 'map' && !node.entries.some(({ key }) => key.start === field.key?.start);

  const emptiesBlock = field?.node.type === 'list' && !field.node.flow && Array.isArray(wanted) && wanted.length === 0;
  if (field && !isMerged)
    return wanted === undefined || emptiesBlock
      ? removal(text, root, parent, field)
      : rewrite(text, field.node, wanted);
  if (node.type === 'list') return appendEdit(text, node, yamlValue(wanted));
  // A merged key cannot be taken away, but an empty one of the map's own hides it.
  if (node.type === 'map') return entryEdit(text, node, String(step), wanted ?? null);
  return rewrite(text, node, withValue(parent.data, path, value));
}

/** The edit that takes a key out of its map. There is none for a key that comes through an alias or a merge key. */
export function keyRemoval(text: string, root: WrittenValue, field: WrittenValue): TextEdit | undefined {
  if (!field.key || field.borrowed) return undefined;
  return removal(text, root, fieldToward(root, field.path.slice(0, -1)), field);
}

export interface ValueChange {
  readonly sheet: Sheet;
  readonly path: Path;
  /** `undefined` removes the key or the item. */
  readonly value: unknown;
}

function canonical(data: unknown): string {
  return JSON.stringify(data, (_key, value: unknown) => {
    if (typeof value !== 'object' || value === null) return value;
    // An emptied list or map may be left in the text or go with its key: both mean the same.
    const pairs = Object.entries(value).filter(([, item]) => !['[]', '{}'].includes(canonical(item)));
    return Array.isArray(value) ? value : Object.fromEntries(pairs.sort(([one], [other]) => (one < other ? -1 : 1)));
  });
}

/** Adds an edit of the edited text to `edits`, as an edit of the text before them. */
function compose(before: string, edits: readonly TextEdit[], next: TextEdit): TextEdit[] {
  const origin = offsetsBefore(edits);
  const [from, to] = [origin(next.range.start), origin(next.range.end)];
  const touched = edits.filter(({ range }) => range.start <= to && from <= range.end);
  const start = Math.min(from, ...touched.map(({ range }) => range.start));
  const end = Math.max(to, ...touched.map(({ range }) => range.end));
  const others = edits.filter((edit) => !touched.includes(edit));
  const growth = (list: readonly TextEdit[]): number =>
    list.reduce((sum, { range, text }) => sum + text.length - range.end + range.start, 0);
  const shift = growth(others.filter(({ range }) => range.start < start));
  const after = applyEdits(applyEdits(before, edits), [next]);
  return inOrder([
    ...others,
    { range: { start, end }, text: after.slice(start + shift, end + shift + growth([...touched, next])) },
  ]);
}

/** Throws a `Refusal` when the file's encoding cannot hold the new text. */
export function checkEncodable({ path, encoding }: SourceFile, edit: TextEdit): void {
  if (!canEncode(edit.text, encoding))
    throw new Refusal(
      t('{file} is saved in an encoding that cannot hold “{text}”. Save it as UTF-8 first.', {
        file: baseName(path),
        text: edit.text.trim(),
      }),
    );
}

/** The file as an edit would leave it, if its encoding allows. */
export function editedFile(file: SourceFile, edit: TextEdit): SourceFile {
  checkEncodable(file, edit);
  return file.withText(applyEdits(file.text, [edit]));
}

/**
 * The edits that make these changes and leave every other character of the file alone. Each is proved by reading the
 * result again. Throws a `Refusal` when anything else would change with it, as through an anchor that others use.
 */
export function setValues(file: SourceFile, changes: readonly ValueChange[]): TextEdit[] {
  const name = baseName(file.path);
  let current = file;
  let edits: TextEdit[] = [];
  for (const { sheet, path, value } of changes) {
    const roots = current.fields();
    const root = roots[sheet.index];
    if (!root || sheet.damage) throw new Refusal(t('{file} has errors. Mend them first.', { file: name }));
    if (canonical([fieldAt(root, path)?.data]) === canonical([value])) continue;
    const edit = changeEdit(current.text, root, path, value);
    current = editedFile(current, edit);
    const wanted = roots.map((other) => (other === root ? withValue(root.data, path, value) : other.data));
    if (current.sheets[sheet.index]?.damage)
      throw new Refusal(
        t('“{key}” in {file} cannot take this value. Change it by hand.', { key: path.join('.'), file: name }),
      );
    if (canonical(wanted) !== canonical(current.fields().map(({ data }) => data))) {
      const message = t(
        '“{key}” in {file} cannot be changed alone: something else uses it through a YAML anchor. Change it by hand.',
        { key: path.join('.'), file: name },
      );
      throw new Refusal(message);
    }
    edits = compose(file.text, edits, edit);
  }
  return edits;
}
