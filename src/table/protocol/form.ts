import * as v from 'valibot';
import { FILE_LIMITS } from '../../campaign/limits';
import type { FormView } from '../form/view';
import { listOf, text, whole } from './values';

/** Notes may be as long as a file. */
const typed = v.pipe(v.string(), v.maxLength(FILE_LIMITS.bytes));

const change = v.variant('do', [
  /** An empty text removes the value. */
  v.strictObject({ do: v.literal('set'), text: typed }),
  /** An item at the end of a list, or an entry of a map under `key`. */
  v.strictObject({ do: v.literal('add'), text: typed, key: v.optional(text) }),
  v.strictObject({ do: v.literal('remove') }),
  v.strictObject({ do: v.literal('rename'), key: text }),
  v.strictObject({ do: v.literal('move'), by: v.picklist([-1, 1]) }),
]);

/** A field as the form showed it, with marks of its sheet and of its value at that time. */
const target = v.strictObject({ sheet: text, path: listOf(v.union([text, whole])), shown: text });

const edit = { file: text, target, change };

/** The requests of a sheet's form. */
export const FORM_REQUESTS = {
  /** `sheet` is the `key` of a `SheetView`. */
  form: { sheet: text },
  editSheet: edit,
  /** The edit that a box would ask for if it were left now, or none. It is made if the page closes first. */
  typing: { edit: v.optional(v.strictObject(edit)) },
  fixSheet: { file: text, fix: text },
  startSheet: { file: text, name: text, system: text },
  /** Saves the file once the edits asked for before it are made. */
  saveSheet: { file: text },
} satisfies Record<string, v.ObjectEntries>;

export type FormChange = v.InferOutput<typeof change>;
export type FormTarget = v.InferOutput<typeof target>;

/** What those that answer give back. */
export interface FormValues {
  readonly form: FormView;
}
