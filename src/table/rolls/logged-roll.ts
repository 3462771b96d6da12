import type { Roll } from '../../engine/dice/roll';
import type { PlainDice } from '../../engine/sheet/plain-dice';
import type { CharacterState, Spending } from '../../engine/sheet/state';
import { isLoggedRoll } from '../../generated/saved';
import type { Label } from '../../text/translate';
import type { ListChange, SavedListSpec } from '../saving/saved-list';
import type { Owner } from './owner';

/** The log holds secret rolls, and would clutter a repository. */
export const ROLL_LOG: SavedListSpec = { kind: 'rolls', isItem: isLoggedRoll, isPrivate: true };
const KEPT_ROLLS = 500;

export interface Spent {
  readonly gauge: string;
  readonly label: Label;
  readonly points: number;
  /** The gauge counts wounds, so the points are added to it. */
  readonly adds?: true;
}

export function spentFrom({ meters }: CharacterState, price: Spending): Spent[] {
  return meters
    .map(({ key, label, kind }): Spent => ({
      gauge: key,
      label,
      points: price[key] ?? 0,
      ...(kind === 'wounds' && { adds: true }),
    }))
    .filter(({ points }) => points > 0);
}

/** Free dice have no owner. */
export interface MadeRoll extends Partial<Owner> {
  readonly label: string;
  readonly roll: Roll;
  /** The house rules behind it that were Paravent's defaults. */
  readonly defaults: readonly string[];
  readonly spent: readonly Spent[];
  readonly plainDice?: PlainDice;
  /** What came up in a random table. */
  readonly row?: string;
  /** The game's offer to roll it again if it fails, for as long as that is open. */
  readonly reroll?: Label;
  /** It stands in place of an earlier roll. */
  readonly isReroll?: true;
  /** What it spent was applied to the sheet, while the other side of its opposed check still owes. */
  readonly settled?: true;
}

/** A roll outside a fight, as the log keeps it. */
export interface LoggedRoll {
  readonly id: string;
  /** An ISO 8601 time. */
  readonly at: string;
  /** Two in an opposed check. */
  readonly rolls: readonly MadeRoll[];
  readonly secret?: true;
  /** A player made it, and sees it even if it is secret: whole, or as a result alone if a secret weighed on it. */
  readonly player?: 'whole' | 'result';
  /** All that it spent was applied to the sheets, or dismissed. */
  readonly settled?: true;
}

/** The rolls of an entry whose spending is still to be applied or dismissed. */
export function unpaidRolls({ rolls, settled }: LoggedRoll): MadeRoll[] {
  return settled ? [] : rolls.filter((roll) => roll.spent.length > 0 && !roll.settled);
}

export function owesSpending(entry: LoggedRoll): boolean {
  return unpaidRolls(entry).length > 0;
}

/** Adds a roll. The oldest make way, except those whose spending still waits. */
export function logging(entry: LoggedRoll): ListChange<LoggedRoll> {
  return (log) => [...log.filter((old, index) => log.length - index < KEPT_ROLLS || owesSpending(old)), entry];
}

/** Marks the spending of an entry as done with: all of it, or that of the rolls that `isPaid` picks. */
export function settling(id: string, isPaid: (roll: MadeRoll) => boolean = () => true): ListChange<LoggedRoll> {
  const settle = (entry: LoggedRoll): LoggedRoll =>
    unpaidRolls(entry).every(isPaid)
      ? { ...entry, settled: true }
      : { ...entry, rolls: entry.rolls.map((roll) => (isPaid(roll) ? { ...roll, settled: true } : roll)) };
  return (log) => log.map((entry) => (entry.id === id ? settle(entry) : entry));
}
