import { applyEdits, replace, type TextEdit } from '../../campaign/ranges';
import type { FileEdit, SourceFile } from '../../campaign/source-file';
import { yamlText } from '../../campaign/yaml/quote';
import type { Mention } from '../mentions/mention';

function groupBy<Key>(mentions: readonly Mention[], keyOf: (found: Mention) => Key): Map<Key, Mention[]> {
  const groups = new Map<Key, Mention[]>();
  for (const found of mentions) {
    const group = groups.get(keyOf(found));
    if (group) group.push(found);
    else groups.set(keyOf(found), [found]);
  }
  return groups;
}

/** Only the name changes, unless YAML would misread it there: then its whole value goes between quotes. */
function editsIn(file: SourceFile, mentions: readonly Mention[], name: string): TextEdit[] {
  return [...groupBy(mentions, ({ holder }) => holder.range.start)].flatMap(([start, held]) => {
    const opening = file.text.charAt(start);
    const fits =
      opening === "'" ? !name.includes("'") : opening === '"' ? !/["\\]/.test(name) : yamlText(name) === name;
    const holder = held[0]?.holder;
    if (fits || file.kind === 'notes' || !holder) return held.map(({ range }) => replace(range, name));
    const parts = held.map(({ part }) => replace(part, name));
    return [replace(holder.range, JSON.stringify(applyEdits(holder.text, parts)))];
  });
}

/** The edits that write `name` at each of these places. */
export function renaming(mentions: readonly Mention[], name: string): FileEdit[] {
  return Array.from(
    groupBy(mentions, ({ file }) => file),
    ([file, held]) => ({ file, edits: editsIn(file, held, name) }),
  );
}
