import type { Dice } from '../dice/dice';
import type { Command, Offer } from './command';
import type { Field } from './fields';

/** Open-ended numbers, such as a modifier, stay near their usual value. */
const SPREAD = 20;

function upTo(count: number, dice: Dice): number {
  return (dice.roll(1, count)[0] ?? 1) - 1;
}

export function anyOf<Item>(items: readonly Item[], dice: Dice): Item | undefined {
  return items.length === 0 ? undefined : items[upTo(items.length, dice)];
}

function anyValue(field: Field, dice: Dice): unknown {
  switch (field.type) {
    case 'number': {
      const min = Math.max(field.min, (field.value ?? 0) - SPREAD);
      const max = Math.max(min, Math.min(field.max, (field.value ?? min) + SPREAD));
      return min + upTo(max - min + 1, dice);
    }
    case 'choice':
    case 'choices':
      return anyOf(
        field.options.filter(({ refusal }) => refusal === undefined),
        dice,
      )?.value;
    case 'flag':
      return upTo(2, dice) === 1;
    case 'text':
      return field.value;
  }
}

/** The command that the panel sends for an offer whose fields were left alone. */
export function usualCommand({ command, fields }: Offer): Command {
  return { ...command, ...Object.fromEntries(fields.map(({ key, value }) => [key, value])) };
}

/** An offer with about half of the `fields` changed at random. Values that do not go together are then refused. */
export function randomCommand(offer: Offer, dice: Dice, fields = offer.fields): Command {
  const changed = fields.filter(() => upTo(2, dice) === 1);
  return { ...usualCommand(offer), ...Object.fromEntries(changed.map((field) => [field.key, anyValue(field, dice)])) };
}
