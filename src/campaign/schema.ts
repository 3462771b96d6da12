import type { Path } from '../engine/game';
import type { GameSystem } from '../engine/system';
import { definitions, sources } from '../generated/schemas';
import type { SheetKind } from './file-kind';

/** A node of a JSON Schema, with what it refers to filled in. */
export interface Schema {
  /** The definitions of common.schema.json that it or one of its branches came through, which say what the field means. */
  readonly refs: readonly string[];
  /** On the schema of a whole file: the name of the compiled check of its values. */
  readonly validator?: string;
  readonly $comment?: string;
  /** In English, as is the description. A field without one is labeled by its key. */
  readonly title?: string;
  readonly description?: string;
  readonly type?: string;
  readonly enum?: readonly (string | number)[];
  readonly default?: unknown;
  readonly minimum?: number;
  readonly maximum?: number;
  readonly maxLength?: number;
  readonly minItems?: number;
  readonly maxItems?: number;
  readonly minProperties?: number;
  readonly required?: readonly string[];
  /** Has no prototype, so any key that a user types can be looked up. */
  readonly properties?: Readonly<Record<string, Schema>>;
  readonly additionalProperties?: Schema | false;
  readonly items?: Schema;
  readonly anyOf?: readonly Schema[];
}

export type Shape = 'map' | 'list' | 'scalar';

interface Written extends Omit<Schema, 'refs' | 'properties' | 'additionalProperties' | 'items' | 'anyOf'> {
  readonly $ref?: string;
  readonly properties?: Record<string, Written>;
  readonly additionalProperties?: Written | false;
  readonly items?: Written;
  readonly anyOf?: Written[];
}

/** The keys that say which character a sheet is. No `with` replaces them. */
const IDENTITY = ['system', 'name', 'extends'];

const inlined = new Map<string, Schema>();

/** Each node has these keys, in this order. Objects that all have one layout are read several times as fast. */
const LAYOUT = Object.fromEntries(
  [
    ...['$comment', 'title', 'description', 'type', 'enum', 'const', 'default', 'minimum', 'maximum', 'pattern'],
    ...['maxLength', 'minItems', 'maxItems', 'required', 'properties', 'patternProperties', 'additionalProperties'],
    ...['items', 'anyOf', 'refs'],
  ].map((key) => [key, undefined]),
);

function inline({ $ref, properties, additionalProperties, items, anyOf, ...own }: Written): Schema {
  const name = $ref?.split('/').at(-1);
  const base = name === undefined ? undefined : load(`#${name}`, definitions[name]);
  const fields = Object.entries(properties ?? {}).map(([key, property]) => [key, inline(property)] as const);
  const branches = anyOf?.map(inline);
  return {
    ...LAYOUT,
    ...base,
    ...own,
    refs: [
      ...(name === undefined ? [] : [name]),
      ...(base?.refs ?? []),
      ...(branches ?? []).flatMap(({ refs }) => refs),
    ],
    ...(properties && { properties: mapOf(fields) }),
    ...(additionalProperties !== undefined && {
      additionalProperties: additionalProperties && inline(additionalProperties),
    }),
    ...(items && { items: inline(items) }),
    ...(branches && { anyOf: branches }),
  };
}

function load(id: string, source: string | undefined): Schema {
  let schema = inlined.get(id);
  if (!schema) inlined.set(id, (schema = inline(JSON.parse(source ?? '{}') as Written)));
  return schema;
}

export type SchemaKind = SheetKind | 'settings' | 'game';

function mapOf(entries: readonly (readonly [string, Schema])[]): Record<string, Schema> {
  return Object.assign(Object.create(null) as object, Object.fromEntries(entries));
}

/** `schema` with each `with` of an encounter's lines read as the values of `character`. */
function withOwnValues(schema: Schema, character: Schema): Schema {
  const inside = (child: Schema): Schema => withOwnValues(child, character);
  if (schema.refs.includes('own-values')) {
    const values = Object.entries(character.properties ?? {}).filter(([key]) => !IDENTITY.includes(key));
    return { ...schema, properties: mapOf(values), additionalProperties: false };
  }
  const { properties, additionalProperties, items, anyOf } = schema;
  return {
    ...schema,
    ...(properties && { properties: mapOf(Object.entries(properties).map(([key, child]) => [key, inside(child)])) }),
    ...(additionalProperties && { additionalProperties: inside(additionalProperties) }),
    ...(items && { items: inside(items) }),
    ...(anyOf && { anyOf: anyOf.map(inside) }),
  };
}

