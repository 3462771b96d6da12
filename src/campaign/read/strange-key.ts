import type { Path } from '../../engine/game';
import { nearest } from '../../text/names';
import { withSuggestion } from '../../text/suggest';
import { t } from '../../text/translate';
import { brief, changeTo, finding, type Finding } from '../findings';
import { frenchKeyIn } from '../keys';
import { replace, type Range } from '../ranges';
import type { Schema } from '../schema';

export interface StrangeKey {
  readonly finding: Finding;
  /** The key to read it as, if the map does not have that one already. */
  readonly meant?: string;
}

function unknownKeyMessage(
  key: string,
  suggestion: string | undefined,
  known: readonly string[],
  isRule: boolean,
): string {
  const keys = known.join(', ');
  if (isRule)
    return withSuggestion(
      t('This game has no house rule “{key}”.', { key }),
      suggestion,
      t('It has: {keys}.', { keys }),
    );
  const advice = t('Use one of {keys}, or write “x-{key}” to keep it as a note of your own.', { key, keys });
  return withSuggestion(t('“{key}” is not a known key here.', { key }), suggestion, advice);
}

/** What to say about a key that the schema of its map lacks. */
export function strangeKey(
  schema: Schema,
  path: Path,
  typed: string,
  range: Range,
  isTaken: (key: string) => boolean,
): StrangeKey {
  const key = brief(typed);
  const english = frenchKeyIn(schema, typed);
  if (english !== undefined) {
    if (isTaken(english))
      return {
        finding: finding(
          'french-key',
          range,
          t('“{key}” is French for “{english}”, which is already here. Keep only “{english}”.', { key, english }),
        ),
      };
    const message = t('Keys are in English. Write “{english}” in place of “{key}”.', { key, english });
    return {
      meant: english,
      finding: finding('french-key', range, message, changeTo(english, replace(range, english), true)),
    };
  }
  const known = Object.keys(schema.properties ?? {});
  const suggestion = nearest(typed, known);
  const meant = suggestion === undefined || isTaken(suggestion) ? undefined : suggestion;
  const isRule = path[0] === 'house-rules' && path.length === 2;
  const fixes = [meant, /^[\p{L}\p{N} _-]+$/u.test(typed) ? `x-${typed}` : undefined].map((name) =>
    name === undefined ? undefined : changeTo(name, replace(range, name)),
  );
  const message = unknownKeyMessage(key, suggestion, known, isRule);
  return { meant, finding: finding(isRule ? 'unknown-house-rule' : 'unknown-key', range, message, ...fixes) };
}
