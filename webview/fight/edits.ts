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

/** What the offer says of itself, then what its chosen options do. */
export function descriptionOf({ description }: Offer, fields: readonly Field[]): string {
  const chosen = fields.flatMap((field) =>
    'options' in field ? field.options.filter(({ value }) => [field.value].flat().includes(value)) : [],
  );
  const texts = [description, ...chosen.map((option) => option.description)];
  return [...new Set(texts.filter(Boolean))].join('\n');
}
