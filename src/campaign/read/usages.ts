import type { Path } from '../../engine/game';
import type { WrittenValue } from '../fields';
import { means, type Schema } from '../schema';
import { isData } from './stand-ins';

/** What a value means, by its definition in common.schema.json. */
const OF_VALUES = [
  ['amount-formula', 'amount'],
  ['test', 'test'],
  ['scope', 'scope'],
  ['trait-name', 'skill'],
  ['condition-name', 'condition'],
] as const;

/** What the keys of a map name, by the map's definition. */
const OF_KEYS = [
  ['trait-changes', 'trait'],
  ['gauge-changes', 'gauge'],
  ['cost', 'gauge'],
  ['counters', 'counter'],
  ['uses-left', 'technique'],
] as const;

export type KeyRole = (typeof OF_KEYS)[number][1];
export type Role = (typeof OF_VALUES)[number][1] | KeyRole;

/** A key or a value that names traits, gauges or conditions. Findings, renaming and completion all start from these. */
export interface Usage {
  readonly role: Role;
  readonly path: Path;
  readonly text: string;
  /** The text is the last key of `path`, and not its value. */
  readonly onKey: boolean;
}

export function roleOfKeys(map: Schema | undefined): KeyRole | undefined {
  return OF_KEYS.find(([definition]) => means(map, definition))?.[1];
}

/** `map` is the schema of what holds the value. The `name` of an effect may be that of a condition. */
export function roleOfValue(schema: Schema | undefined, path: Path, map: Schema | undefined): Role | undefined {
  if (path.at(-1) === 'name' && (means(map, 'condition-name') || means(map, 'named-effect'))) return 'condition';
  return OF_VALUES.find(([definition]) => means(schema, definition))?.[1];
}

/** In reading order, each with its field. */
function eachUsage(parent: WrittenValue, visit: (usage: Usage, field: WrittenValue) => void): void {
  const keys = parent.children.length > 0 && isData(parent.data) ? roleOfKeys(parent.schema) : undefined;
  for (const field of parent.children) {
    const { path, data, schema, guessed } = field;
    if (guessed) continue;
    const step = String(path.at(-1));
    // The map holds a number where `damage: +6L` is written.
    const isText = typeof data === 'string' && (!isData(parent.data) || parent.data[step] === data);
    const role = isText ? roleOfValue(schema, path, parent.schema) : undefined;
    if (keys) visit({ role: keys, path, text: step, onKey: true }, field);
    else if (isText && role) visit({ role, path, text: data, onKey: false }, field);
    else eachUsage(field, visit);
  }
}

export function usagesByField(root: WrittenValue): Map<WrittenValue, Usage> {
  const usages = new Map<WrittenValue, Usage>();
  eachUsage(root, (usage, field) => usages.set(field, usage));
  return usages;
}

export function usagesIn(root: WrittenValue): Usage[] {
  const usages: Usage[] = [];
  eachUsage(root, (usage) => usages.push(usage));
  return usages;
}
