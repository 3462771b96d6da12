import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { readJson, root } from './files.mts';

export type Schema = Record<string, unknown>;

export const SHEET_KINDS = ['character', 'armor', 'technique'] as const;

/** The folders of schemas: one for each built-in game, and one for all the games that are data. */
export const families = readdirSync(join(root, 'schemas'), { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map((entry) => entry.name)
  .sort();

export const CUSTOM = 'custom';

/** The games that have a folder of their own. */
export const systemIds = families.filter((family) => family !== CUSTOM);

/** A reference to a part of a schema of the same game, such as a character's weapon, is replaced by that part. */
function borrowed(system: string, node: unknown): unknown {
  const ref = (node as Schema | null)?.$ref;
  const [, file, pointer = ''] = (typeof ref === 'string' && /^(\w+\.schema\.json)#\/(.*)$/.exec(ref)) || [];
  if (file === undefined) return node;
  return pointer
    .split('/')
    .reduce<unknown>((part, key) => (part as Schema)[key], readJson(`schemas/${system}/${file}`));
}

/** A game's schema, with its references turned to the `definitions` of the bundle that will hold it. */
export function gameSchema(system: string, kind: string): Schema {
  const text = JSON.stringify(readJson(`schemas/${system}/${kind}.schema.json`), (_key, value: unknown) =>
    borrowed(system, value),
  );
  const { $schema, ...schema } = JSON.parse(text.replaceAll('../common.schema.json#', '#')) as Schema;
  return schema;
}

function sharedDefinitions(): Record<string, Schema> {
  const { definitions } = readJson('schemas/common.schema.json') as { definitions: Record<string, Schema> };
  return {
    ...definitions,
    'house-rules': {
      ...definitions['house-rules'],
      properties: Object.fromEntries(systemIds.map((id) => [id, gameSchema(id, 'house-rules')])),
      patternProperties: { '^x-': {} },
      additionalProperties: gameSchema(CUSTOM, 'house-rules'),
    },
  };
}

export const definitions = sharedDefinitions();

export const reference = (name: string): Schema => ({ $ref: `#/definitions/${name}` });
