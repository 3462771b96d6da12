import { MissingDice, type Dice } from '../../engine/dice/dice';
import { rollCheck, type Roll } from '../../engine/dice/roll';
import { parseExpression } from '../../engine/formula/parse';
import type { Character } from '../../engine/game';
import type { Ruleset } from '../../engine/ruleset';
import { planFreeDice } from '../../engine/sheet/plan';
import { planSheetRoll, type SheetRoll } from '../../engine/sheet/sheet-roll';
import { characterState } from '../../engine/sheet/state';
import { isLoggedRoll } from '../../generated/saved';
import { t, type Label } from '../../text/translate';
import { withDice } from '../journal/table-dice';
import type { ListChange, SavedListSpec } from '../saving/saved-list';
import { ownerOf, type Owner } from './owner';

export const ROLL_LOG: SavedListSpec = { kind: 'rolls', isItem: isLoggedRoll };
const KEPT_ROLLS = 500;

export interface Spent {
  readonly gauge: string;
  readonly label: Label;
  readonly points: number;
}

/** Free dice have no owner. */
export interface MadeRoll extends Partial<Owner> {
  readonly label: string;
  readonly roll: Roll;
  /** The house rules behind it that were Paravent's defaults. */
  readonly defaults: readonly string[];
  readonly spent: readonly Spent[];
}

/** A roll outside a fight, as the log keeps it. */
export interface LoggedRoll {
  readonly id: string;
  /** An ISO 8601 time. */
  readonly at: string;
  /** Two in an opposed check. */
  readonly rolls: readonly MadeRoll[];
  readonly secret?: true;
  /** What it spent was applied to the sheet, or dismissed. */
  readonly settled?: true;
}

export interface Roller {
  readonly rules: Ruleset;
  readonly character: Character;
}

export type AskedRoll = { readonly label?: string } & (
  | { readonly by: Roller; readonly roll: SheetRoll }
  | { readonly by?: undefined; readonly roll: { readonly expression: string } }
);

export interface Throwing {
  /** The faces of real dice. An empty list asks which to roll, with `MissingDice`. */
  readonly dice?: readonly number[];
  readonly secret?: boolean;
}

/** Plans at once and rolls later, so that a fault in a second roll is told before any real die is asked for. */
export function prepareRoll(asked: AskedRoll): (dice: Dice) => MadeRoll {
  const label = asked.label ?? ('technique' in asked.roll ? asked.roll.technique : asked.roll.expression.trim());
  if (!asked.by) {
    const check = planFreeDice(parseExpression(asked.roll.expression));
    return (dice) => ({ label, roll: rollCheck(check, dice), defaults: [], spent: [] });
  }
  const { rules, character } = asked.by;
  const state = characterState(rules, character);
  const planned = planSheetRoll(rules, state, asked.roll);
  return (dice) => {
    try {
      const roll = rollCheck(planned.check, dice);
      const points = planned.spent(roll);
      const spent = state.meters
        .map(({ key, label }) => ({ gauge: key, label, points: points[key] ?? 0 }))
        .filter(({ points }) => points > 0);
      return { ...ownerOf(character), label, roll, defaults: planned.defaults, spent };
    } catch (error) {
      if (error instanceof MissingDice) error.purpose = t('{by}: {label}', { by: character.sheet.name, label });
      throw error;
    }
  };
}

/** One roll, or the two of an opposed check. Throws a `Refusal`. */
export function makeRolls(asked: readonly AskedRoll[], faces: Throwing['dice'], random: Dice): MadeRoll[] {
  const prepared = asked.map(prepareRoll);
  return withDice(faces, random, (dice) => prepared.map((roll) => roll(dice)));
}

export function owesSpending({ rolls, settled }: LoggedRoll): boolean {
  return !settled && rolls.some(({ spent }) => spent.length > 0);
}

/** The oldest rolls make way, but for those whose spending still waits. */
export function logging(entry: LoggedRoll): ListChange<LoggedRoll> {
  return (log) => [...log.filter((old, index) => log.length - index < KEPT_ROLLS || owesSpending(old)), entry];
}

export function settling(ids: readonly string[]): ListChange<LoggedRoll> {
  return (log) => log.map((entry) => (ids.includes(entry.id) ? { ...entry, settled: true } : entry));
}
