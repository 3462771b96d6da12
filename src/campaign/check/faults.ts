import type { Fault } from '../../engine/sheet/inspect';
import { t } from '../../text/translate';
import { keyRemoval } from '../edit';
import { fieldAt, fieldToward, headOf, startsWith } from '../fields';
import { brief, changeTo, finding, proposal, type Finding } from '../findings';
import { replace } from '../ranges';
import { missingField } from '../read/validate';
import { fieldsOf, type Sheet } from '../sheet';
import { yamlText } from '../yaml/quote';

export function sameFault(one: Fault, other: Fault): boolean {
  return one.code === other.code && one.path.length === other.path.length && startsWith(one.path, other.path);
}

/** Whether a fault is about a value that the schema already refused. */
export function followsFromDamage({ damage }: Sheet, { path }: Fault): boolean {
  return damage?.paths.some((damaged) => startsWith(path, damaged) || startsWith(damaged, path)) ?? false;
}

/** Gives one of the engine's faults its place. One in an inherited value goes as near as this sheet gets to it. */
export function faultFindings(sheet: Sheet, { code, path, message, onKey, suggestion }: Fault): Finding[] {
  const root = fieldsOf(sheet);
  const field = fieldToward(root, path);
  if (field.guessed) return [];
  if (code === 'missing-field') return [missingField(sheet.file.text, root, path, message)];
  if (field.path.length < path.length)
    return [finding(code, headOf(field === root ? (fieldAt(root, ['extends']) ?? root) : field), message)];
  if (code === 'unused-field') {
    const removal = keyRemoval(sheet.file.text, root, field);
    const title = t('Remove “{key}”', { key: brief(String(path.at(-1))) });
    return [finding(code, field.key ?? headOf(field), message, removal && proposal(title, removal))];
  }
  const range = (onKey ? field.key : undefined) ?? headOf(field);
  return [
    finding(
      code,
      range,
      message,
      suggestion === undefined ? undefined : changeTo(suggestion, replace(range, yamlText(suggestion))),
    ),
  ];
}
