import { traitKey } from '../../engine/sheet/traits';
import type { GameSystem } from '../../engine/system';
import { normalizeName } from '../../text/names';
import { t } from '../../text/translate';
import type { WrittenValue } from '../fields';
import { brief, finding, type Finding } from '../findings';
import { keyIn } from '../keys';
import { lineAround, rangeOf, type Range } from '../ranges';
import { branchOf, childSchema, holdsTraits, means, type Schema } from '../schema';
import { quoteFix } from '../yaml/quote';
import { valueOf, type Scalar, type YamlMap, type YamlNode } from '../yaml/tree';
import { entriesOf, type MapEntry } from './entries';
import { isAbsent, readScalar, textOf } from './scalars';
import { strangeKey } from './strange-key';

type Place = Pick<WrittenValue, 'path' | 'key' | 'schema' | 'borrowed' | 'guessed'>;

interface Named {
  readonly name: string;
  readonly entry: MapEntry;
  readonly guessed: boolean;
}

/** Passes no schema, so the validator marks its place as damaged. */
export const UNREADABLE = null;

const NO_CHILDREN: readonly WrittenValue[] = [];

function fieldOf(
  { path, key, schema, borrowed, guessed }: Place,
  node: YamlNode,
  data: unknown,
  children: readonly WrittenValue[],
  text?: string,
): WrittenValue {
  return { path, key, range: rangeOf(node), text, data, schema, children, borrowed, guessed, node };
}

/** The one step from YAML as people type it to the data that the schemas describe. The schema says how to read each value. */
export class Normalizer {
  readonly findings: Finding[] = [];
  /** Some key was misspelled, and was read as the nearest one. */
  guessed = false;

  constructor(
    private readonly text: string,
    private readonly system?: GameSystem,
  ) {}

  root(node: YamlNode, schema: Schema): WrittenValue {
    const place = { path: [], schema, borrowed: false, guessed: false };
    return this.read(node, place) ?? fieldOf(place, node, {}, NO_CHILDREN);
  }

  /** `undefined` for a value that is left empty. */
  private read(node: YamlNode, given: Place): WrittenValue | undefined {
    const value = valueOf(node);
    const { schema } = given;
    const place = node.type === 'alias' ? { ...given, borrowed: true } : given;
    if (value.type === 'unreadable') return fieldOf(place, node, UNREADABLE, NO_CHILDREN);
    if (value.type === 'scalar' && isAbsent(value, schema)) return undefined;
    if (value.type === 'list') return this.list(node, value.items, place);
    // One name where a list goes.
    if (!branchOf(schema, value.type) && branchOf(schema, 'list')) return this.list(node, [node], place);
    if (value.type === 'map') return this.map(node, value, place);
    const text = textOf(value);
    const data = readScalar(value, text, schema);
    if (typeof data === 'string' && value.plain) this.checkComment(value);
    return fieldOf(place, node, data, NO_CHILDREN, text);
  }

  private list(node: YamlNode, items: readonly YamlNode[], place: Place): WrittenValue {
    const { path, borrowed, guessed } = place;
    const schema = childSchema(place.schema, 0);
    const children: WrittenValue[] = [];
    for (const item of items) {
      const child = this.read(item, { path: [...path, children.length], schema, borrowed, guessed });
      if (child) children.push(child);
    }
    return fieldOf(
      place,
      node,
      children.map(({ data }) => data),
      children,
    );
  }

  private map(node: YamlNode, map: YamlMap, place: Place): WrittenValue {
    const schema = branchOf(place.schema, 'map');
    const children: WrittenValue[] = [];
    const pairs: [string, unknown][] = [];
    for (const { name, entry, guessed } of this.named(map, schema, place)) {
      const child =
        entry.value &&
        this.read(entry.value, {
          path: [...place.path, name],
          key: rangeOf(entry.key),
          schema: childSchema(schema, name),
          borrowed: place.borrowed || entry.merged === true,
          guessed: place.guessed || guessed,
        });
      if (!child) continue;
      children.push(child);
      pairs.push([name, child.data]);
    }
    // Unlike an assignment, this keeps a key named `__proto__` as data.
    return fieldOf(place, node, Object.fromEntries(pairs), children);
  }

  /** Each entry under the name that the data will have. An entry of the map's own wins over a merged one. */
  private named(map: YamlMap, schema: Schema | undefined, place: Place): Iterable<Named> {
    const named = new Map<string, Named>();
    const closed = schema?.additionalProperties === false;
    const system = holdsTraits(place.schema) ? this.system : undefined;
    const strangers: MapEntry[] = [];
    for (const entry of entriesOf(map, this.findings)) {
      const typed = textOf(entry.key);
      if (typed.startsWith('x-') || (closed && typed.startsWith('X-'))) continue;
      if (!entry.value) {
        this.report(place, this.withoutValue(typed, entry.key));
        continue;
      }
      const name =
        (schema && keyIn(schema, typed)) ??
        (means(place.schema, 'step') ? normalizeName(typed).replaceAll(' ', '-') : typed);
      if (closed && !schema.properties?.[name]) {
        strangers.push(entry);
        continue;
      }
      const identity = closed ? name : system ? traitKey(system, name) : normalizeName(name);
      const earlier = named.get(identity)?.entry;
      if (!earlier || (earlier.merged && !entry.merged)) named.set(identity, { name, entry, guessed: false });
      else if (!entry.merged) this.report(place, duplicateKey(typed, textOf(earlier.key), entry.key));
    }
    if (schema) for (const entry of strangers) this.adopt(entry, schema, place, named);
    return named.values();
  }

  private adopt(entry: MapEntry, schema: Schema, place: Place, named: Map<string, Named>): void {
    const { finding: found, meant } = strangeKey(schema, place.path, textOf(entry.key), entry.key, (key) =>
      named.has(key),
    );
    this.report(place, found);
    if (meant === undefined) return;
    const guessed = found.code !== 'french-key';
    this.guessed ||= guessed;
    named.set(meant, { name: meant, entry, guessed });
  }

  private withoutValue(typed: string, range: Range): Finding {
    const message = t('“{key}” has no value. Write “{key}: …”, or put quotes around a text that holds a comma.', {
      key: brief(typed),
    });
    return finding('syntax', range, message);
  }

  /** YAML reads `Garde #2` as `Garde`. A comment that is meant starts with `# `, or at least with a word. */
  private checkComment({ start, end, text }: Scalar): void {
    if (!this.text.startsWith(' #', end) || !/\d/.test(this.text.charAt(end + 2))) return;
    const range = { start, end: start + this.text.slice(start, lineAround(this.text, end).end).trimEnd().length };
    const message = t(
      'YAML takes “#” for the start of a comment, and reads only “{text}”. Put the whole text in quotes.',
      { text: brief(text) },
    );
    this.findings.push(finding('cut-by-comment', range, message, quoteFix(this.text, range, false)));
  }

  private report({ guessed }: Place, found: Finding): void {
    if (!guessed) this.findings.push(found);
  }
}

export function duplicateKey(typed: string, earlier: string, range: Range): Finding {
  const message =
    typed === earlier
      ? t('“{key}” is here twice. Keep one.', { key: brief(typed) })
      : t('“{key}” and “{other}” are the same name. Keep one.', { key: brief(typed), other: brief(earlier) });
  return finding('duplicate-key', range, message);
}
