import { CODES } from '../../campaign/findings';
import { keyIn } from '../../campaign/keys';
import { keyNames } from '../../campaign/offered-names';
import { branchOf, childSchema, means, type Schema } from '../../campaign/schema';
import { insideQuotes, yamlText } from '../../campaign/yaml/quote';
import type { Path } from '../../engine/game';
import { normalizeName } from '../../text/names';
import { t } from '../../text/translate';
import { describeSchema } from '../describe';
import { keysAt, type Cursor } from './cursor';
import { explained, writingAt } from './names';
import { stepKeys } from './script';
import { choices, type Suggestion } from './suggestion';

function schemaKeys({ campaign, others }: Cursor, path: Path, map: Schema): Suggestion[] {
  const inherits = path.length === 0 && keysAt(others, path).includes('extends');
  const isRequired = (key: string): boolean =>
    (map.required?.includes(key) ?? false) &&
    (key === 'system' ? campaign.settings.system === undefined : key === 'name' || !inherits);
  return Object.entries(map.properties ?? {})
    .sort(([one], [other]) => Number(isRequired(other)) - Number(isRequired(one)))
    .map(([label, schema]) => ({
      label,
      kind: 'key',
      detail: isRequired(label) ? t('required') : undefined,
      about: () => describeSchema(schema, path),
    }));
}

function keysFor(cursor: Cursor, path: Path, map: Schema): Suggestion[] {
  const { campaign, rules } = cursor;
  if (path.join() === 'severity') return choices(Object.keys(CODES));
  const declared = schemaKeys(cursor, path, map);
  const names = rules && keyNames(writingAt(cursor, rules), path, map);
  if (names) return [...declared, ...explained(campaign, names)];
  if (!rules || !means(map, 'step')) return declared;
  return stepKeys(cursor, rules, path).map(
    (label) => declared.find((key) => key.label === label) ?? { label, kind: 'key' },
  );
}

/** A map or a list starts on the next line, two columns further in than its key. */
function opening(schema: Schema | undefined, flow: boolean, indent: string): string {
  if (flow || !schema || branchOf(schema, 'scalar')) return ': ';
  return `:\n${indent}  ${branchOf(schema, 'list') ? '- ' : ''}`;
}

/** The keys that the map at `path` lacks. `indent` leads from the start of the line's text to the key. */
export function keySuggestions(cursor: Cursor, path: Path, schema: Schema | undefined, indent: string): Suggestion[] {
  const map = branchOf(schema, 'map');
  if (!map) return [];
  const { colon, flow, quote } = cursor.piece;
  const written = new Set(keysAt(cursor.others, path).map((key) => normalizeName(keyIn(map, key) ?? key)));
  return keysFor(cursor, path, map)
    .filter(({ label }) => !written.has(normalizeName(label)))
    .map((key) => {
      if (quote) return { ...key, text: insideQuotes(key.label, quote) };
      if (colon || cursor.hasBody) return { ...key, text: yamlText(key.label) + (colon ? '' : ':') };
      return {
        ...key,
        text: yamlText(key.label) + opening(childSchema(map, key.label), flow, indent),
        continues: true,
      };
    });
}
