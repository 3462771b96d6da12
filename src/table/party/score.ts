import { fieldAt } from '../../campaign/fields';
import type { TextEdit } from '../../campaign/ranges';
import { readDots } from '../../campaign/read/scalars';
import { isData } from '../../campaign/read/stand-ins';
import { branchesOf, schemaAt } from '../../campaign/schema';
import { fieldsOf } from '../../campaign/sheet';
import { Refusal } from '../../engine/refusal';
import type { Rating } from '../../engine/sheet/experience';
import { t } from '../../text/translate';
import type { Write } from '../apply/write';
import type { Subject } from '../upkeep/subject';

type Score = Pick<Rating, 'name' | 'score' | 'path'>;

function highest({ sheet }: Subject, { path }: Score): number {
  const schema = schemaAt(fieldsOf(sheet).schema, path);
  return Math.min(...(schema ? branchesOf(schema) : []).map(({ maximum = Infinity }) => maximum));
}

/** A percentage keeps its sign. One that is new or inherited takes it if the others of its list have it. */
function takesPercent({ character, sheet }: Subject, { path }: Score): boolean {
  const own = fieldAt(fieldsOf(sheet), path)?.data;
  const inherited: unknown = Reflect.get(character.sheet, path[0] ?? '');
  const models = own === undefined && isData(inherited) ? Object.values(inherited) : [own ?? inherited];
  return models.some((model) => typeof model === 'string' && model.endsWith('%'));
}

/** Moves a number of a sheet, which then has its own even if it inherited it. Of a gauge, the maximum moves. */
export function scoreWrite(subject: Subject, rating: Score, points: number): Write {
  const { name, score, path } = rating;
  // A percentage may have decimals, which a plain sum would blur.
  const to = Number((score + points).toFixed(6));
  const max = highest(subject, rating);
  if (to > max) throw new Refusal(t('{gauge} cannot go above {max}.', { gauge: name, max }));
  const isGauge = isData(fieldAt(fieldsOf(subject.sheet), path)?.data);
  return {
    summary: `${name} ${score} → ${to}`,
    values: [{ path: isGauge ? [...path, 'max'] : path, value: takesPercent(subject, rating) ? `${to}%` : to }],
  };
}

/** `●●●○○` with `score` dots filled. The row grows when it is full. */
function withDots(written: string, filled: number, score: number): string {
  const dots = written.match(/\S\p{Variation_Selector}?/gu) ?? [];
  const full = filled > 0 ? dots[0] : '●';
  const row = Array.from({ length: Math.max(score, dots.length) }, (_, index) => (index < score ? full : dots[index]));
  return row.join(written.includes(' ') ? ' ' : '');
}

/** Makes the edit that gives a score its new number keep the dots, or the spaced sign and quotes, that it had. */
export function inSameNotation({ sheet }: Subject, { values: [change] }: Write, edit: TextEdit): TextEdit {
  const field = change && fieldAt(fieldsOf(sheet), change.path);
  if (field?.text === undefined || field.range.start !== edit.range.start) return edit;
  const source = sheet.file.text.slice(field.range.start, field.range.end);
  const dots = readDots(field.text);
  const text = edit.text.replace(/^(["']?)([\d.]+)%?\1/, (plain, _quote, score: string) => {
    if (dots) return source.replace(/[^"']+/, (written) => withDots(written, dots.filled, Number(score)));
    return source.includes('%') ? source.replace(/[\d.,]+/, score) : plain;
  });
  return { ...edit, text };
}
