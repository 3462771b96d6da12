import { readFlag, saysNone } from '../../text/flags';
import { normalizeName } from '../../text/names';
import { frenchChoiceIn } from '../keys';
import { means, type Schema } from '../schema';
import type { Scalar } from '../yaml/tree';

/** What a sheet may write beyond the plain forms. */
export interface Notation {
  /** The game rolls percentages, so a bonus may end in `%`. */
  readonly percentages?: boolean;
  /** `aucun` stands for nothing. In settings it does not, since leaving a rule out means its default. */
  readonly none?: boolean;
}

const NUMBER = /^([+−–-]?)\s?(\d+|\d{1,3}(?:\s\d{3})+)(?:[.,](\d+))?$/;

/** `1,200` is 1.2 in French and 1200 in English, and `1.200` the reverse. Neither is guessed at. */
export function isAmbiguousNumber(text: string): boolean {
  return /^[+-]?[1-9]\d{0,2}(?:[.,]\d{3})+$/.test(text);
}

export function readNumber(text: string): number | undefined {
  if (/^\d{1,15}$/.test(text)) return Number(text);
  const [, sign, whole, fraction = '0'] = NUMBER.exec(text) ?? [];
  if (whole === undefined || isAmbiguousNumber(text)) return undefined;
  const size = Number(`${whole.replace(/\s/g, '')}.${fraction}`);
  if (!Number.isFinite(size)) return undefined;
  return sign && sign !== '+' ? 0 - size : size;
}

const DOTS = /^(?=.)([●•⬤◉⚫■◼★◆]*)([○◯◦⚪□◻☐☆◇]*)$/u;

/** A rating that is drawn as on a paper sheet, `●●●○○`. */
export function readDots(text: string): { filled: number; empty: number } | undefined {
  const [, filled, empty] = DOTS.exec(text.replace(/\s|\p{Variation_Selector}/gu, '')) ?? [];
  return filled === undefined || empty === undefined ? undefined : { filled: filled.length, empty: empty.length };
}

function readWholeNumber(schema: Schema, text: string, { percentages }: Notation): number | undefined {
  const changesChance = percentages && ['bonus', 'boost', 'penalty'].some((kind) => means(schema, kind));
  const number = readNumber(changesChance ? text.replace(/\s?%$/, '') : text) ?? readDots(text)?.filled;
  // A penalty is written with or without its minus sign, and is taken off either way.
  return number !== undefined && means(schema, 'penalty') ? Math.abs(number) : number;
}

function readAs(schema: Schema, text: string, notation: Notation): unknown {
  for (const branch of schema.anyOf ?? []) {
    const value = readAs(branch, text, notation);
    if (value !== undefined) return value;
  }
  if (schema.anyOf) return undefined;
  if (schema.type === 'integer' || schema.type === 'number') {
    const number = schema.type === 'integer' ? readWholeNumber(schema, text, notation) : readNumber(text);
    return number ?? (notation.none && saysNone(text) && (schema.minimum ?? 0) <= 0 ? 0 : undefined);
  }
  if (schema.type === 'boolean') return readFlag(text);
  return (
    schema.enum?.find((choice) => choice === text) ??
    schema.enum?.find((choice) => normalizeName(String(choice)) === normalizeName(text)) ??
    (schema.enum && frenchChoiceIn(schema, text))
  );
}

/** An argument of a script's step has no schema. It becomes a number only if that number reads back as the same text. */
function readFreely({ plain }: Scalar, text: string): unknown {
  if (!plain) return text;
  if (/^(?:true|false)$/.test(text)) return text === 'true';
  const number = readNumber(text);
  return number !== undefined && (String(number) === text || /\d\s\d/.test(text)) ? number : text;
}

export function textOf({ text }: Scalar): string {
  // Looking for a combining or an invisible mark costs far less than normalizing.
  return (
    /[\p{M}\u00ad\u200b\u2060\ufeff]/u.test(text)
      ? text.replace(/[\u00ad\u200b\u2060\ufeff]/g, '').normalize('NFC')
      : text
  ).trim();
}

export function isAbsent({ text, plain }: Scalar, schema: Schema | undefined): boolean {
  if (text.trim() === '') return true;
  return plain && (text === '~' || text === 'null') && !means(schema, 'name');
}

/** What a value means where `schema` stands. A text that fits nothing stays text, for the validator to refuse. */
export function readScalar(scalar: Scalar, text: string, schema: Schema | undefined, notation: Notation = {}): unknown {
  if (!schema) return readFreely(scalar, text);
  if (text.endsWith('%') && (means(schema, 'percentage') || means(schema, 'share'))) {
    const number = readNumber(text.slice(0, -1).trimEnd());
    return number === undefined ? text : `${number}%`;
  }
  // A detail is only ever shown, so `007`, `+33` and `1,80` keep all that was written.
  if (means(schema, 'text-or-number') && /^\+|^0\d|[.,]\d*0$/.test(text)) return text;
  return readAs(schema, text, notation) ?? text;
}
