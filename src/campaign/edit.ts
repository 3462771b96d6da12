import type { Path } from '../engine/game';
import { Refusal } from '../engine/refusal';
import { t } from '../text/translate';
import { changeEdit, withValue } from './edit/change';
import { canEncode } from './encoding';
import { fieldAt } from './fields';
import { baseName } from './paths';
import { applyEdits, inOrder, offsetsBefore, type TextEdit } from './ranges';
import type { Sheet } from './sheet';
import { SourceFile } from './source-file';

export interface ValueChange {
  readonly sheet: Sheet;
  readonly path: Path;
  /** `undefined` removes the key or the item. */
  readonly value: unknown;
}

function canonical(data: unknown): string {
  return JSON.stringify(data, (_key, value: unknown) => {
    if (typeof value !== 'object' || value === null) return value;
    // An emptied list or map may be left in the text or go with its key: both mean the same.
    const pairs = Object.entries(value).filter(([, item]) => !['[]', '{}'].includes(canonical(item)));
    return Array.isArray(value) ? value : Object.fromEntries(pairs.sort(([one], [other]) => (one < other ? -1 : 1)));
  });
}

/** Adds an edit of the edited text to `edits`, as an edit of the text before them. */
function compose(before: string, edits: readonly TextEdit[], next: TextEdit): TextEdit[] {
  const origin = offsetsBefore(edits);
  const [from, to] = [origin(next.range.start), origin(next.range.end)];
  const touched = edits.filter(({ range }) => range.start <= to && from <= range.end);
  const start = Math.min(from, ...touched.map(({ range }) => range.start));
  const end = Math.max(to, ...touched.map(({ range }) => range.end));
  const others = edits.filter((edit) => !touched.includes(edit));
  const growth = (list: readonly TextEdit[]): number =>
    list.reduce((sum, { range, text }) => sum + text.length - range.end + range.start, 0);
  const shift = growth(others.filter(({ range }) => range.start < start));
  const after = applyEdits(applyEdits(before, edits), [next]);
  return inOrder([
    ...others,
    { range: { start, end }, text: after.slice(start + shift, end + shift + growth([...touched, next])) },
  ]);
}

/**
 * The edits that make these changes and leave every other character of the file alone. Each is proved by reading the
 * result again. Throws a `Refusal` when anything else would change with it, as through an anchor that others use.
 */
export function setValues(file: SourceFile, changes: readonly ValueChange[]): TextEdit[] {
  const name = baseName(file.path);
  let current = file;
  let edits: TextEdit[] = [];
  for (const { sheet, path, value } of changes) {
    const roots = current.fields();
    const root = roots[sheet.index];
    if (!root || sheet.damage) throw new Refusal(t('{file} has errors. Mend them first.', { file: name }));
    if (canonical([fieldAt(root, path)?.data]) === canonical([value])) continue;
    const edit = changeEdit(current.text, root, path, value);
    const text = applyEdits(current.text, [edit]);
    if (!canEncode(edit.text, file.encoding))
      throw new Refusal(
        t('{file} is saved in an encoding that cannot hold “{text}”. Save it as UTF-8 first.', {
          file: name,
          text: edit.text.trim(),
        }),
      );
    current = new SourceFile(file.path, file.kind, { text, encoding: file.encoding }, file.defaultSystem);
    const wanted = roots.map((other) => (other === root ? withValue(root.data, path, value) : other.data));
    if (current.sheets[sheet.index]?.damage)
      throw new Refusal(
        t('“{key}” in {file} cannot take this value. Change it by hand.', { key: path.join('.'), file: name }),
      );
    if (canonical(wanted) !== canonical(current.fields().map(({ data }) => data))) {
      const message = t(
        '“{key}” in {file} cannot be changed alone: something else uses it through a YAML anchor. Change it by hand.',
        { key: path.join('.'), file: name },
      );
      throw new Refusal(message);
    }
    edits = compose(file.text, edits, edit);
  }
  return edits;
}
