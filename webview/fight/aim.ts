// A click on a card aims the forms at that fighter.
import type { Offer } from '../../src/engine/fight/command';
import type { Field } from '../../src/engine/fight/fields';
import type { FighterId } from '../../src/engine/fight/fight';
import type { FighterCard } from '../../src/table/view/board';
import type { Edits } from './edits';

type Choice = Extract<Field, { readonly options: unknown }>;

/** The field in sight that names fighters. */
export function targetField(fields: readonly Field[]): Choice | undefined {
  return fields.find(
    (field): field is Choice =>
      !field.advanced && 'options' in field && field.options.some(({ fighter }) => fighter !== undefined),
  );
}

export function targetsIn(field: Choice | undefined): FighterId[] {
  const values: unknown[] = [field?.value].flat();
  return field?.options.flatMap(({ value, fighter }) => (values.includes(value) ? (fighter ?? []) : [])) ?? [];
}

/**
 * What aiming at these fighters changes in a form. An attack does not follow a click on an ally, nor a cure a click on
 * an opponent: that takes a choice in the form itself.
 */
export function aimedEdits(
  { fields, fighter: by, refusal }: Offer,
  aimed: readonly FighterId[],
  cards: readonly FighterCard[],
): Edits | undefined {
  const field = refusal === undefined ? targetField(fields) : undefined;
  if (!field) return undefined;
  const sideOf = (id: FighterId | null | undefined): number | undefined => cards.find((card) => card.id === id)?.side;
  const [usual] = targetsIn(field);
  const isMeant = (id: FighterId): boolean =>
    usual === undefined || (sideOf(id) === sideOf(by)) === (sideOf(usual) === sideOf(by));
  const values = aimed
    .filter(isMeant)
    .flatMap(
      (id) => field.options.find((option) => option.fighter === id && option.refusal === undefined)?.value ?? [],
    );
  const last = values.at(-1);
  return last === undefined ? undefined : { [field.key]: field.type === 'choices' ? values : last };
}
