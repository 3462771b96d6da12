import * as v from 'valibot';
import { LIMITS } from '../../engine/limits';

const LONGEST_LIST = 5000;

export const text = v.pipe(v.string(), v.maxLength(LIMITS.textLength));
export const number = v.pipe(v.number(), v.finite());
export const whole = v.pipe(v.number(), v.integer(), v.minValue(-LIMITS.number), v.maxValue(LIMITS.number));
export const listOf = <Item extends v.GenericSchema>(item: Item): v.GenericSchema<readonly v.InferOutput<Item>[]> =>
  v.pipe(v.array(item), v.maxLength(LONGEST_LIST));

export const boosts = v.optional(v.record(text, whole));
export const rollSettings = {
  difficulty: v.nullish(whole),
  modifier: v.optional(whole),
  boosts,
};
/** `sheet` is the `key` of a `SheetView`. */
export const roller = v.strictObject({
  sheet: text,
  roll: v.union([
    v.strictObject({ expression: text, ...rollSettings }),
    v.strictObject({ technique: text, ...rollSettings }),
  ]),
  label: v.optional(text),
});
/** The faces of real dice. An empty list asks which to roll, and a last `rest` has Paravent roll the others. */
export const dice = v.optional(listOf(v.union([whole, v.literal('rest')])));

const argument = v.union([text, number, v.boolean(), v.null()]);
/** Only its shape is checked here. `decide` reads its arguments and says what is wrong with them. */
export const command: v.GenericSchema<{ readonly do: string; readonly [argument: string]: unknown }> = v.objectWithRest(
  { do: text },
  v.union([argument, listOf(argument)]),
);
