import { isData } from '../read/stand-ins';
import { spellText } from '../yaml/quote';

/** Any value as YAML on one line. */
export function spellValue(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(spellValue).join(', ')}]`;
  if (!isData(value)) return typeof value === 'string' ? spellText(value) : String(value);
  const pairs = Object.entries(value).flatMap(([key, item]) =>
    item === undefined ? [] : `${spellText(key)}: ${spellValue(item)}`,
  );
  return pairs.length === 0 ? '{}' : `{ ${pairs.join(', ')} }`;
}
