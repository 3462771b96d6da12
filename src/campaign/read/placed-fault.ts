import type { Fault } from '../../engine/sheet/inspect';
import { t } from '../../text/translate';
import { keyRemoval } from '../edit';
import { fieldAt, fieldToward, headOf, type WrittenValue } from '../fields';
import { asWarning, brief, changeTo, finding, proposal, type Finding } from '../findings';
import { replace } from '../ranges';
import { yamlText } from '../yaml/quote';
import { missingField } from './validate';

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

/** One of the engine's faults as a finding, in a file that may still be being read. */
export function faultFindingsIn(text: string, root: WrittenValue, fault: Fault): Finding[] {
  const found = placed(text, root, fault);
  return found ? [fault.mild ? asWarning(found) : found] : [];
}
