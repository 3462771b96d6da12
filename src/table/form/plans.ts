// The edits of a form, each planned on the text as it is now.
import { checkEncodable, editedFile } from '../../campaign/edit';
import { isSheetKind } from '../../campaign/file-kind';
import { brief } from '../../campaign/findings';
import type { Library } from '../../campaign/library';
import { proved } from '../../campaign/node-edits';
import { baseName } from '../../campaign/paths';
import { applyEdits, editBetween, insert, lineBreakOf, type TextEdit } from '../../campaign/ranges';
import { encounterText, sheetText, tidy } from '../../campaign/scaffold';
import { means } from '../../campaign/schema';
import type { SourceFile } from '../../campaign/source-file';
import type { Path } from '../../engine/game';
import { Refusal, unlessRefused } from '../../engine/refusal';
import { t } from '../../text/translate';
import type { FormChange } from '../protocol/form';
import type { Requests } from '../protocol/requests';
import type { SessionHost } from '../session/host';
import type { PlannedEdit } from '../session/sheet-edits';
import { nameOf } from '../view/lookup';
import { changedMeanwhile, nodeEditFor } from './changes';
import { fixesOf } from './findings';
import { placeOfSlot, textOfSlot } from './labels';
import type { Slot } from './slots';
import { fieldMark, sheetMark, type Footprint, type Trail } from './trail';
import { isEmptyFile, rootSlot } from './view';

export interface FormPlan extends PlannedEdit {
  /** To leave on the form's trail once the edit is made. */
  readonly footprints: readonly Footprint[];
  /** What the user must agree to first. */
  readonly doubt?: string;
}

function fileAt(library: Library, path: string): SourceFile {
  const file = library.file(path);
  if (!file) throw new Refusal(t('This sheet is no longer there.'));
  return file;
}

function oneEdit(file: SourceFile, edit: TextEdit, summary: string): PlannedEdit {
  return { summary, edits: new Map([[file, [edit]]]) };
}

function slotAt(root: Slot, path: Path): Slot {
  return path.reduce((slot: Slot, step) => {
    const exists =
      typeof step === 'number'
        ? slot.shape === 'list' && step >= 0 && step < slot.items.length
        : slot.shape === 'map' && (slot.properties?.[step] !== undefined || slot.keys.includes(step));
    if (!exists) throw changedMeanwhile();
    return slot.child(step);
  }, root);
}

/** The slot that the form meant, wherever it is now. */
export function targetOf(library: Library, trail: Trail, { file, target }: Requests['editSheet']): Slot {
  const { sheets } = fileAt(library, file);
  const sheet =
    sheets.find((other) => sheetMark(other) === target.sheet) ??
    sheets.find((other) => trail.follow(file, target.sheet, sheetMark(other)));
  const root = rootSlot(library, sheet);
  const [key] = target.path;
  const path =
    root && key !== undefined && trail.follow(`${file}#${key}`, target.shown, fieldMark(root.child(key)), target.path);
  if (!path) throw changedMeanwhile();
  return slotAt(root, path);
}

export function summaryOf(slot: Slot, change: FormChange): string {
  const words = { name: nameOf(slot.of.sheet), field: placeOfSlot(slot) };
  switch (change.do) {
    case 'set':
      return t('{name}: {field} {before} → {after}', {
        ...words,
        before: brief(textOfSlot(slot)) || '—',
        after: brief(change.text.trim()) || '—',
      });
    case 'add':
      return t('{name}: {field} + {added}', { ...words, added: brief(change.key ?? change.text) || '1' });
    case 'remove':
      return t('{name}: removed {field}', words);
    case 'rename':
      return t('{name}: {field} → {after}', { ...words, after: brief(change.key) });
    case 'move':
      return t('{name}: moved {field}', words);
  }
}

function footprintsOf(slot: Slot, change: FormChange, after: SourceFile): Footprint[] {
  const {
    path,
    of: { sheet },
  } = slot;
  const changed = after.sheets[sheet.index] ?? sheet;
  let top = slot;
  while (top.parent?.parent) top = top.parent;
  return [
    { subject: after.path, before: sheetMark(sheet), after: sheetMark(changed), path, change },
    { subject: `${after.path}#${top.step}`, before: fieldMark(top), after: fieldMark(top, changed), path, change },
  ];
}

export function planChange(slot: Slot, change: FormChange): FormPlan {
  const { file } = slot.of.sheet;
  const summary = summaryOf(slot, change);
  const nodeEdit = nodeEditFor(slot, change);
  const made = nodeEdit && proved(file, nodeEdit, placeOfSlot(slot));
  if (!made || made.after.text === file.text) return { summary, edits: new Map(), footprints: [] };
  return { ...oneEdit(file, made.edit, summary), footprints: footprintsOf(slot, change, made.after) };
}

/** A sheet's new name is written wherever the old one is used. `undefined` for any other change. */
export function planRenaming(slot: Slot, change: FormChange, renaming: SessionHost['renaming']): FormPlan | undefined {
  const { campaign, sheet } = slot.of;
  const { file, name } = sheet;
  if (change.do !== 'set' || !means(slot.schema, 'name') || name === undefined) return undefined;
  const rename = (): ReturnType<typeof renaming> => renaming(campaign, sheet, change.text);
  // A name that no sheet uses can always be changed, even where the safe way gives up.
  const renamed = campaign.referrers(sheet).length > 0 ? rename() : unlessRefused(rename);
  const edits = new Map(renamed?.changes.map((one) => [one.file, one.edits]));
  const own = edits.get(file);
  if (!renamed || !own) return undefined;
  for (const [other, list] of edits) for (const edit of list) checkEncodable(other, edit);
  const after = editedFile(file, editBetween(file.text, applyEdits(file.text, own)));
  return {
    summary: summaryOf(slot, change),
    edits,
    footprints: footprintsOf(slot, change, after),
    doubt: renamed.warnings.length > 0 ? renamed.warnings.join('\n\n') : undefined,
  };
}

export function planFix(library: Library, request: Requests['fixSheet']): PlannedEdit {
  const file = fileAt(library, request.file);
  const fixes = library.findings(file.path).flatMap((finding) => fixesOf(file, finding));
  const fix = fixes.find(({ id }) => id === request.fix);
  if (!fix) throw changedMeanwhile();
  const edit = editBetween(file.text, applyEdits(file.text, fix.edits));
  checkEncodable(file, edit);
  return oneEdit(file, edit, fix.title);
}

/** Writes the game's template in an empty file, after the comments that it may hold. */
export function planStart(library: Library, request: Requests['startSheet']): PlannedEdit {
  const file = fileAt(library, request.file);
  const { kind, text } = file;
  const [system, name] = [file.games.withId(request.system), tidy(request.name)];
  if (!isEmptyFile(file) || !isSheetKind(kind) || !system) throw changedMeanwhile();
  if (name === '') throw new Refusal(t('Give the sheet a name.'));
  const sides = [t('Heroes'), t('Opponents')].map((side) => ({ name: side, fighters: [] }));
  const template = kind === 'encounter' ? encounterText(system, name, sides) : sheetText(system, kind, name);
  const lead = /[^\r\n]$/.test(text) ? '\n' : '';
  const edit = insert(text.length, (lead + template).replaceAll('\n', lineBreakOf(text)));
  checkEncodable(file, edit);
  return oneEdit(file, edit, t('Started {name} in {file}', { name, file: baseName(file.path) }));
}
