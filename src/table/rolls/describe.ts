import { describeBreakdown, describeResult } from '../../engine/dice/breakdown';
import { oppose, type Opposition } from '../../engine/dice/roll';
import { describePlainDice } from '../../engine/sheet/plain-dice';
import { translate, t } from '../../text/translate';
import type { LoggedRoll, MadeRoll } from './logged-roll';

export interface RollLine {
  /** `subject`, which is who rolled what, and then `result`. */
  readonly text: string;
  readonly subject: string;
  readonly result: string;
  /** Each die and each term. */
  readonly breakdown: string;
  readonly defaults: readonly string[];
  /** What it spent, such as `Cosmos −30`. Empty when that is nothing. */
  readonly spent: string;
  readonly warning?: string;
}

export function describeRoll(made: MadeRoll): RollLine {
  const { character, roll, defaults, spent, plainDice } = made;
  const label = made.isReroll ? t('{label} (rerolled)', { label: made.label }) : made.label;
  const result = made.row === undefined ? describeResult(roll) : `${describeResult(roll)} → ${made.row}`;
  const subject = character === undefined ? label : `${character}, ${label}`;
  return {
    text: t('{label}: {result}', { label: subject, result }),
    subject,
    result,
    breakdown: describeBreakdown(roll),
    defaults,
    spent: spent.map(({ label, points, adds }) => `${translate(label)} ${adds ? '+' : '−'}${points}`).join(', '),
    ...(plainDice && { warning: describePlainDice(plainDice) }),
  };
}

/** Who won an opposed check. */
export function describeOpposition([first, second]: readonly MadeRoll[], { winner, margin }: Opposition): string {
  const roll = winner && { first, second }[winner];
  if (!roll) return t('Nobody wins.');
  const name = roll.character ?? roll.label;
  // Named outcomes win with no margin.
  return margin === 0 && roll.roll.outcome !== undefined
    ? t('{name} wins.', { name })
    : t('{name} wins by {margin}.', { name, margin });
}

/** An entry that may have lost the margins by which its opposed check was decided. */
export type ToldRoll = LoggedRoll & { readonly opposition?: Opposition };

/** `verdict` is that of an opposed check. */
export function describeLogged({ rolls, opposition }: ToldRoll): { lines: RollLine[]; verdict?: string } {
  const [first, second] = rolls;
  const verdict = first && second && describeOpposition(rolls, opposition ?? oppose(first.roll, second.roll));
  return { lines: rolls.map(describeRoll), verdict };
}
