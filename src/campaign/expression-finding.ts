import { ExpressionError } from '../engine/formula/expression';
import type { Refusal } from '../engine/refusal';
import { rangeInValue, type WrittenValue } from './fields';
import { changeTo, finding, type Finding } from './findings';
import { replace } from './ranges';

/** The finding for a refused expression. It underlines only the word at fault, when the refusal says which. */
export function expressionFinding(
  text: string,
  value: Pick<WrittenValue, 'range' | 'text'>,
  refusal: Refusal,
): Finding {
  if (!(refusal instanceof ExpressionError)) return finding('bad-expression', value.range, refusal.message);
  const range = rangeInValue(text, value, refusal.start, refusal.end);
  const suggestion = refusal.unknown?.suggestion;
  const fix = suggestion === undefined ? undefined : changeTo(suggestion, replace(range, suggestion));
  return finding(refusal.unknown ? 'unknown-trait' : 'bad-expression', range, refusal.message, fix);
}
