import { describeBreakdown, describeResult } from '../../engine/dice/breakdown';
import { oppose } from '../../engine/dice/roll';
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
}

function lineOf({ character, label, roll, defaults, spent }: MadeRoll): RollLine {
  const result = describeResult(roll);
  const subject = character === undefined ? label : `${character}, ${label}`;
  return {
    text: t('{label}: {result}', { label: subject, result }),
    subject,
    result,
    breakdown: describeBreakdown(roll),
    defaults,
    spent: spent.map(({ label, points }) => `${translate(label)} −${points}`).join(', '),
  };
}

function verdictOf(first: MadeRoll, second: MadeRoll): string {
  const { winner, margin } = oppose(first.roll, second.roll);
  if (winner === null) return t('Nobody wins.');
  const { character, label } = { first, second }[winner];
  return t('{name} wins by {margin}.', { name: character ?? label, margin });
}

/** `verdict` is that of an opposed check. */
export function describeLogged({ rolls }: LoggedRoll): { lines: RollLine[]; verdict?: string } {
  const [first, second] = rolls;
  return { lines: rolls.map(lineOf), ...(first && second && { verdict: verdictOf(first, second) }) };
}
