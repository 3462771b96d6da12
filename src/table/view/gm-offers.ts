import type { CharacterSource, Offer } from '../../engine/fight/command';
import { offers } from '../../engine/fight/decide';
import type { Field } from '../../engine/fight/fields';
import { fighterAt, type Fight, type FighterId } from '../../engine/fight/fight';
import { groupBy } from '../../text/grouping';
import { withHiddenMarked } from './fighter-options';

const MOST_USED = ['damage', 'heal', 'effect', 'end-effect'];

/** A choice, such as the effect to end, offers what any of the fighters has. */
function withOptionsOf(field: Field, others: readonly Offer[]): Field {
  if (!('options' in field)) return field;
  const alike = others.flatMap(({ fields }) => fields.filter(({ key }) => key === field.key));
  const options = alike.flatMap((one) => ('options' in one ? one.options : []));
  return { ...field, options: [...new Map(options.map((option) => [option.value, option])).values()] };
}

/** One offer for each command that takes several fighters, played on those to whom it is open. */
function forAll(fight: Fight, each: readonly Offer[]): Offer[] {
  return [...groupBy(each, ({ command }) => command.do).values()].flatMap((alike) => {
    const open = alike.filter(({ refusal }) => refusal === undefined);
    const first = open[0] ?? alike[0];
    if (first?.fighter === null) return first;
    if (first?.several === undefined) return [];
    const names = open.map(({ fighter }) => fighterAt(fight, fighter ?? -1).name);
    const fields = first.fields.map((field) => withOptionsOf(field, open));
    return { ...first, command: { ...first.command, [first.several]: names }, fields };
  });
}

/** The game master's commands on these fighters, and those on the table. The most used come first. */
export function gmOffers(fight: Fight, source: CharacterSource | undefined, ...fighters: FighterId[]): Offer[] {
  const each = [...new Set(fighters)].flatMap((fighter, index) =>
    offers(fight, { tiers: ['gm'], fighter, source }).filter((offer) => index === 0 || offer.fighter !== null),
  );
  const rank = ({ command, fighter }: Offer): number =>
    MOST_USED.includes(command.do) ? MOST_USED.indexOf(command.do) : MOST_USED.length + Number(fighter === null);
  return withHiddenMarked(fight, fighters.length > 1 ? forAll(fight, each) : each).sort(
    (one, other) => rank(one) - rank(other),
  );
}
