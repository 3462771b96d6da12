import { InvalidArgumentError } from 'commander';
import { t } from '../text/translate';

/** Reads an option's value as a whole number. */
export function wholeNumber(text: string): number {
  if (/^-?\d+$/.test(text) && Number.isSafeInteger(Number(text))) return Number(text);
  throw new InvalidArgumentError(t('It must be a whole number.'));
}
