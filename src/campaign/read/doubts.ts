import { VALUE_KEYS } from '../../engine/effects/effect';
import type { Path } from '../../engine/game';
import { purposeNamed } from '../../engine/sheet/purposes';
import { splitCount } from '../../text/counts';
import { t } from '../../text/translate';
import type { WrittenValue } from '../fields';
import { brief, changeTo, finding, type Finding } from '../findings';
import { lineAround, replace, type Range } from '../ranges';
import { childSchema, holdsTraits, means, type Schema } from '../schema';
import { quoteFix, yamlText } from '../yaml/quote';
import type { Scalar, YamlEntry } from '../yaml/tree';
import { readNumber, readScalar, textOf } from './scalars';
import { isData } from './stand-ins';

// Warnings for YAML that is valid, and is not read as it was meant.

/** Any other text is a reference, a roll or a choice, and gets a finding of its own when it is cut short. */
const FREE_TEXTS = new Set<unknown>([
  'name',
  'description',
  'conditions',
  'modifiers',
  'effect',
  'items',
  'weapons',
  'player',
  'notes',
  'secrets',
]);

function restOfLine(text: string, offset: number): Range {
  return { start: offset, end: offset + text.slice(offset, lineAround(text, offset).end).trimEnd().length };
}

/** A comment that is meant starts with `# `. In a text that nothing else checks, `#Victoire` is a word of it. */
function cutByComment(text: string, { start, end, text: read }: Scalar, isFreeText: boolean): Finding | undefined {
  const cut = isFreeText ? / +#[^\s#]/y : / #\d/y;
  cut.lastIndex = end;
  if (!cut.test(text)) return undefined;
  const range = { start: read === '' ? text.indexOf('#', end) : start, end: restOfLine(text, end).end };
  const message =
    read === ''
      ? t('YAML takes “#” for the start of a comment, and reads nothing here. Put the whole text in quotes.')
      : t('YAML takes “#” for the start of a comment, and reads only “{text}”. Put the whole text in quotes.', {
          text: brief(read),
        });
  // Between brackets, the rest of the line may hold the closing one.
  const fix = /[\]}]/.test(text.slice(end, range.end)) ? undefined : quoteFix(text, range, false);
  return finding('cut-by-comment', range, message, fix);
}

/** YAML takes the first word of `&Co les amis` for an anchor, and that of `!!Attention` for a tag. */
function droppedWord(text: string, { end, marks, shared }: Scalar): Finding | undefined {
  const word = marks?.find((mark) => !shared || !mark.startsWith('&'));
  const start = word === undefined ? -1 : text.lastIndexOf(word, end);
  if (word === undefined || start < 0) return undefined;
  const range = { start, end: Math.max(end, start + word.length) };
  const message = t(
    'YAML does not read “{word}” as part of the text, and leaves it out. Put the whole text in quotes.',
    {
      word: brief(word),
    },
  );
  return finding('dropped-text', range, message, quoteFix(text, range, false));
}

/** What YAML leaves out of a text that has no quotes. */
export function lostText(text: string, scalar: Scalar, path: Path): Finding | undefined {
  // Most texts end their line, and have no anchor or tag.
  if (!scalar.plain || (text[scalar.end] !== ' ' && !scalar.marks)) return undefined;
  const isFreeText = FREE_TEXTS.has(path.findLast((step) => typeof step === 'string'));
  return cutByComment(text, scalar, isFreeText) ?? (isFreeText ? droppedWord(text, scalar) : undefined);
}

/** A spreadsheet shows 65% and saves 0.65. */
export function chanceAsFraction(scalar: Scalar, value: number): Finding | undefined {
  if (value <= 0 || value >= 1) return undefined;
  const [meant, literal] = [`${Number((value * 100).toFixed(6))}%`, `${value}%`];
  const message = t('“{value}” is read as {literal}. Write {meant} if that is what you mean, or else {literal}.', {
    value: brief(scalar.text),
    literal,
    meant,
  });
  const fixes = [meant, literal].map((written) => changeTo(written, replace(scalar, written)));
  return finding('doubtful-value', scalar, message, ...fixes);
}

/** A game of percentages reads `10%` as 10 points of chance. Damage, soak and gauges are no chances. */
export function percentAsPoints(field: WrittenValue, siblings: readonly WrittenValue[]): Finding | undefined {
  const { path, text = '', range } = field;
  const points = text.replace(/\s?%$/, '');
  if (points === text || readNumber(points) === undefined) return undefined;
  const purpose = purposeNamed(siblings.find((other) => other.path.at(-1) === 'to')?.text ?? '');
  const isOnDamage = VALUE_KEYS.includes(String(path.at(-1))) && (purpose === 'damage' || purpose === 'soak');
  if (!isOnDamage && path.at(-2) !== 'each-turn') return undefined;
  const message = t('This counts as {points} points, and not as a share of anything. Write the points that you mean.', {
    points: brief(points),
  });
  return finding('doubtful-value', range, message);
}

/** `{ name: Bandage x2 }` is one item. A number before a unit, as in `10 m de corde`, is no count. */
export function countInName({ schema, path, data, range }: WrittenValue): Finding | undefined {
  const name =
    path[0] === 'items' && childSchema(schema, 'count') && isData(data) && !('count' in data) ? data.name : undefined;
  const counted = typeof name === 'string' ? splitCount(name) : undefined;
  if (!counted || counted.count === 1 || /^\p{L}{1,2}\s/u.test(counted.name)) return undefined;
  const message = t('This counts as one item. For several, write “{form}”.', {
    form: brief(`name: ${yamlText(counted.name)}, count: ${counted.count}`),
  });
  return finding('doubtful-value', range, message);
}

function looksLikeEntry({ value }: YamlEntry, map: Schema | undefined): boolean {
  if (!value || value.type === 'alias' || value.shared) return false;
  if (means(map, 'sides')) return value.type === 'list';
  if (value.type !== 'scalar') return false;
  if (means(map, 'rolls')) return /\+|\dd\d|\s(?:vs|contre)\s\d/i.test(value.text);
  const read = holdsTraits(map) ? readScalar(value, textOf(value), map?.additionalProperties || undefined) : '';
  return typeof read === 'number' || /^[\d.]+%$/.test(String(read));
}

/** Keys that start with `x-` are the user's own notes, which a skill called `x-ray` is not. */
export function entryTakenForNote(entry: YamlEntry, map: Schema | undefined): Finding | undefined {
  if (!looksLikeEntry(entry, map)) return undefined;
  const { key } = entry;
  const name = `X${textOf(key).slice(1)}`;
  const message = t(
    'A key that starts with “x-” is a note of your own, so “{key}” is not read. To have it count, write “{name}”.',
    { key: brief(key.text), name: brief(name) },
  );
  const initial = key.plain ? key.start : key.start + 1;
  return finding(
    'dropped-text',
    key,
    message,
    changeTo(brief(name), replace({ start: initial, end: initial + 1 }, 'X')),
  );
}
