import { covers, type RandomTable } from '../../campaign/read/tables';
import type { Dice } from '../../engine/dice/dice';
import { rollCheck } from '../../engine/dice/roll';
import { parseExpression } from '../../engine/formula/parse';
import { unlessRefused } from '../../engine/refusal';
import { planFreeDice } from '../../engine/sheet/own-dice';
import { t } from '../../text/translate';
import type { MadeRoll } from './logged-roll';

/** A roll between backticks, or dice in the text, such as `2d6`, `1d4+1` or `3d6 × 10`. */
const ROLL =
  /`\s*roll\s*:([^`]*)`|`?(?<![\p{L}\p{N}])(\d*d(?:\d+|%)(?:[!\p{L}\p{N}]*)(?:\s*[-+*×]\s*\d+(?:d\d+)?)*)`?/giu;

/** Each roll keeps its notation beside its result, since a cell may only mention dice, as a weapon's damage. */
function withRolls(cell: string, dice: Dice): string {
  return cell.replace(ROLL, (whole, marked: string | undefined, bare: string) => {
    const text = (marked ?? bare).trim();
    const check = unlessRefused(() => planFreeDice(parseExpression(text)));
    return check ? `${rollCheck(check, dice).total} (${text})` : whole;
  });
}

/** Of rows that overlap, the first is taken. */
export function rollTable({ title, check, rows }: RandomTable, dice: Dice): MadeRoll {
  const roll = rollCheck(check, dice);
  const cells = rows.find((row) => covers(row, roll.total))?.cells.filter((cell) => cell !== '');
  const row = cells?.map((cell) => withRolls(cell.replaceAll('**', ''), dice)).join(' · ');
  return { label: title, roll, row: row ?? t('no row takes this total'), defaults: [], spent: [] };
}
