import { firstFew } from '../../engine/first-few';
import type { Path } from '../../engine/game';
import { nearest } from '../../text/names';
import { withSuggestion } from '../../text/suggest';
import { t } from '../../text/translate';
import { brief, changeTo, finding, type Finding, type Fix } from '../findings';
import { frenchKeyIn, synonymIn } from '../keys';
import { replace } from '../ranges';
import type { Schema } from '../schema';
import type { Scalar, YamlEntry } from '../yaml/tree';
import { textOf } from './scalars';

export interface StrangeKey {
  readonly entry: YamlEntry;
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

function asNote(key: Scalar): Fix | undefined {
  const typed = textOf(key);
  return /^[\p{L}\p{N} _-]+$/u.test(typed) ? changeTo(`x-${typed}`, replace(key, `x-${typed}`)) : undefined;
}

function frenchKey(entry: YamlEntry, english: string, isTaken: boolean, hasRival: boolean): StrangeKey {
  const words = { key: brief(textOf(entry.key)), english };
  if (isTaken) {
    const message = t(
      '“{key}” is French for “{english}”, which is already here. Keep one, or write “x-{key}” to keep this as a note of your own.',
      words,
    );
    return { entry, finding: finding('french-key', entry.key, message, asNote(entry.key)) };
  }
  const message = t('Keys are in English. Write “{english}” in place of “{key}”.', words);
  const fix = changeTo(english, replace(entry.key, english), !hasRival);
  return { entry, meant: english, finding: finding('french-key', entry.key, message, fix) };
}

function unknownKey(entry: YamlEntry, schema: Schema, path: Path, taken: ReadonlySet<string>): StrangeKey {
  const typed = textOf(entry.key);
  const known = Object.keys(schema.properties ?? {});
  const synonym = synonymIn(schema, typed);
  // Beside a name, “Titre” is not another word for it.
  const suggestion = synonym !== undefined && !taken.has(synonym) ? synonym : nearest(typed, known);
  const meant = suggestion === undefined || taken.has(suggestion) ? undefined : suggestion;
  const isRule = path[0] === 'house-rules' && path.length === 2;
  const fix = meant === undefined ? undefined : changeTo(meant, replace(entry.key, meant));
  const message = unknownKeyMessage(brief(typed), suggestion, known, isRule);
  const code = isRule ? 'unknown-house-rule' : 'unknown-key';
  const note = meant !== undefined && schema.required?.includes(meant) ? undefined : asNote(entry.key);
  return { entry, meant, finding: finding(code, entry.key, message, fix, note) };
}

/** What to say about the keys that a map's schema lacks. `taken` holds those that it has, and grows as they are placed. */
export function strangeKeys(
  schema: Schema,
  path: Path,
  entries: readonly YamlEntry[],
  taken: Set<string>,
): StrangeKey[] {
  const translated = entries.map((entry) => ({ entry, english: frenchKeyIn(schema, textOf(entry.key)) }));
  // A translation comes before a guess. Of two words for one key, only a person can say which is the right one.
  translated.sort((one, other) => Number(one.english === undefined) - Number(other.english === undefined));
  return firstFew(translated, ({ entry, english }) => {
    const hasRival = (): boolean => translated.some((other) => other.english === english && other.entry !== entry);
    const isTaken = english !== undefined && taken.has(english);
    const strange =
      english === undefined
        ? unknownKey(entry, schema, path, taken)
        : frenchKey(entry, english, isTaken, !isTaken && hasRival());
    if (strange.meant !== undefined) taken.add(strange.meant);
    return [strange];
  });
}
