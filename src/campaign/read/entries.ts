import { t } from '../../text/translate';
import { finding, type Finding } from '../findings';
import { GLUED, missingSpace } from '../yaml/slips';
import { valueOf, type YamlEntry, type Scalar, type YamlMap } from '../yaml/tree';

export interface MapEntry extends YamlEntry {
  /** It comes from another map, through `<<`. */
  readonly merged?: boolean;
}

/** Between braces, YAML cuts `Tir: 46,5 %` at its comma, and takes `5 %` for a key. */
function joinDecimal(previous: YamlEntry | undefined, { key }: YamlEntry): YamlEntry | undefined {
  const value = previous?.value;
  if (!previous || value?.type !== 'scalar' || value.end + 1 !== key.start) return undefined;
  if (!/\d$/.test(value.text) || !/^\d+\s?%?$/.test(key.text)) return undefined;
  return { key: previous.key, value: { ...value, text: `${value.text},${key.text}`, end: key.end } };
}

function splitGlued(key: Scalar): YamlEntry {
  const colon = key.text.indexOf(':');
  return {
    key: { ...key, text: key.text.slice(0, colon), end: key.start + colon },
    value: { ...key, text: key.text.slice(colon + 1), start: key.start + colon + 1 },
  };
}

/** A map's entries as the user meant them, with those of its merge keys in their place. */
export function entriesOf(map: YamlMap, findings: Finding[]): readonly MapEntry[] {
  if (map.entries.every(({ key, value }) => value && key.text !== '<<')) return map.entries;
  const entries: MapEntry[] = [];
  for (const entry of map.entries) {
    const { key, value } = entry;
    const joined = value ? undefined : joinDecimal(entries.at(-1), entry);
    if (joined) entries.splice(-1, 1, joined);
    else if (!value && key.plain && GLUED.test(key.text)) {
      findings.push(missingSpace(key.text, key.start));
      entries.push(splitGlued(key));
    } else if (value && key.plain && key.text === '<<') {
      for (const source of value.type === 'list' ? value.items : [value]) {
        const other = valueOf(source);
        if (other.type === 'map')
          for (const taken of entriesOf(other, findings)) entries.push({ ...taken, merged: true });
        else if (other.type !== 'unreadable')
          findings.push(
            finding('syntax', source, t('“<<” takes in the keys of another map. Give it an alias, such as *base.')),
          );
      }
    } else entries.push(entry);
  }
  return entries;
}
