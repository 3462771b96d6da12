import { LIMITS } from '../../engine/limits';

/** Checks a value and gives its type at once, so that a message is declared only once. */
export type Shape<Value> = (given: unknown) => given is Value;

type ValueOf<Checked> = Checked extends Shape<infer Value> ? Value : never;
type Shapes = Readonly<Record<string, Shape<unknown>>>;
type OptionalKeys<Fields> = {
  [Key in keyof Fields]: undefined extends ValueOf<Fields[Key]> ? Key : never;
}[keyof Fields];

export type Filled<Fields> = { readonly [Key in Exclude<keyof Fields, OptionalKeys<Fields>>]: ValueOf<Fields[Key]> } & {
  readonly [Key in OptionalKeys<Fields>]?: ValueOf<Fields[Key]>;
};

const LONGEST_LIST = 5000;

export function isMap(given: unknown): given is Readonly<Record<string, unknown>> {
  return typeof given === 'object' && given !== null && !Array.isArray(given);
}

export const text = (given: unknown): given is string => typeof given === 'string' && given.length <= LIMITS.textLength;
export const flag = (given: unknown): given is boolean => typeof given === 'boolean';
export const number = (given: unknown): given is number => Number.isFinite(given);
export const whole = (given: unknown): given is number =>
  number(given) && Number.isInteger(given) && Math.abs(given) <= LIMITS.number;

export function oneOf<const Values extends readonly unknown[]>(...values: Values): Shape<Values[number]> {
  return (given): given is Values[number] => values.includes(given);
}

export function either<One, Other>(one: Shape<One>, other: Shape<Other>): Shape<One | Other> {
  return (given) => one(given) || other(given);
}

export function optional<Value>(shape: Shape<Value>): Shape<Value | undefined> {
  return either(shape, oneOf(undefined));
}

export function listOf<Item>(item: Shape<Item>): Shape<readonly Item[]> {
  return (given): given is Item[] => Array.isArray(given) && given.length <= LONGEST_LIST && given.every(item);
}

export function mapOf<Value>(value: Shape<Value>): Shape<Readonly<Record<string, Value>>> {
  return (given): given is Record<string, Value> => isMap(given) && listOf(value)(Object.values(given));
}

/** A map with these fields and no other. */
export function record<Fields extends Shapes>(fields: Fields): Shape<Filled<Fields>> {
  return (given): given is Filled<Fields> =>
    isMap(given) &&
    Object.keys(given).every((key) => Object.hasOwn(fields, key)) &&
    Object.entries(fields).every(([key, shape]) => shape(given[key]));
}
