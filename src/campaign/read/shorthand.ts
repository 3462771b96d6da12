import { knownGauge } from '../../engine/sheet/gauge-names';
import type { GameSystem } from '../../engine/system';
import { splitCount } from '../../text/counts';
import { saysNone } from '../../text/flags';
import type { WrittenValue } from '../fields';
import { wordStartedBy } from '../keys';
import { branchOf, childSchema, means, type Schema } from '../schema';
import { readNumber } from './scalars';
import type { Data } from './stand-ins';

// What a paper sheet holds in one box, and the schemas spell out as a map or a list.

/** `14/20`, or `14/20 PV`: what is left, out of the maximum. */
function fraction(text: string): Data | undefined {
  const parts = text.replace(/\s?(?:pv|hp|pts?|points?)$/i, '').split(/\/|\s(?:sur|of)\s/i);
  const [current, max] = parts.map((part) => readNumber(part.trim()));
  return parts.length === 2 && current !== undefined && max !== undefined ? { max, current } : undefined;
}

/** The unit that a word or an initial stands for. */
type UnitOf = (word: string) => string | undefined;

function among(units: readonly string[]): UnitOf {
  return (word) => wordStartedBy(word, units);
}

/** Any gauge by its whole name. An initial is that of a gauge which is also a trait, so `L` is Legend and not life. */
function gaugesOf(system: GameSystem): UnitOf {
  const rated = system.traits.flatMap(({ field }) => (field !== undefined && knownGauge(system, field) ? field : []));
  return (word) => wordStartedBy(word, rated) ?? knownGauge(system, word)?.key;
}

/** `+6L`: a number, and the unit that it counts. */
function amount(text: string, unitOf: UnitOf): [unit: string, value: number] | undefined {
  const [, number = '', word = ''] = /^([+−–-]?\d+)\s?(\p{L}+)\.?$/u.exec(text) ?? [];
  const [unit, value] = [unitOf(word), readNumber(number)];
  return unit === undefined || value === undefined ? undefined : [unit, value];
}

/** The keys of a map that holds nothing but amounts, such as Scion's soak and wounds. */
export function unitsOf({ properties = {} }: Schema): string[] {
  return Object.values(properties).every((property) => means(property, 'score')) ? Object.keys(properties) : [];
}

/** `2L, 3B`. */
function amounts(text: string, unitOf: UnitOf): Data | undefined {
  const parts = text.split(/(?<=[\p{L}.])(?:\s(?:et|and)\s|[\s,;/+]+)(?=\+?\d)/u);
  const pairs = parts.flatMap((part) => [amount(part, unitOf)].filter((pair) => pair !== undefined));
  const data = Object.fromEntries(pairs);
  return Object.keys(data).length === parts.length ? data : undefined;
}

/** `Corde`, or `Potion x3`, for something that needs no more than a name. */
function named(text: string, { properties }: Schema): Data {
  const counted = properties?.count ? splitCount(text) : undefined;
  // The number in “10 m de corde” or “Potion (5)” may be a length or a strength.
  return counted && /[x×*]/i.test(text.replace(counted.name, ''))
    ? { name: counted.name, count: counted.count }
    : { name: text };
}

/** Known by its keys, since a game may have items with more of them than the common definition. */
function isItem(schema: Schema | undefined): boolean {
  return means(childSchema(schema, 'heals'), 'heals') && childSchema(schema, 'count') !== undefined;
}

/** The map that one text stands for, if it does. */
export function mapFromText(text: string, schema: Schema | undefined, system?: GameSystem): Data | undefined {
  if (means(schema, 'gauge')) return fraction(text);
  if (means(schema, 'cost')) return system && amounts(text, gaugesOf(system));
  const map = schema?.type === 'object' || isItem(schema) ? branchOf(schema, 'map') : undefined;
  if (!map) return undefined;
  return map.required?.join() === 'name' ? named(text, map) : amounts(text, among(unitsOf(map)));
}

/** Whether the text says that a list is empty. In a list of sheets it may be a name, so `meantBy` decides there. */
export function isEmptyList(text: string, schema: Schema | undefined): boolean {
  const list = branchOf(schema, 'list');
  return list !== undefined && !list.minItems && !means(list.items, 'technique-name') && saysNone(text);
}

/** Whether the text leaves out a map, a player, or a choice that has no default, as in `inflicts: aucun`. */
export function standsForNothing(text: string, schema: Schema | undefined): boolean {
  const isMap = schema?.type === 'object' || means(schema, 'condition-name') || isItem(schema);
  const isChoice = schema?.enum !== undefined && schema.default === undefined;
  return (isMap || isChoice || means(schema, 'player')) && saysNone(text);
}

/** Reads `damage: +6L` as the damage and its `type`, unless the map states another type. */
export function typedDamage(
  children: readonly WrittenValue[],
  schema: Schema | undefined,
): { damage: number; type: string } | undefined {
  const types = schema?.properties?.damage && schema.properties.type?.enum;
  if (!types) return undefined;
  const written = (key: string): unknown => children.find(({ path }) => path.at(-1) === key)?.data;
  const text = written('damage');
  const [type, damage] = (typeof text === 'string' && amount(text, among(types.map(String)))) || [];
  return type !== undefined && damage !== undefined && (written('type') ?? type) === type
    ? { damage, type }
    : undefined;
}
