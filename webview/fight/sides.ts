// How the cards of a fight are gathered: by side, with copies together and the fallen apart.
import type { MasterCard } from '../../src/table/view/fight';
import { groupBy } from '../../src/text/grouping';

/** Up to this many fighters, every card is whole and nothing is gathered. */
export const FEW = 4;
/** Two copies read as well apart. */
const SMALLEST_GROUP = 3;

/** A fighter, or the copies of one that still stand. */
export interface Unit {
  /** The name that the copies share. Absent for a lone fighter. */
  readonly copiesOf?: string;
  readonly cards: readonly MasterCard[];
}

export interface SideCards {
  /** An index in the view's `sides`. */
  readonly side: number;
  readonly all: readonly MasterCard[];
  readonly units: readonly Unit[];
  readonly fallen: readonly MasterCard[];
}

function unitsOf(all: readonly MasterCard[]): Unit[] {
  const alike = groupBy(all, ({ id, copy }) => copy?.of ?? id);
  return [...alike.values()].flatMap((copies): Unit | Unit[] => {
    const cards = copies.filter(({ out }) => !out);
    const isGroup = copies.length >= SMALLEST_GROUP && cards.length > 1;
    return isGroup ? { copiesOf: cards[0]?.copy?.of, cards } : cards.map((card) => ({ cards: [card] }));
  });
}

export function bySide(fighters: readonly MasterCard[]): SideCards[] {
  const sides = Array.from(groupBy(fighters, ({ side }) => side)).sort(([one], [other]) => one - other);
  return sides.map(([side, all]) =>
    fighters.length <= FEW
      ? { side, all, units: all.map((card) => ({ cards: [card] })), fallen: [] }
      : { side, all, units: unitsOf(all), fallen: all.filter(({ out }) => out) },
  );
}
