import type { Fault } from '../../engine/sheet/inspect';
import { t } from '../../text/translate';
import { keyRemoval } from '../edit';
import { fieldAt, fieldToward, headOf, startsWith, type WrittenValue } from '../fields';
import { asWarning, brief, changeTo, finding, proposal, type Finding } from '../findings';
import { replace } from '../ranges';
import { missingField } from '../read/validate';
import { fieldsOf, type Document, type Sheet } from '../sheet';
import { yamlText } from '../yaml/quote';

export function sameFault(one: Fault, other: Fault): boolean {
  return one.code === other.code && one.path.length === other.path.length && startsWith(one.path, other.path);
}

/** Whether a fault is about a value that the schema already refused. */
export function followsFromDamage({ damage }: Pick<Sheet, 'damage'>, { path }: Pick<Fault, 'path'>): boolean {
  return damage?.paths.some((damaged) => startsWith(path, damaged) || startsWith(damaged, path)) ?? false;
}

function placed(
  text: string,
  root: WrittenValue,
  { code, path, message, onKey, suggestion }: Fault,
): Finding | undefined {
  const field = fieldToward(root, path);
  if (field.guessed) return undefined;
  if (code === 'missing-field') return missingField(text, root, path, message);
  const isUnused = code === 'unused-field';
  if (field.path.length < path.length) {
    // The key is written in another sheet or in one of the campaign's conditions, where it may well be of use.
    if (isUnused) return undefined;
    return finding(code, headOf(field === root ? (fieldAt(root, ['extends']) ?? root) : field), message);
  }
  const range = (onKey || isUnused ? field.key : undefined) ?? headOf(field);
  const change = suggestion === undefined ? undefined : changeTo(suggestion, replace(range, yamlText(suggestion)));
  const removal = isUnused ? keyRemoval(text, root, field) : undefined;
  const title = t('Remove “{key}”', { key: brief(String(path.at(-1))) });
  return finding(code, range, message, change, removal && proposal(title, removal));
}

/** Gives one of the engine's faults its place. One in an inherited value goes as near as this sheet gets to it. */
export function faultFindings(document: Document, fault: Fault): Finding[] {
  return faultFindingsIn(document.file.text, fieldsOf(document), fault);
}

/** The same while the file is still being read. */
export function faultFindingsIn(text: string, root: WrittenValue, fault: Fault): Finding[] {
  const found = placed(text, root, fault);
  return found ? [fault.mild ? asWarning(found) : found] : [];
}
