// A sheet as its form sees it. Each field has its fullest shape, whichever shorter one is written:
// `life: 400` is `{ max: 400 }`, and one effect is a list of one.
import type { Campaign } from '../../campaign/campaign';
import { inheritedBy } from '../../campaign/check/inherit';
import { asFraction } from '../../campaign/edit';
import { childOf, type WrittenValue } from '../../campaign/fields';
import { countIn, meantBy } from '../../campaign/meant';
import { isData, type Data } from '../../campaign/read/stand-ins';
import { textOf } from '../../campaign/read/scalars';
import { branchOf, childSchema, holdsTraits, means, type Schema, type Shape } from '../../campaign/schema';
import { fieldsOf, type Sheet } from '../../campaign/sheet';
import { valueOf } from '../../campaign/yaml/tree';
import type { Path } from '../../engine/game';
import type { Ruleset } from '../../engine/ruleset';
import { entryKey } from '../../engine/sheet/known-traits';
import { normalizeName } from '../../text/names';

export type Step = Path[number];

export interface FormSheet {
  readonly campaign: Campaign;
  readonly sheet: Sheet;
  /** Absent while its game is not known. */
  readonly rules?: Ruleset;
}

interface Contents {
  readonly written?: WrittenValue;
  /** The sheet's own value, or an item of a list that it inherits. */
  readonly data?: unknown;
  /** What `extends` gives here. */
  readonly inherited?: unknown;
}

function shapeOfData(data: unknown): Shape {
  return Array.isArray(data) ? 'list' : isData(data) ? 'map' : 'scalar';
}

/** A place of a sheet that holds a value, or could. */
export class Slot {
  readonly path: Path;
  readonly written?: WrittenValue;
  readonly data: unknown;
  readonly inherited: unknown;
  /** A value of a shape that the schema refuses is a `scalar`, to be shown as it is typed. */
  readonly shape: Shape;

  private constructor(
    readonly of: FormSheet,
    readonly parent: Slot | undefined,
    readonly step: Step,
    readonly schema: Schema | undefined,
    { written, data, inherited }: Contents,
  ) {
    this.path = parent ? [...parent.path, step] : [];
    [this.written, this.data, this.inherited] = [written, data, inherited];
    this.shape = this.fullestShape();
  }

  static root(campaign: Campaign, sheet: Sheet): Slot {
    const rules = sheet.system === undefined ? undefined : campaign.rules(sheet.system);
    const written = fieldsOf(sheet);
    const inherited =
      rules && inheritedBy(sheet, rules.system, (name) => campaign.find('character', sheet.system, name));
    const schema = sheet.file.games.schemaFor(sheet.kind, sheet.system);
    return new Slot({ campaign, sheet, rules }, undefined, '', schema, { written, data: written.data, inherited });
  }

  /** The fields that the schema names in this map. */
  get properties(): Readonly<Record<string, Schema>> | undefined {
    return this.shape === 'map' ? branchOf(this.schema, 'map')?.properties : undefined;
  }

  /** The key that a single value stands for in this map. */
  get mainKey(): string | undefined {
    const map = branchOf(this.schema, 'map');
    if (!this.parent || !map) return undefined;
    if (means(this.schema, 'gauge')) return 'max';
    if (means(this.schema, 'cost') && branchOf(this.schema, 'scalar')) return this.of.rules?.system.costGauge;
    return map.required?.[0] ?? (map.properties?.name ? 'name' : undefined);
  }

  /** Whether it is a field that its map's schema names, and not an item or an entry named by the user. */
  get isProperty(): boolean {
    return this.parent?.properties?.[this.step] !== undefined;
  }

  /** Whether its value comes from `extends` alone. */
  get isInherited(): boolean {
    if (typeof this.step === 'number' || this.data !== undefined) return this.parent?.isInherited ?? false;
    return this.inherited !== undefined;
  }

  /** A list replaces the one that it inherits, so an inherited one is copied by its first change. */
  get items(): readonly unknown[] {
    const data = this.data ?? this.inherited;
    return Array.isArray(data) ? (data as unknown[]) : data === undefined ? [] : [data];
  }

