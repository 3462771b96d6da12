import { ExpressionError, type Mend } from '../engine/formula/expression';
import type { Refusal } from '../engine/refusal';
import { describePlainDice, type PlainDice } from '../engine/sheet/plain-dice';
import { t } from '../text/translate';
import { brief, type Code } from './findings';

export interface TitledMend extends Mend {
  readonly title: string;
}

/** What is wrong with an expression, wherever it is written. Offsets are in its text. */
export interface RollFault {
  readonly code: Code;
  readonly message: string;
  /** Absent when the whole expression is at fault. */
  readonly part?: { readonly start: number; readonly end: number };
  readonly mends: readonly TitledMend[];
}

/** Why an expression is refused, if it is. */
export type RollJudge = (text: string) => Refusal | undefined;

const MOST_MENDS_IN_A_ROW = 4;

export function mended(text: string, { start, end, text: replacement }: Mend): string {
  return text.slice(0, start) + replacement + text.slice(end);
}

function titled(mend: Mend, shown: string): TitledMend {
  return { ...mend, title: t('Change to “{name}”', { name: brief(shown) }) };
}

/** The parser stops at the first fault, so a mend may uncover another. That one is mended too, or neither is. */
function soundMend(text: string, refusal: ExpressionError, mend: Mend, judge: RollJudge): TitledMend | [] {
  let after = mended(text, mend);
  let next = judge(after);
  if (!next) return titled(mend, refusal.unknown ? mend.text : after);
  for (let made = 1; made < MOST_MENDS_IN_A_ROW && next instanceof ExpressionError && next.mends[0]; made++) {
    after = mended(after, next.mends[0]);
    next = judge(after);
  }
  return next ? [] : titled({ start: 0, end: text.length, text: after }, after);
}

/** A refusal as a fault. It offers only the mends that `judge` then accepts, and so none without one. */
export function faultOf(text: string, refusal: Refusal, judge?: RollJudge): RollFault {
  const { message } = refusal;
  if (!(refusal instanceof ExpressionError)) return { code: 'bad-expression', message, mends: [] };
  const { start, end, unknown, mends } = refusal;
  return {
    code: unknown ? 'unknown-trait' : 'bad-expression',
    message,
    part: { start, end },
    mends: judge ? mends.flatMap((mend) => soundMend(text, refusal, mend, judge)) : [],
  };
}

export function plainDiceFault(text: string, found: PlainDice | undefined, judge: RollJudge): RollFault | undefined {
  if (!found) return undefined;
  const mends = judge(found.form) ? [] : [titled({ start: 0, end: text.length, text: found.form }, found.form)];
  return { code: 'plain-dice', message: describePlainDice(found), mends };
}
