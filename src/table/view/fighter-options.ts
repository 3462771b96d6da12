import type { Offer } from '../../engine/fight/command';
import type { Field, FieldOption } from '../../engine/fight/fields';
import type { Fight, Fighter } from '../../engine/fight/fight';
import { t } from '../../text/translate';
import { playersNames } from '../viewer/names';

/** The game master's lists of fighters say who is hidden and what the players call the others, so that a click is sure. */
export function withHiddenMarked({ fighters }: Fight, offers: Offer[]): Offer[] {
  if (!fighters.some(({ hidden }) => hidden)) return offers;
  const names = playersNames(fighters);
  const fighterOf = ({ fighter }: FieldOption): Fighter | undefined => fighters[fighter ?? -1];

  const marked = (option: FieldOption): FieldOption => {
    const fighter = fighterOf(option);
    if (!fighter) return option;
    if (fighter.hidden) return { ...option, label: t('{name} (hidden)', { name: option.label }) };
    const seen = names.get(fighter.id)?.name ?? fighter.name;
    if (seen === fighter.name) return option;
    return { ...option, label: t('{name} (“{seen}” to the players)', { name: option.label, seen }) };
  };

  /** A form opens on a hidden fighter only when nobody of that side can be chosen in its place. */
  const inSight = (value: string | null, options: readonly FieldOption[]): string | null => {
    const open = options.flatMap((option) => (option.refusal === undefined ? (fighterOf(option) ?? []) : []));
    const [first] = open;
    if (!first?.hidden || first.name !== value) return value;
    return open.find(({ hidden, side }) => !hidden && side === first.side)?.name ?? value;
  };

  const fieldOf = (field: Field): Field => {
    if (field.type === 'choices') return { ...field, options: field.options.map(marked) };
    if (field.type !== 'choice') return field;
    return { ...field, value: inSight(field.value, field.options), options: field.options.map(marked) };
  };
  return offers.map((offer) => ({ ...offer, fields: offer.fields.map(fieldOf) }));
}
