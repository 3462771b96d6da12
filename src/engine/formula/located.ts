import { t } from '../../text/translate';
import type { FailedFormula, Refusal } from '../refusal';

export interface FormulaPlace {
  /** From the campaign's folder. */
  readonly file: string;
  readonly line: number;
}

/** The engine reads no file, so it asks the campaign. */
export interface FormulaLocator {
  /** None when the formula has been rewritten since the fight took it in. */
  placesOf?(formula: FailedFormula): readonly FormulaPlace[];
}

/** A refusal's message and, if a formula is the cause, the file and the line to mend. */
export function locatedReason({ message, formula }: Refusal, locator: FormulaLocator | undefined): string {
  const found = (formula && locator?.placesOf?.(formula)) ?? [];
  const places = found.map(({ file, line }) => t('{file}, line {line}', { file, line: String(line) }));
  return places.length === 0 ? message : `${message} ${t('See {places}.', { places: places.join(' / ') })}`;
}
