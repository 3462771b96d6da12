import { t } from '../../text/translate';
import { LIMITS } from '../limits';
import { Refusal } from '../refusal';
import { tidy } from './compile';
import type { Expression, Scope } from './expression';

export type { Scope };

/** Why an expression fails for a character. It names the house rule, if the expression is one. */
export function expressionRefusal({ text, houseRule: rule }: Expression, name: string, cause: string): Refusal {
  const message =
    rule === undefined ? cause : t('The house rule “{rule}” fails for {name}. {cause}', { rule, name, cause });
  return new Refusal(message, { formula: { text, owner: name, houseRule: rule } });
}

/** The value of some of an expression's addends, all of them by default, rounded to the nearest whole number. */
export function evaluate(expression: Expression, scope: Scope, addends = expression.addends): number {
  let sum = 0;
  for (const addend of addends) sum += addend.value(scope);
  const value = Math.round(tidy(sum));
  // Adding 0 turns -0 into 0, which JSON would do on its own and so change a saved fight.
  if (Math.abs(value) <= LIMITS.number) return value + 0;
  const facts = { formula: expression.text, limit: LIMITS.number };
  const cause = Number.isFinite(value)
    ? t('“{formula}” gives a number beyond {limit}.', facts)
    : t('“{formula}” divides by zero.', facts);
  throw expressionRefusal(expression, scope.owner ?? '', cause);
}
