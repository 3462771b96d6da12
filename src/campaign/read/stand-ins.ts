import type { Path } from '../../engine/game';
import { branchesOf, branchOf, childSchema, schemaAt, type Schema } from '../schema';

export type Data = Readonly<Record<string, unknown>>;
export type Extreme = 'lowest' | 'highest';

export function isData(value: unknown): value is Data {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function valueAt(data: unknown, path: Path): unknown {
  return path.reduce<unknown>(
    (value, step) => (typeof value === 'object' && value !== null ? Reflect.get(value, step) : undefined),
    data,
  );
}

/** A value of the right type, from one end of what the schema takes. */
export function standIn(schema: Schema | undefined, extreme: Extreme): unknown {
  const branch = schema && branchesOf(schema)[0];
  const highest = extreme === 'highest';
  if (branch?.enum) return branch.enum.at(highest ? -1 : 0);
  switch (branch?.type) {
    case 'integer':
    case 'number':
      return highest ? (branch.maximum ?? 1000) : Math.max(0, branch.minimum ?? 0);
    case 'boolean':
      return highest;
    case 'array':
      return [];
    case 'object':
      return Object.fromEntries(
        (branch.required ?? []).map((key) => [key, standIn(childSchema(branch, key), extreme)]),
      );
    default:
      return '?';
  }
}

function put(data: unknown, [step, ...rest]: Path, value: unknown): void {
  if (typeof data !== 'object' || data === null || step === undefined) return;
  if (rest.length > 0) put(Reflect.get(data, step), rest, value);
  else if (value === undefined) Reflect.deleteProperty(data, step);
  else Object.defineProperty(data, step, { value, enumerable: true, writable: true, configurable: true });
}

/**
 * A copy of `data` that has the schema's types, so that the rules across fields can still run on a sheet with faults.
 * A fault that shows at both extremes is there whatever the damaged values turn out to be.
 */
export function repaired(data: Data, schema: Schema, damaged: readonly Path[], extreme: Extreme): Data {
  const copy = JSON.parse(JSON.stringify(data)) as Data;
  for (const path of damaged) {
    const step = path.at(-1);
    const value = standIn(schemaAt(schema, path), extreme);
    const needed =
      typeof step !== 'string' || branchOf(schemaAt(schema, path.slice(0, -1)), 'map')?.required?.includes(step);
    put(copy, path, value === '?' && !needed ? undefined : value);
  }
  return copy;
}

/** A copy of `data` that lacks the values at `paths`. */
export function without(data: Data, paths: readonly Path[]): Data {
  const copy: unknown = JSON.parse(JSON.stringify(data));
  for (const path of paths) put(copy, path, undefined);
  const closeGaps = (_key: string, value: unknown): unknown => (Array.isArray(value) ? value.flat(0) : value);
  return JSON.parse(JSON.stringify(copy, closeGaps)) as Data;
}
