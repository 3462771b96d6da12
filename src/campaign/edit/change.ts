import type { Path } from '../../engine/game';
import { fieldToward, type WrittenValue } from '../fields';
import { lineAround, lineBreakOf, replace, type TextEdit } from '../ranges';
import { isData } from '../read/stand-ins';
import type { YamlNode } from '../yaml/tree';
import { appendEdit, entryEdit, removalEdit, spansOf } from './entries';
import { yamlValue } from './yaml-value';

/** `data` with `value` at `path`, or without anything there when `value` is `undefined`. */
export function withValue(data: unknown, [step, ...rest]: Path, value: unknown): unknown {
  if (step === undefined) return value;
  if (typeof step === 'number') {
    const items: unknown[] = Array.isArray(data) ? data : [];
    const item = withValue(items[step], rest, value);
    return item === undefined ? items.toSpliced(step, 1) : items.toSpliced(step, 1, item);
  }
  // The only single value that opens into a map is a gauge, whose number is its maximum.
  const map = isData(data) ? data : typeof data === 'number' ? { max: data } : {};
  const pairs = new Map(Object.entries(map));
  pairs.set(step, withValue(pairs.get(step), rest, value));
  return Object.fromEntries([...pairs].filter(([, item]) => item !== undefined));
}

/** A quoted number keeps its quotes, and a list its style. */
function rewrite(text: string, node: YamlNode, value: unknown): TextEdit {
  const quote = text.charAt(node.start);
  const keepsQuotes = node.type === 'scalar' && `"'`.includes(quote) && typeof value === 'number';
  if (keepsQuotes) return replace(node, `${quote}${value}${quote}`);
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
export function changeEdit(text: string, root: WrittenValue, path: Path, value: unknown): TextEdit {
  // The deepest map or list on the way that is really written here. An alias, or one name for a list, is not.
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
