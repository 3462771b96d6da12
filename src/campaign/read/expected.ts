import { nearest } from '../../text/names';
import { withSuggestion } from '../../text/suggest';
import { t } from '../../text/translate';
import { headOf, type WrittenValue } from '../fields';
import { brief, changeTo, finding, type Finding } from '../findings';
import { replace } from '../ranges';
import { branchOf, choicesOf, means, type Schema } from '../schema';
import { colonInText } from '../yaml/colons';
import { startsOddly } from '../yaml/slips';
import { isAmbiguousNumber } from './scalars';

function expectedNumber({ type, minimum: min, maximum: max }: Schema, given: unknown): string {
  if (type === 'number')
    return min === undefined || max === undefined ? t('a number') : t('a number from {min} to {max}', { min, max });
  if (min === undefined) return t('a whole number');
  // A bound that is only there to stop nonsense is not worth reading, unless it is the one that was passed.
  const passed = typeof given === 'number' && Math.abs(given) > (max ?? Infinity);
  if (max !== undefined && (max < 100_000 || passed)) return t('a whole number from {min} to {max}', { min, max });
  return min < -100_000 ? t('a whole number') : t('a whole number, {min} or more', { min });
}

function expectedMap({ properties, minProperties: count }: Schema): string {
  if (properties) return t('keys and values ({keys})', { keys: Object.keys(properties).join(', ') });
  return count === undefined
    ? t('names with their values, as “name: value”')
    : t('{count} names or more, each with its value', { count });
}

/** What a schema takes, in words that follow “takes”. */
export function expected(schema: Schema, given?: unknown): string {
  if (means(schema, 'cost')) {
    const other = t('gauges with their amounts, such as “{example}”', { example: '{ life: 20 }' });
    return means(schema, 'percentage')
      ? t('{one}, or {other}', { one: t('a percentage, such as 46 or 46%'), other })
      : other;
  }
  if (means(schema, 'free-score'))
    return t('{one}, or {other}', { one: t('a whole number'), other: t('a percentage, such as 46 or 46%') });
  if (means(schema, 'percentage')) return t('a percentage, such as 46 or 46%');
  if (means(schema, 'gauge')) return t('a whole number such as 20, a fraction such as 14/20, or “max” and “current”');
  if (means(schema, 'formula') || means(schema, 'game-formula')) return t('a number or a formula');
  if (means(schema, 'share')) return t('a whole number of points, or a percentage such as 50%');
  if (schema.anyOf && means(schema, 'amount-formula'))
    return t('{number}, dice such as 2d6, or a formula', {
      number: expected(branchOf(schema, 'scalar') ?? schema, given),
    });
  if (means(schema, 'gauge-changes'))
    return t('gauges with their amounts, such as “{example}”', { example: '{ life: -5 }' });
  if (means(schema, 'trait-changes'))
    return t('traits with their changes, such as “{example}”', { example: '{ Force: 2 }' });
  if (means(schema, 'test')) return t('a test, such as “life < 100”');
  if (means(schema, 'effects')) return t('an effect between braces, the name of a condition, or a list of these');
  if (means(schema, 'worn-armor')) return t('the name of an armor, or “name” and “life”');
  if (schema.anyOf)
    return schema.anyOf
      .map((branch) => expected(branch, given))
      .reduce((one, other) => t('{one}, or {other}', { one, other }));
  const [only, second] = schema.enum ?? [];
  if (typeof only === 'string' && second === undefined) return t('“{key}”', { key: only });
  if (schema.enum) return t('one of {choices}', { choices: schema.enum.join(', ') });
  switch (schema.type) {
    case 'integer':
    case 'number':
      return expectedNumber(schema, given);
    case 'boolean':
      return t('true or false');
    case 'object':
      return expectedMap(schema);
    case 'array':
      if (Array.isArray(given) && given.length > (schema.maxItems ?? Infinity))
        return t('a list of {count} at most', { count: schema.maxItems ?? 0 });
      return schema.minItems ? t('a list of {count} or more', { count: schema.minItems }) : t('a list');
    default:
      return typeof given === 'string' && schema.maxLength
        ? t('a text of {count} characters at most', { count: schema.maxLength })
        : t('a text');
  }
}

/** `- Feu : Glace` is a map to YAML, and a name to whoever typed it. */
function isTextWithColon(text: string, { node, schema, children }: WrittenValue): boolean {
  if (node.type !== 'map' || node.flow || children.length !== 1 || children[0]?.path.at(-1) === 'name') return false;
  return branchOf(schema, 'scalar')?.type === 'string' && /^[^:\n]*\s:\s.*$/.test(text.slice(node.start, node.end));
}

/** Says why the validator refused a field. */
export function invalidValue(text: string, field: WrittenValue, schema: Schema): Finding {
  const { path, range, data } = field;
  if (isTextWithColon(text, field)) return colonInText(text, range, false);
  const mark = text.charAt(range.start);
  if (means(schema, 'description') && '[{'.includes(mark)) return startsOddly(text, range);
  if (path.length === 1 && path[0] === 'format' && typeof data === 'number' && data > 1) {
    return finding(
      'newer-format',
      range,
      t('This campaign is in format {format}, from a newer Paravent. Update Paravent to read it.', { format: data }),
    );
  }
  const name = brief(path.findLast((step) => typeof step === 'string') ?? '');
  const key = typeof path.at(-1) === 'number' ? t('Each entry of “{key}”', { key: name }) : t('“{key}”', { key: name });
  const wanted = expected(schema, data);
  if (field.text === undefined)
    return finding('invalid-value', headOf(field), t('{key} takes {wanted}.', { key, wanted }));
  const value = brief(field.text);
  if (isAmbiguousNumber(value)) {
    const whole = value.replace(/[.,]/g, '');
    const message = t('“{value}” can be read as two different numbers. Write {whole} if that is what you mean.', {
      value,
      whole,
    });
    return finding('invalid-value', range, message, changeTo(whole, replace(range, whole)));
  }
  const suggestion = nearest(value, choicesOf(schema).map(String));
  const advice = means(schema, 'system') ? t('Any other game needs its .game.yaml file in this campaign.') : undefined;
  const message = withSuggestion(t('{key} takes {wanted}, not “{value}”.', { key, wanted, value }), suggestion, advice);
  if (suggestion === undefined) return finding('invalid-value', range, message);
  return finding('invalid-value', range, message, changeTo(suggestion, replace(range, suggestion)));
}