function ofFile(validator: string): Schema {
  return { ...load(validator, sources[validator]), validator };
}

function schemaOfGame(kind: SheetKind, system: GameSystem): Schema {
  if (kind === 'encounter') return withOwnValues(ofFile(kind), schemaFor('character', system));
  const [validator, own] = [`${system.family}/${kind}`, system.data?.schemaOf(kind)];
  return own ? { ...inline(own), validator } : ofFile(validator);
}

const ofGames = new WeakMap<GameSystem, Partial<Record<SheetKind, Schema>>>();

/** The schema of a kind of file. For a sheet whose game is not known, it has only what every sheet has. */
export function schemaFor(kind: SchemaKind, system?: GameSystem): Schema {
  if (kind === 'settings' || kind === 'game') return ofFile(kind);
  if (!system) return ofFile(kind === 'encounter' ? kind : 'sheet');
  const known = ofGames.get(system) ?? {};
  ofGames.set(system, known);
  return (known[kind] ??= schemaOfGame(kind, system));
}

/** The house rules of each game, less those that its own rules settle. */
function houseRulesOf(all: Schema, ids: readonly string[], games: readonly GameSystem[]): Schema {
  const entries = ids.flatMap((id) => {
    const schema = childSchema(all, id);
    const open = games.find((game) => game.id === id)?.houseRules.schema.properties;
    const rules = Object.entries(schema?.properties ?? {}).filter(([name]) => !open || name in open);
    return schema ? [[id, { ...schema, properties: mapOf(rules) }] as const] : [];
  });
  return { ...all, properties: mapOf(entries), additionalProperties: false };
}

/** A file's schema in a campaign where `ids` can be named. */
export function withGames(schema: Schema, ids: readonly string[], games: readonly GameSystem[]): Schema {
  const fitted = Object.entries(schema.properties ?? {}).map(([key, field]): [string, Schema] => {
    if (means(field, 'house-rules')) return [key, houseRulesOf(field, ids, games)];
    return [key, means(field, 'system') ? { ...field, enum: ids } : field];
  });
  return { ...schema, properties: mapOf(fitted) };
}

/** One of the definitions of common.schema.json. */
export function definitionNamed(name: string): Schema {
  return inline({ $ref: name });
}

function shapeOf({ type }: Schema): Shape {
  return type === 'object' ? 'map' : type === 'array' ? 'list' : 'scalar';
}

/** Each form that a field takes. A branch of an `anyOf` may be another `anyOf`. */
export function branchesOf(schema: Schema): readonly Schema[] {
  return schema.anyOf?.flatMap(branchesOf) ?? [schema];
}

/** What `schema` says about a value of this shape, if it takes one. */
export function branchOf(schema: Schema | undefined, shape: Shape): Schema | undefined {
  if (!schema?.anyOf) return schema && shapeOf(schema) === shape ? schema : undefined;
  for (const branch of schema.anyOf) {
    const found = branchOf(branch, shape);
    if (found) return found;
  }
  return undefined;
}

/** The words that a field takes, whatever else it takes too. */
export function choicesOf(schema: Schema): readonly (string | number)[] {
  return branchesOf(schema).flatMap((branch) => branch.enum ?? []);
}

export function childSchema(schema: Schema | undefined, step: string | number): Schema | undefined {
  if (typeof step === 'number') return branchOf(schema, 'list')?.items;
  const map = branchOf(schema, 'map');
  return map?.properties?.[step] ?? (map?.additionalProperties || undefined);
}

export function schemaAt(schema: Schema | undefined, path: Path): Schema | undefined {
  return path.reduce(childSchema, schema);
}

/** Whether the field is, or may be, this definition of common.schema.json. */
export function means(schema: Schema | undefined, definition: string): boolean {
  return schema !== undefined && schema.refs.includes(definition);
}

export function holdsTraits(schema: Schema | undefined): boolean {
  return means(schema, 'traits') || means(schema, 'percent-traits') || means(schema, 'free-traits');
}

/** The kind of sheet that a field names, if it names one. */
export function kindNamedBy(schema: Schema | undefined): Exclude<SheetKind, 'encounter'> | undefined {
  if (means(schema, 'character-name')) return 'character';
  if (means(schema, 'armor-name')) return 'armor';
  return means(schema, 'technique-name') ? 'technique' : undefined;
}

/** A key or a choice as words, in English: `extra-actions` is “Extra actions”. */
export function asWords(key: string): string {
  return key.charAt(0).toUpperCase() + key.slice(1).replaceAll('-', ' ');
}