  /** The sheet's own entries of this map. */
  get entries(): Data {
    return this.opened(this.data);
  }

  /** The keys of this map: those that it inherits, then its own in the order written. */
  get keys(): string[] {
    const node = this.written && valueOf(this.written.node);
    const read = this.written?.children.map(({ path }) => String(path.at(-1))) ?? [];
    // An entry that is left empty is not read, and still has its row.
    const typed = node?.type === 'map' && !this.properties ? node.entries.map(({ key }) => textOf(key)) : [];
    const own = [...typed.filter((key) => !/^(?:x-|<<$)/.test(key)), ...read, ...Object.keys(this.entries)];
    const keys = new Map(Object.keys(this.opened(this.inherited)).map((key) => [this.identity(key), key]));
    for (const key of own.toReversed()) if (keys.has(this.identity(key))) keys.set(this.identity(key), key);
    for (const key of own) if (!keys.has(this.identity(key))) keys.set(this.identity(key), key);
    return [...keys.values()];
  }

  /** What makes two keys of this map the same. */
  identity(key: string): string {
    const { rules } = this.of;
    return rules && holdsTraits(this.schema) ? entryKey(rules.system, key) : normalizeName(key);
  }

  child(step: Step): Slot {
    return new Slot(this.of, this, step, childSchema(this.schema, step), this.contentsAt(step));
  }

  /** The shortest way to write these entries that keeps to the way this map is written. */
  closed(entries: Data): unknown {
    const { mainKey, written, schema } = this;
    if (written && valueOf(written.node).type === 'map') return entries;
    const fraction = written?.text !== undefined && means(schema, 'gauge') && asFraction(written.text, entries);
    if (fraction) return fraction;
    const [only, ...others] = Object.keys(entries);
    if (only === undefined || only !== mainKey || others.length > 0 || !branchOf(schema, 'scalar')) return entries;
    // Alone, a cost is always a percentage.
    return means(schema, 'cost') && !String(entries[only]).endsWith('%') ? entries : entries[only];
  }

  private contentsAt(step: Step): Contents {
    const { written } = this;
    if (typeof step === 'number') {
      const item = Array.isArray(written?.data) ? written.children[step] : step === 0 ? written : undefined;
      return { written: item, data: this.items[step] };
    }
    const among = (entries: Data): unknown =>
      Object.hasOwn(entries, step)
        ? entries[step]
        : Object.entries(entries).find(([key]) => this.identity(key) === this.identity(step))?.[1];
    const child = written && childOf(written, step);
    return {
      written: child,
      data: child ? child.data : among(this.entries),
      inherited: among(this.opened(this.inherited)),
    };
  }

  private opened(data: unknown): Data {
    const { mainKey, schema, path } = this;
    if (isData(data)) return data;
    if (data === undefined || mainKey === undefined) return {};
    if (means(schema, 'cost') && typeof data === 'number') return { [mainKey]: `${data}%` };
    if (typeof data !== 'string') return { [mainKey]: data };
    const reference = { kind: 'character', name: data, path } as const;
    const { campaign, sheet } = this.of;
    const meant =
      countIn(reference) &&
      meantBy(
        reference,
        (name) => (campaign.find('character', sheet.system, name) ?? campaign.group(name)) !== undefined,
      );
    return meant?.count === undefined ? { [mainKey]: data } : { [mainKey]: meant.name, count: meant.count };
  }

  private fullestShape(): Shape {
    const { schema } = this;
    const data = this.data === undefined ? this.inherited : this.data;
    if (data === null) return 'scalar';
    const given = shapeOfData(data);
    if (!schema) return given;
    if (means(schema, 'detail')) return given;
    if (branchOf(schema, 'list')) return 'list';
    if (!branchOf(schema, 'map') || given === 'list') return 'scalar';
    return given === 'map' || data === undefined || this.mainKey !== undefined ? 'map' : 'scalar';
  }
}
