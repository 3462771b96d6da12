import type { Check } from '../dice/check';
import { parseExpression } from '../formula/parse';
import { meanOf } from '../odds/odds';
import { planFreeDice } from './plan';
import { signed } from './values';

/** A number of points, or the dice that give it each time, such as `1d6-1`. */
export type Amount = number | string;

/** Throws a `Refusal` for dice that cannot be rolled. */
export function amountCheck(dice: string): Check {
  return planFreeDice(parseExpression(dice));
}

/** What a tactic counts on. */
export function usualAmount(amount: Amount): number {
  return typeof amount === 'number' ? amount : Math.round(meanOf(amountCheck(amount)));
}

export function signedAmount(amount: Amount): string {
  return typeof amount === 'number' ? signed(amount) : amount.replace(/^(?![+−–-])/, '+');
}
