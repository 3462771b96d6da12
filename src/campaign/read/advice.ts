import { t } from '../../text/translate';
import type { WrittenValue } from '../fields';
import { brief, changeTo, finding, type Finding } from '../findings';
import { keyIn } from '../keys';
import { replace } from '../ranges';
import { branchOf, childSchema, holdsTraits, means, schemaAt, type Schema } from '../schema';
import { yamlValue } from '../yaml-edits';
import type { YamlEntry, YamlMap } from '../yaml/tree';
import { unitsOf } from './shorthand';

// Ways of writing that have two readings, or another form here. Each message gives the form to write.

const TWO_NUMBERS = /^\+?(\d+)\s?[/([+]\s?\+?(\d+)[)\]]?$/;

function twoNumbers(sheet: Schema | undefined, { path, schema, text = '' }: WrittenValue): string | undefined {
  const [, first, second] = TWO_NUMBERS.exec(text)?.map(Number) ?? [];
  if (first === undefined || second === undefined || !schema) return undefined;
  const [key, value] = [brief(String(path.at(-1))), brief(text)];
  if (path[0] === 'attributes' && childSchema(sheet, 'epic'))
    return t('“{value}” can be read in two ways. If {second} is the Epic dots, write “{plain}” here and “{epic}”.', {
      value,
      second,
      plain: `${key}: ${first}`,
      epic: `epic: ${yamlValue({ [key]: second })}`,
    });
  if (path.length === 1 && childSchema(sheet, `${key}-points`))
    return t(
      '“{value}” can be read in two ways. If {second} is the points left, write “{plain}” here and “{points}”.',
      {
        value,
        second,
        plain: `${key}: ${first}`,
        points: `${key}-points: { current: ${second} }`,
      },
    );
  const [one, other] = unitsOf(schema);
  if (one === undefined || other === undefined) return undefined;
  return t('“{value}” does not say which number is which. Write “{form}”, or the other way round.', {
    value,
    form: yamlValue({ [one]: first, [other]: second }),
  });
}

/** Numbers with letters, which `shorthand.ts` could not read. */
function amounts(sheet: Schema | undefined, { path, schema, text }: WrittenValue): string | undefined {
  if (!schema || text === undefined || !/\d\s?\p{L}/u.test(text)) return undefined;
  const types = path.at(-1) === 'damage' ? schemaAt(sheet, [...path.slice(0, -1), 'type'])?.enum : undefined;
  if (types)
    return t(
      'Write the damage as a number, or as in “+5L” with the initial of its type: {types}. It must agree with “type”.',
      {
        types: types.join(', '),
      },
    );
  const units = unitsOf(schema);
  if (units.length === 0) return undefined;
  return t('Write each amount once, as a number and an initial. Those here are: {units}.', { units: units.join(', ') });
}

function nestedTrait(sheet: Schema | undefined, { path, children: [first] }: WrittenValue): string | undefined {
  if (!first?.key || first.text === undefined || !holdsTraits(schemaAt(sheet, path.slice(0, -1)))) return undefined;
  return t('A trait takes one number. Give each of its fields a line of its own, as in “{example}”.', {
    example: brief(`${String(path.at(-1))} (${String(first.path.at(-1))}): ${first.text}`),
  });
}

/** What to write in the place of a value that the schema refuses, when there is more to say than its type. */
export function formToWrite(root: WrittenValue, field: WrittenValue): Finding | undefined {
  const message = twoNumbers(root.schema, field) ?? amounts(root.schema, field) ?? nestedTrait(root.schema, field);
  if (message === undefined) return undefined;
  return finding('invalid-value', field.text === undefined ? (field.key ?? field.range) : field.range, message);
}

function copiesIn({ key, value }: YamlEntry, entrant: Schema): { character: string; count: number } | undefined {
  if (value?.type !== 'scalar' || keyIn(entrant, key.text)) return undefined;
  const [count, character] = /^\d+$/.test(key.text) ? [key.text, value.text] : [value.text, key.text];
  return /^[1-9]\d?$/.test(count) && character !== '' ? { character, count: Number(count) } : undefined;
}

/** `3: Loup` or `Loup: 3`, for a line of an encounter's side. */
export function copiesAsMap(map: YamlMap, line: Schema | undefined): Finding | undefined {
  const entrant = branchOf(line, 'map');
  const copies = entrant ? map.entries.flatMap((entry) => copiesIn(entry, entrant) ?? []) : [];
  const [first] = copies;
  if (!first || copies.length < map.entries.length) return undefined;
  const form = yamlValue(first);
  const message = t('For several of one character, write “{short}” or “{form}”, on a line of the list.', {
    short: brief(`${first.character} x${first.count}`),
    form: brief(form),
  });
  return finding('invalid-value', map, message, copies.length === 1 ? changeTo(form, replace(map, form)) : undefined);
}

/** `Gelé: { turns: 3 }`, where a list of effects with their `name` goes. */
export function nameAsKey(map: YamlMap, item: Schema | undefined): Finding | undefined {
  const effect = means(item, 'named-effect') ? branchOf(item, 'map') : undefined;
  const [first] = map.entries;
  const isNamed = ({ key, value }: YamlEntry): boolean => value?.type === 'map' && !(effect && keyIn(effect, key.text));
  if (!effect || !first || first.key.text === '<<' || !map.entries.every(isNamed)) return undefined;
  const message = t('This is a list, and each entry has a “name”. Write “{form}”.', {
    form: `- { name: ${brief(first.key.text)}, … }`,
  });
  return finding('invalid-value', first.key, message);
}
