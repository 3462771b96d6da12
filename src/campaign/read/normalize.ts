import { entryKey } from '../../engine/sheet/known-traits';
import type { GameSystem } from '../../engine/system';
import { normalizeName } from '../../text/names';
import { t } from '../../text/translate';
import type { WrittenValue } from '../fields';
import { brief, finding, type Finding } from '../findings';
import { keyIn } from '../keys';
import { rangeOf, type Range } from '../ranges';
import { branchOf, childSchema, holdsTraits, means, type Schema } from '../schema';
import { valueOf, type Scalar, type YamlMap, type YamlNode } from '../yaml/tree';
import { copiesAsMap, nameAsKey } from './advice';
import { chanceAsFraction, countInName, entryTakenForNote, lostText, percentAsPoints } from './doubts';
import { entriesOf, type MapEntry } from './entries';
import { isAbsent, isAmbiguousNumber, readDots, readScalar, textOf, type Notation } from './scalars';
import { isEmptyList, mapFromText, standsForNothing, typedDamage } from './shorthand';
import { strangeKeys } from './strange-key';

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

/** An assignment alone would not keep a key named `__proto__` as data. */
function setOwn(data: Record<string, unknown>, key: string, value: unknown): void {
  if (key !== '__proto__') data[key] = value;
  else Object.defineProperty(data, key, { value, enumerable: true, writable: true, configurable: true });
}

/** The one step from YAML as people type it to the data that the schemas describe. The schema says how to read each value. */
export class Normalizer {
  readonly findings: Finding[] = [];
  /** Some key was misspelled, and was read as the nearest one. */
  guessed = false;

  constructor(
    private readonly text: string,
    private readonly system?: GameSystem,
    private readonly notation: Notation = system ? { none: true, percentages: system.rolling.percentages } : {},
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
    if (value.type === 'list') return this.list(node, value.items, place);
    if (value.type === 'scalar') return this.scalar(node, value, place);
    // One map where a list goes.
    if (!branchOf(schema, 'map') && branchOf(schema, 'list')) return this.list(node, [node], place);
    const misshapen = means(schema, 'entrant') ? copiesAsMap(value, schema) : nameAsKey(value, schema);
    this.report(place, misshapen);
    return misshapen ? fieldOf(place, node, UNREADABLE, NO_CHILDREN) : this.map(node, value, place);
  }

  private scalar(node: YamlNode, scalar: Scalar, place: Place): WrittenValue | undefined {
    const { schema } = place;
    if (isAbsent(scalar, schema)) {
      if (schema?.type === 'string' || means(schema, 'condition-name'))
        this.report(place, lostText(this.text, scalar, place.path));
      return undefined;
    }
    const text = textOf(scalar);
    // One name where a list goes.
    if (!branchOf(schema, 'scalar') && branchOf(schema, 'list'))
      return this.list(node, this.notation.none && isEmptyList(text, schema) ? [] : [node], place);
    const data = readScalar(scalar, text, schema, this.notation);
    if (typeof data === 'number') {
      if (means(schema, 'percentage')) this.report(place, chanceAsFraction(scalar, data));
      return fieldOf(place, node, this.drawnGauge(text, place) ?? data, NO_CHILDREN, text);
    }
    if (data !== text) return fieldOf(place, node, data, NO_CHILDREN, text);
    // As a formula it would pass, with one of its two readings.
    if (means(schema, 'amount-formula') && isAmbiguousNumber(text)) return fieldOf(place, node, NaN, NO_CHILDREN, text);
    if (this.notation.none && standsForNothing(text, schema)) return undefined;
    this.report(place, lostText(this.text, scalar, place.path));
    return fieldOf(place, node, mapFromText(text, schema, this.system) ?? text, NO_CHILDREN, text);
  }

  /** Empty dots are points that were spent, but for a trait such as Willpower they are the room left on the paper. */
  private drawnGauge(text: string, { schema, path }: Place): unknown {
    const dots = !/^\d/.test(text) && means(schema, 'gauge') ? readDots(text) : undefined;
    if (!dots?.empty || this.system?.traits.some(({ field }) => field === path[0])) return undefined;
    return { max: dots.filled + dots.empty, current: dots.filled };
  }

  private list(node: YamlNode, items: readonly YamlNode[], place: Place): WrittenValue {
    const { path, borrowed, guessed } = place;
    const schema = childSchema(place.schema, 0);
    const children: WrittenValue[] = [];
    for (const item of items) {
      const child = this.read(item, { path: [...path, children.length], schema, borrowed, guessed });
      if (!child) continue;
      children.push(child);
      this.report(place, countInName(child));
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
    const data: Record<string, unknown> = {};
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
      setOwn(data, name, child.data);
    }
    if (this.notation.percentages) for (const child of children) this.report(place, percentAsPoints(child, children));
    return fieldOf(place, node, Object.assign(data, typedDamage(children, schema)), children);
  }

  /** Each entry under the name that the data will have. An entry of the map's own wins over a merged one. */
  private named(map: YamlMap, schema: Schema | undefined, place: Place): Iterable<Named> {
    const named = new Map<string, Named>();
    const closed = schema?.additionalProperties === false;
    const system = holdsTraits(place.schema) ? this.system : undefined;
    const strangers: MapEntry[] = [];
    for (const entry of entriesOf(map, this.findings)) {
      const typed = textOf(entry.key);
      if (closed && /^x-/i.test(typed)) continue;
      if (typed.startsWith('x-')) {
        this.report(place, entryTakenForNote(entry, place.schema));
        continue;
      }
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
      const identity = closed ? name : system ? entryKey(system, name) : normalizeName(name);
      const earlier = named.get(identity)?.entry;
      if (!earlier || (earlier.merged && !entry.merged)) named.set(identity, { name, entry, guessed: false });
      else if (!entry.merged) this.report(place, duplicateKey(typed, textOf(earlier.key), entry.key));
    }
    if (schema && strangers.length > 0) this.adopt(strangers, schema, place, named);
    return named.values();
  }

  private adopt(strangers: readonly MapEntry[], schema: Schema, place: Place, named: Map<string, Named>): void {
    for (const { entry, finding: found, meant } of strangeKeys(schema, place.path, strangers, new Set(named.keys()))) {
      this.report(place, found);
      if (meant === undefined) continue;
      const guessed = found.code !== 'french-key';
      this.guessed ||= guessed;
      named.set(meant, { name: meant, entry, guessed });
    }
  }

  private withoutValue(typed: string, range: Range): Finding {
    const message = t('“{key}” has no value. Write “{key}: …”, or put quotes around a text that holds a comma.', {
      key: brief(typed),
    });
    return finding('syntax', range, message);
  }

  private report({ guessed }: Place, found: Finding | undefined): void {
    if (found && !guessed) this.findings.push(found);
  }
}

export function duplicateKey(typed: string, earlier: string, range: Range): Finding {
  const message =
    typed === earlier
      ? t('“{key}” is here twice. Keep one.', { key: brief(typed) })
      : t('“{key}” and “{other}” are the same name. Keep one.', { key: brief(typed), other: brief(earlier) });
  return finding('duplicate-key', range, message);
}
