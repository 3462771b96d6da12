import { isData } from '../read/stand-ins';
import { yamlText } from '../yaml/quote';

/** Any value as YAML on one line. */
export function yamlValue(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(yamlValue).join(', ')}]`;
  if (!isData(value)) return typeof value === 'string' ? yamlText(value) : String(value);
  const pairs = Object.entries(value).flatMap(([key, item]) =>
    item === undefined ? [] : `${yamlText(key)}: ${yamlValue(item)}`,
  );
  return pairs.length === 0 ? '{}' : `{ ${pairs.join(', ')} }`;
}
