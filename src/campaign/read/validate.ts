import type { Path } from '../../engine/game';
import { validators, type SchemaError } from '../../generated/validators';
import { t } from '../../text/translate';
import { entryEdit } from '../yaml-edits';
import { fieldToward, headOf, type WrittenValue } from '../fields';
import { finding, proposal, type Finding } from '../findings';
import { branchOf, childSchema, type Schema } from '../schema';
import { valueOf } from '../yaml/tree';
import { formToWrite } from './advice';
import { expected, invalidValue } from './expected';
import { UNREADABLE } from './normalize';
import { isData, standIn, type Data } from './stand-ins';

export interface SchemaFault {
  readonly path: Path;
  readonly missing: boolean;
}

export interface SchemaFaults {
  readonly faults: readonly SchemaFault[];
  /** False when there were too many to look further. Then no value of the data can be trusted. */
  readonly areAll: boolean;
}

const NO_FAULTS: SchemaFaults = { faults: [], areAll: true };

function pathOf(data: unknown, pointer: string): { path: Path; value: unknown } {
  const path: (string | number)[] = [];
  let value = data;
  for (const part of pointer.split('/').slice(1)) {
    const step = Array.isArray(value) ? Number(part) : part.replaceAll('~1', '/').replaceAll('~0', '~');
    value = Reflect.get(value as object, step);
    path.push(step);
  }
  return { path, value };
}

function schemaErrors(id: string, data: Data): { errors: readonly SchemaError[]; areAll: boolean } {
  const validate = validators[id];
  try {
    return { errors: !validate || validate(data) ? [] : (validate.errors ?? []), areAll: true };
  } catch (thrown) {
    if (!Array.isArray(thrown)) throw thrown;
    return { errors: thrown as SchemaError[], areAll: false };
  }
}

/** The places that the compiled schema refuses, each once. The complaints of an `anyOf`'s other branches are left out. */
export function schemaFaults(schema: Schema, data: Data): SchemaFaults {
  const { errors, areAll } = schemaErrors(schema.validator ?? '', data);
  // Which games there are depends on the campaign, so no compiled check knows.
  const isUnknownGame =
    typeof data.system === 'string' && schema.properties?.system?.enum?.includes(data.system) === false;
  if (errors.length === 0 && !isUnknownGame) return NO_FAULTS;
  const faults = new Map<string, SchemaFault>(
    isUnknownGame ? [['/system/', { path: ['system'], missing: false }]] : [],
  );
  for (const { instancePath, keyword, params } of errors) {
    const { path, value } = pathOf(data, instancePath);
    const shape = Array.isArray(value) ? 'list' : isData(value) ? 'map' : undefined;
    if (
      shape &&
      (keyword === 'type' || keyword === 'anyOf' || keyword === 'enum') &&
      branchOf(path.reduce(childSchema, schema), shape)
    )
      continue;
    const key = params?.missingProperty;
    faults.set(
      `${instancePath}/${key ?? ''}`,
      key === undefined ? { path, missing: false } : { path: [...path, key], missing: true },
    );
  }
  return { faults: [...faults.values()], areAll };
}

/** A missing field has no place in the text, so its finding says which it is. */
interface MissingField extends Finding {
  readonly missing: Path;
}

export function missingPath(found: Finding | MissingField): Path | undefined {
  return 'missing' in found ? found.missing : undefined;
}

/** `message` stands in for the plain one. */
export function missingField(text: string, root: WrittenValue, path: Path, message?: string): MissingField {
  const parent = fieldToward(root, path);
  const key = String(path[parent.path.length] ?? path.at(-1));
  const schema = childSchema(parent.schema, key);
  const wanted = schema ? expected(schema) : t('a text');
  const map = valueOf(parent.node);
  const empty =
    map.type === 'map' ? map.entries.find((entry) => entry.key.text.trim().toLowerCase() === key) : undefined;
  const values = key === 'system' ? (schema?.enum ?? []) : [standIn(schema, 'lowest')];
  const fixes = values.map((value) => {
    const title = t('Add “{key}”', { key: values.length > 1 ? `${key}: ${String(value)}` : key });
    return map.type === 'map' && !parent.borrowed ? proposal(title, entryEdit(text, map, key, value)) : undefined;
  });
  const plain = t('“{key}” is missing. Add it: it takes {wanted}.', { key, wanted });
  return { ...finding('missing-field', empty?.key ?? headOf(parent), message ?? plain, ...fixes), missing: path };
}

/** `undefined` for a fault that another finding already explains. */
export function schemaFinding(text: string, root: WrittenValue, { path, missing }: SchemaFault): Finding | undefined {
  const field = fieldToward(root, path);
  if (field.guessed || field.data === UNREADABLE) return undefined;
  if (missing) return missingField(text, root, path);
  return formToWrite(root, field) ?? (field.schema && invalidValue(text, field, field.schema));
}
