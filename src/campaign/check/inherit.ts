import { entryKey } from '../../engine/sheet/known-traits';
import type { GameSystem } from '../../engine/system';
import { normalizeName } from '../../text/names';
import { t } from '../../text/translate';
import { brief, finding, type Finding } from '../findings';
import { FILE_LIMITS } from '../limits';
import { isData, without, type Data } from '../read/stand-ins';
import { childSchema, holdsTraits, means, schemaFor, type Schema } from '../schema';
import type { Sheet } from '../sheet';
import { lookUp } from './references';
import type { CheckContext } from './result';

/** Wounds are not inherited. Otherwise a fight would change the variants of a character that were not in it. */
function heritage(value: unknown, schema: Schema | undefined): unknown {
  if (schema?.$comment === 'state' || means(schema, 'conditions')) return undefined;
  if (!isData(value)) return value;
  if (means(schema, 'gauge')) return value.max;
  // A counter with no maximum is passed on empty.
  const emptied = means(schema, 'counters') ? {} : undefined;
  const entries = Object.entries(value).map(
    ([key, item]) => [key, heritage(item, childSchema(schema, key)) ?? emptied] as const,
  );
  return Object.fromEntries(entries.filter(([, item]) => item !== undefined));
}

/** A variant may state only what is left of a gauge or of an armor. */
function asMap(value: unknown, schema: Schema | undefined): unknown {
  if (typeof value === 'number' && means(schema, 'gauge')) return { max: value };
  return typeof value === 'string' && means(schema, 'worn-armor') ? { name: value } : value;
}

type PassOn = (value: unknown, schema: Schema | undefined) => unknown;

/** Maps merge key by key. Anything else, a list too, replaces what it inherits. */
export function inherit(
  system: GameSystem,
  schema: Schema | undefined,
  base: Data,
  own: Data,
  passOn: PassOn = heritage,
): Data {
  const identity = holdsTraits(schema) ? (key: string): string => entryKey(system, key) : normalizeName;
  const merged = new Map<string, readonly [string, unknown]>();
  for (const [key, value] of Object.entries(base)) {
    const passed = passOn(value, childSchema(schema, key));
    if (passed !== undefined) merged.set(identity(key), [key, passed]);
  }
  for (const [key, value] of Object.entries(own)) {
    const child = childSchema(schema, key);
    const passed = merged.get(identity(key))?.[1];
    const under = asMap(passed, child);
    merged.set(identity(key), [
      key,
      isData(under) && isData(value) ? inherit(system, child, under, value, passOn) : value,
    ]);
  }
  return Object.fromEntries(merged.values());
}

/** A character's values under those of an encounter's `with`. It is the same character, so it keeps its wounds. */
export function withValues(system: GameSystem, character: Data, values: Data): Data {
  return inherit(system, schemaFor('character', system), character, values, (value) => value);
}

/** What a character takes from the one that it extends, wherever it says nothing itself. `find` looks one up by name. */
export function inheritedBy(sheet: Sheet, system: GameSystem, find: (name: string) => Sheet | undefined): Data {
  const above = ({ data }: Sheet): Sheet | undefined =>
    typeof data.extends === 'string' ? find(data.extends) : undefined;
  const chain = [sheet];
  for (
    let base = above(sheet);
    base && !chain.includes(base) && chain.length <= FILE_LIMITS.lineage;
    base = above(base)
  )
    chain.push(base);
  const schema = schemaFor('character', system);
  const merged = [{}, ...chain.slice(1).map(({ data }) => data)].reduceRight((base, own) =>
    inherit(system, schema, base, own),
  );
  return without(merged, [['system'], ['name'], ['extends']]);
}

function baseOf({ data }: Sheet, system: string, context: CheckContext): Sheet | undefined {
  return typeof data.extends === 'string' ? lookUp('character', system, data.extends, context) : undefined;
}

/** The character that `sheet` extends, unless the chain loops or never ends. */
export function lineage(sheet: Sheet, system: string, context: CheckContext): { base?: Sheet; fault?: Finding } {
  const chain = [sheet];
  const range = sheet.references.find(({ path }) => path[0] === 'extends')?.range ?? sheet.nameRange;
  for (let base = baseOf(sheet, system, context); base; base = baseOf(base, system, context)) {
    if (base === sheet) {
      const names = [...chain, sheet].map(({ name = '' }) => brief(name)).join(' → ');
      return {
        fault: finding(
          'extends-cycle',
          range,
          t('This character extends itself: {names}. Remove one “extends”.', { names }),
        ),
      };
    }
    // A loop further up has its own findings.
    if (chain.includes(base)) break;
    if (chain.push(base) > FILE_LIMITS.lineage) {
      const message = t('A chain of “extends” holds {limit} characters at most. Shorten it.', {
        limit: FILE_LIMITS.lineage,
      });
      return { fault: finding('limit-exceeded', range, message) };
    }
  }
  return { base: chain[1] };
}
