import { asWords, means } from '../../campaign/schema';
import { translate } from '../../text/translate';
import type { Slot } from './slots';

/** What a field is called. An item of a list has the label of its list. */
export function labelOf(slot: Slot): string {
  const { parent, step, schema } = slot;
  if (typeof step === 'number') return parent ? labelOf(parent) : '';
  return slot.isProperty ? translate({ word: schema?.title ?? asWords(step) }) : step;
}

/** What a field is for. One that has no description of its own has that of what holds it. */
export function helpOf({ schema, parent }: Slot): string | undefined {
  return schema?.description === undefined ? parent && helpOf(parent) : translate({ word: schema.description });
}

export function choiceLabel({ of, schema }: Slot, choice: string): string {
  const game = means(schema, 'system') ? of.campaign.games.withId(choice) : undefined;
  return translate(game?.title ?? { word: asWords(choice) });
}

/** A value in a few words: `2d6`, or `Lance, 3`. */
export function inBrief(data: unknown): string {
  if (typeof data === 'object') return data === null ? '' : Object.values(data).map(inBrief).join(', ');
  return typeof data === 'string' || typeof data === 'number' || typeof data === 'boolean' ? String(data) : '';
}

/** The text of a single value, as its author typed it even if it is faulty. */
export function textOfSlot({ written, data, inherited, of }: Slot): string {
  if (!written) return inBrief(data ?? inherited);
  return written.text ?? of.sheet.file.text.slice(written.range.start, written.range.end).replace(/\s+/g, ' ');
}

/** What an item of a list is known by, if anything. */
export function titleOf(slot: Slot): string {
  const { shape, mainKey } = slot;
  if (shape === 'scalar') return textOfSlot(slot);
  return shape === 'map' && mainKey !== undefined ? textOfSlot(slot.child(mainKey)) : '';
}

/** The way to a field from the top of its sheet: `Weapons › Lance › Damage`. */
export function placeOfSlot(slot: Slot): string {
  const { parent, step } = slot;
  const own = typeof step === 'number' ? titleOf(slot) || String(step + 1) : labelOf(slot);
  return parent?.parent ? `${placeOfSlot(parent)} › ${own}` : own;
}
