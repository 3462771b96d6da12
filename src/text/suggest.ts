import { t } from './translate';

/** Ends a message with the name that was probably meant or, when none is near, with `advice`. */
export function withSuggestion(problem: string, suggestion: string | undefined, advice?: string): string {
  const next = suggestion === undefined ? advice : t('Did you mean “{suggestion}”?', { suggestion });
  return next === undefined ? problem : `${problem} ${next}`;
}
