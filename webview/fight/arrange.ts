import type { Command, Offer } from '../../src/engine/fight/command';
import type { Field } from '../../src/engine/fight/fields';

export type FieldValue = Field['value'];
export type Edits = Readonly<Record<string, FieldValue>>;

function stillOffered(field: Field, value: FieldValue): boolean {
  if (!('options' in field) || value === null) return true;
  const open = field.options.filter(({ refusal }) => refusal === undefined).map((option): unknown => option.value);
  return [value].flat().every((chosen) => open.includes(chosen));
}

/** The fields as they were edited. A choice that has left the options since gives way to the field's own. */
export function editedFields({ fields }: Offer, edits: Edits): Field[] {
  return fields.map((field) => {
    const value = edits[field.key];
    return value !== undefined && stillOffered(field, value) ? ({ ...field, value } as Field) : field;
  });
}

export function commandOf({ command }: Offer, fields: readonly Field[]): Command {
  const given = fields.filter(({ value }) => value !== null && value !== '');
  return { ...command, ...Object.fromEntries(given.map(({ key, value }) => [key, value])) };
}

export function keyOf(offer: Offer): string {
  return JSON.stringify([offer.command, offer.variant]);
}

/** Each list is one command that several fighters could give, such as burning life: one row serves them all. */
export function foldFighters(offers: readonly Offer[]): Offer[][] {
  const rows = new Map<string, Offer[]>();
  for (const offer of offers) {
    const key = JSON.stringify([offer.command.do, offer.variant]);
    const row = rows.get(key);
    if (row?.some(({ fighter }) => fighter === offer.fighter)) rows.set(keyOf(offer), [offer]);
    else rows.set(key, [...(row ?? []), offer]);
  }
  return [...rows.values()];
}
