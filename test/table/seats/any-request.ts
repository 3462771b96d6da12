import * as v from 'valibot';
import { anyOf, randomCommand } from '../../../src/engine/fight/random-command';
import { REQUESTS } from '../../../src/table/protocol/requests';

export const oneIn = (count, dice) => dice.roll(1, count)[0] === 1;

/** A value that the schema takes. `pool` gives the likely values of a field, by its name. */
function anyValue(schema, key, pool, dice) {
  const again = (inner, innerKey = key) => anyValue(inner, innerKey, pool, dice);
  if (schema.type === 'optional' || schema.type === 'nullish' || schema.type === 'nullable')
    return oneIn(3, dice) || schema.type === 'nullable' ? again(schema.wrapped) : undefined;
  const likely = pool[key]?.filter((value) => v.is(schema, value)) ?? [];
  if (likely.length > 0) return anyOf(likely, dice);
  switch (schema.type) {
    case 'strict_object':
      return anyFields(schema.entries, pool, dice);
    case 'object_with_rest':
      return { do: 'pass' };
    case 'union':
    case 'variant':
      return again(anyOf(schema.options, dice));
    case 'picklist':
      return anyOf(schema.options, dice);
    case 'literal':
      return schema.literal;
    case 'array':
      return [again(schema.item)];
    case 'record':
      return {};
    case 'boolean':
      return oneIn(2, dice);
    case 'number':
      return dice.roll(1, 3)[0] - 1;
    case 'string':
      return 'x';
  }
  throw new Error(`No value is known for ${schema.type}.`);
}

function anyFields(entries, pool, dice) {
  const fields = Object.entries(entries).map(([key, schema]) => [key, anyValue(schema, key, pool, dice)]);
  return Object.fromEntries(fields.filter(([, value]) => value !== undefined));
}

export const REQUEST_TYPES = Object.keys(REQUESTS);

/** A request of this type that is well formed for the game master. */
export function anyRequest(type, pool, dice) {
  return anyFields(REQUESTS[type], pool, dice);
}

/** One of the offers as its form would send it, or `undefined` when none is open. */
export function anyOffered(offers, dice) {
  const offer = anyOf(
    offers.filter(({ refusal }) => refusal === undefined),
    dice,
  );
  return offer && randomCommand(offer, dice);
}
