import { applyEdits, replace, type TextEdit } from '../../campaign/ranges';
import type { FileEdit, SourceFile } from '../../campaign/source-file';
import { yamlText } from '../../campaign/yaml/quote';
import { groupBy } from '../../text/grouping';
import type { Mention } from '../mentions/mention';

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
