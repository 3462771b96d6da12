// Findings go beside the field that they are about, with the fixes that the form can make.
import type { WrittenValue } from '../../campaign/fields';
import { brief, proposal, type Finding, type Fix, type Severity } from '../../campaign/findings';
import { asMeant, removePart } from '../../campaign/node-edits';
import type { Range } from '../../campaign/ranges';
import { missingPath } from '../../campaign/read/validate';
import type { SourceFile } from '../../campaign/source-file';
import type { Path } from '../../engine/game';
import { t } from '../../text/translate';
import type { Slot } from './slots';
import { markOf } from './trail';

export interface FindingView {
  readonly severity: Severity;
  readonly message: string;
  /** `id` is for `fixSheet`, and holds only while the file's text is the same. */
  readonly fixes: readonly { readonly id: string; readonly title: string }[];
}

const STRAY_KEYS: readonly Finding['code'][] = ['unknown-key', 'french-key', 'duplicate-key'];

function holds(range: Range | undefined, offset: number): boolean {
  return range !== undefined && range.start <= offset && offset <= range.end;
}

/** A key that is not read has no field, so its finding offers to remove it. */
function keyRemovals(text: string, field: WrittenValue, at: number): Fix[] {
  const { node, key, borrowed, children } = field;
  if (borrowed || !holds(node, at)) return [];
  const map = node.type === 'map' ? asMeant(node) : undefined;
  const index = map?.type === 'map' ? map.entries.findIndex((entry) => entry.key.start === at) : -1;
  const typed = map?.type === 'map' ? map.entries[index]?.key.text : undefined;
  if (!map || typed === undefined) return children.flatMap((child) => keyRemovals(text, child, at));
  return [proposal(t('Remove “{key}”', { key: brief(typed) }), ...removePart(text, map, index, key).edits)];
}

/** A missing field is shown empty, which is better than the stand-in that its fix writes. */
export function fixesOf(file: SourceFile, finding: Finding): (Fix & { readonly id: string })[] {
  const { code, range, fixes } = finding;
  if (code === 'missing-field') return [];
  const removals = STRAY_KEYS.includes(code)
    ? file.fields().flatMap((root) => keyRemovals(file.text, root, range.start))
    : [];
  return [...fixes, ...removals]
    .filter(({ edits, create, rename }) => edits.length > 0 && !create && rename === undefined)
    .map((fix) => ({ ...fix, id: `${fileMark(file)} ${markOf(fix.edits)}` }));
}

const fileMarks = new WeakMap<SourceFile, string>();

function fileMark(file: SourceFile): string {
  let mark = fileMarks.get(file);
  if (mark === undefined) fileMarks.set(file, (mark = markOf(file.text)));
  return mark;
}

export function findingView(file: SourceFile, finding: Finding): FindingView {
  const { severity, message } = finding;
  return { severity, message, fixes: fixesOf(file, finding).map(({ id, title }) => ({ id, title })) };
}

/** Whether a finding is about this slot or one under it. */
export function isAbout(finding: Finding, { written, path }: Slot): boolean {
  const missing = missingPath(finding);
  if (missing) return leadsTo(path, missing);
  return [written?.key, written?.range].some((range) => holds(range, finding.range.start));
}

/** One effect that stands alone has no index in the sheet's own paths. */
function leadsTo(path: Path, wanted: Path): boolean {
  let at = 0;
  return path.every((step) => (step === wanted[at] ? ++at : step === 0 && typeof wanted[at] === 'string'));
}
