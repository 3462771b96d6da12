// Changes to one line of an encounter's side, which leave every sheet and every other line as they are.
import type { Path } from '../engine/game';
import type { Encounter } from './campaign';
import { editedFile, setValues, withValue } from './edit';
import { fieldAt, type WrittenValue } from './fields';
import { applyEdits, insert, lineBreakOf } from './ranges';
import { isData, valueAt, type Data } from './read/stand-ins';
import { fieldsOf, type Sheet } from './sheet';
import type { SourceFile } from './source-file';
import { yamlValue } from './yaml-edits';
import { marginAt } from './yaml/spell';

/** A new value for one entrant. */
export interface LineChange {
  /** Its index among the encounter's. */
  readonly entrant: number;
  /** The way to the value on its sheet. Without it, the value is the number of copies. */
  readonly path?: Path;
  readonly value: number | string;
}

export interface ChangedLine {
  /** The encounter's file as the change leaves it. */
  readonly file: SourceFile;
  /** What now stands in the line's place: one line, or one for each member of a group. */
  readonly lines: readonly unknown[];
}

function setValue(sheet: Sheet, path: Path, value: unknown): Sheet {
  const { file, index } = sheet;
  const edits = setValues(file, [{ sheet, path, value }]);
  return file.withText(applyEdits(file.text, edits)).sheets[index] ?? sheet;
}

/** Puts `added` before the item at `index`. The comments of a list that is written out stay. */
function insertItems(sheet: Sheet, list: WrittenValue, index: number, added: readonly unknown[]): Sheet {
  const { file } = sheet;
  const { node } = list;
  const item = node.type === 'list' && !node.shared && !list.borrowed ? node.items[index] : undefined;
  if (node.type !== 'list' || !item || item.type === 'alias' || item.shared)
    return setValue(sheet, list.path, list.children.map(({ data }) => data).toSpliced(index, 0, ...added));
  const between = node.flow ? ', ' : `${lineBreakOf(file.text)}${marginAt(file.text, node.start)}- `;
  const text = added.map((value) => yamlValue(value) + between).join('');
  return editedFile(file, insert(item.start, text)).sheets[sheet.index] ?? sheet;
}

/** Lists a group's members one by one, each with the keys of the group's line, so that one of them can differ. */
function withMembersListed(sheet: Sheet, line: Path, members: readonly Data[]): Sheet {
  const written = valueAt(sheet.data, line);
  const lines = members.map((member) =>
    isData(written) ? { ...written, ...member } : 'count' in member ? member : member.character,
  );
  const list = fieldAt(fieldsOf(sheet), line.slice(0, -1));
  if (!list) throw new RangeError(`${sheet.file.path} has no ${line.join('.')}.`);
  // The group's own line becomes that of its last member.
  const renamed = isData(written)
    ? setValue(sheet, [...line, 'character'], members.at(-1)?.character)
    : setValue(sheet, line, lines.at(-1));
  return insertItems(renamed, fieldAt(fieldsOf(renamed), list.path) ?? list, Number(line.at(-1)), lines.slice(0, -1));
}

/** Where the value goes under `with`. A list there replaces the sheet's, so the whole of it is written. */
function ownValue(values: unknown, written: unknown, path: Path, value: unknown): [Path, unknown] {
  const depth = path.findIndex((step) => typeof step === 'number');
  const list = path.slice(0, depth);
  if (depth < 0 || valueAt(written, path) !== undefined) return [path, value];
  return [list, withValue(valueAt(values, list), path.slice(depth), value)];
}

/** Writes `count`, or a value under `with`. Throws a `Refusal` when the file cannot take it. */
export function changeLine(sheet: Sheet, { entrants, lines }: Encounter, change: LineChange): ChangedLine {
  const place = lines[change.entrant];
  const entrant = entrants[change.entrant];
  if (!place || !entrant) throw new RangeError(`${sheet.file.path} has no entrant ${change.entrant}.`);
  const members = entrants
    .filter((_, index) => lines[index] === place)
    .map(({ character, count }): Data => ({ character: character.sheet.name, ...(count && { count }) }));
  const listed = members.length > 1 ? withMembersListed(sheet, place, members) : sheet;
  const [side, first, member] = [place.slice(0, -1), Number(place.at(-1)), change.entrant - lines.indexOf(place)];
  const line = [...side, first + member];

  const written = valueAt(listed.data, line);
  const [own, value] = change.path
    ? ownValue(entrant.character.sheet, valueAt(written, ['with']), change.path, change.value)
    : [undefined, change.value];
  const key = own ? ['with', ...own] : ['count'];
  const changed = isData(written)
    ? setValue(listed, [...line, ...key], value)
    : setValue(listed, line, withValue(members[member], key, value));
  const after = valueAt(changed.data, side) as readonly unknown[];
  return { file: changed.file, lines: after.slice(first, first + members.length) };
}
