import type { Library } from '../../campaign/library';
import { baseName } from '../../campaign/paths';
import { means } from '../../campaign/schema';
import type { Sheet } from '../../campaign/sheet';
import type { SourceFile } from '../../campaign/source-file';
import { Refusal, unlessRefused } from '../../engine/refusal';
import { characterState } from '../../engine/sheet/meters';
import { t, translate } from '../../text/translate';
import { findSheet, nameOf, problemOf, type ProblemView } from '../view/lookup';
import { fieldView, type FieldView } from './fields';
import type { FindingView } from './findings';
import { Slot } from './slots';
import { Suggestions, type Suggested } from './suggestions';
import { fieldMark, sheetMark } from './trail';

export interface DerivedBeside {
  readonly label: string;
  readonly value: string;
  readonly how: string;
  /** The key of the field that it goes beside. */
  readonly beside?: string;
}

/** A field at the top of a sheet. */
export interface TopField extends FieldView {
  readonly key: string;
  readonly section: 'identity' | 'figures' | 'maps' | 'lists' | 'texts';
  /** For the `shown` of an edit to it, or to anything in it. */
  readonly mark: string;
  /** What to know before changing it. */
  readonly note?: string;
}

export interface FieldsView {
  readonly type: 'fields';
  readonly file: string;
  /** For the `sheet` of an edit. */
  readonly mark: string;
  /** The character that it extends. */
  readonly base?: string;
  readonly fields: readonly TopField[];
  readonly names: readonly (readonly Suggested[])[];
  readonly derived: readonly DerivedBeside[];
  /** Those that are about no field. */
  readonly findings: readonly FindingView[];
  /** The errors of the sheets that it needs. */
  readonly elsewhere: readonly ProblemView[];
}

export interface EmptyView {
  readonly type: 'empty';
  readonly file: string;
  readonly name: string;
  /** Only the campaign's, if it has one. */
  readonly games: readonly { readonly value: string; readonly label: string }[];
}

export type FormView =
  FieldsView | EmptyView | { readonly type: 'unreadable'; readonly problems: readonly ProblemView[] };

const IDENTITY = ['system', 'name', 'extends', 'player', 'portrait', 'xp'];
const MOST_NAMED = 3;

function sectionOf({ schema, shape }: Slot, { control, path }: FieldView): TopField['section'] {
  if (path[0] === 'description' || IDENTITY.some((definition) => means(schema, definition))) return 'identity';
  if (control.type === 'group') return shape === 'list' ? 'lists' : 'maps';
  return control.type === 'text' && control.size === 'prose' ? 'texts' : 'figures';
}

function nameNote({ of: { campaign, sheet } }: Slot): string | undefined {
  const referrers = [...new Set(campaign.referrers(sheet).map((found) => nameOf(found.sheet)))];
  if (referrers.length === 0) return undefined;
  const names = [...referrers.slice(0, MOST_NAMED), ...(referrers.length > MOST_NAMED ? ['…'] : [])].join(', ');
  return t('A new name is also written wherever this one is used: {names}', { names });
}

function derivedOf({ of: { campaign, sheet, rules } }: Slot): DerivedBeside[] {
  const character = campaign.character(sheet);
  const values =
    rules && character && unlessRefused(() => rules.system.derive(rules, characterState(rules, character)));
  return (values ?? []).map(({ key: own, label, value, how, beside: [key] = [own], rule }) => ({
    label,
    value: String(value ?? '∞'),
    how:
      rule !== undefined && rules?.isDefault(rule)
        ? t('{how} (house rule “{rule}”, at Paravent’s default)', { how, rule })
        : how,
    beside: typeof key === 'string' && key !== 'name' ? key : undefined,
  }));
}

function fieldsView(library: Library, root: Slot): FieldsView {
  const { campaign, sheet } = root.of;
  const { file, range } = sheet;
  const isLast = sheet.index === file.sheets.length - 1;
  const holds = (offset: number): boolean => range.start <= offset && (offset < range.end || isLast);
  const suggestions = new Suggestions(root);
  const own = library.findings(file.path).filter((found) => holds(found.range.start));
  const { control, findings } = fieldView(root, own, suggestions);
  const fields = (control.type === 'group' ? control.fields : []).map((field): TopField => {
    const key = String(field.path[0]);
    const slot = root.child(key);
    const note = means(slot.schema, 'name') ? nameNote(slot) : undefined;
    return { ...field, key, section: sectionOf(slot, field), mark: fieldMark(slot), note };
  });
  const elsewhere = campaign
    .problems(sheet)
    .filter((found) => found.file !== file || !holds(found.finding.range.start));
  return {
    type: 'fields',
    file: file.path,
    mark: sheetMark(sheet),
    base: typeof sheet.data.extends === 'string' ? sheet.data.extends : undefined,
    // The name leads, whatever the schema's order.
    fields: fields.toSorted((one, other) => Number(other.key === 'name') - Number(one.key === 'name')),
    names: suggestions.lists,
    derived: derivedOf(root),
    findings,
    elsewhere: elsewhere.map((found) => problemOf(found.file, found.finding)),
  };
}

export function isEmptyFile({ findings }: SourceFile): boolean {
  return findings.some(({ code }) => code === 'empty-file');
}

function emptyView({ path, defaultSystem, games: { all } }: SourceFile): EmptyView {
  const games = all.filter(({ id }) => id === (defaultSystem ?? id));
  const stem = baseName(path)
    .replace(/(?:\.\w+){2}$/, '')
    .replace(/[-_]+/g, ' ');
  return {
    type: 'empty',
    file: path,
    name: stem.charAt(0).toUpperCase() + stem.slice(1),
    games: games.map(({ id, title }) => ({ value: id, label: translate(title) })),
  };
}

/** `undefined` for a sheet that does not parse, where an edit could land anywhere. */
export function rootSlot(library: Library, sheet: Sheet | undefined): Slot | undefined {
  const campaign = sheet && library.campaignOf(sheet.file.path);
  return campaign && !sheet.damage?.partial ? Slot.root(campaign, sheet) : undefined;
}

/** The form of the sheet with this key, or why there is none. */
export function formView(library: Library, key: string): FormView {
  const sheet = findSheet(library, key);
  const root = rootSlot(library, sheet);
  if (root) return fieldsView(library, root);
  const file = library.file(key.slice(0, key.lastIndexOf('#')));
  if (!file || (!sheet && file.sheets.length > 0)) throw new Refusal(t('This sheet is no longer there.'));
  if (isEmptyFile(file)) return emptyView(file);
  const errors = (sheet ?? file).findings.filter(({ severity }) => severity === 'error');
  return { type: 'unreadable', problems: errors.map((found) => problemOf(file, found)) };
}
