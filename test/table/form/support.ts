import { expect } from 'vitest';
import { tableWith } from '../../support/session';

export const partsOf = ({ control }) => [...(control.fields ?? []), ...(control.rows ?? [])];

/** Every field of a form, at any depth. */
export const allOf = (fields) => fields.flatMap((field) => [field, ...allOf(partsOf(field))]);

/** A form as a page holds it: its edits are made on what it showed, until it is drawn again. */
export async function formOn(table, file, index = 0) {
  const form = {
    table,
    text: () => table.text(file),
    redraw: async () => (form.view = await table.panel.ask('form', { sheet: table.key(file, index) })),
    field: (path) => allOf(form.view.fields).find((field) => field.path.join('.') === path),
    send(path, change) {
      const steps = Array.isArray(path) ? path : form.field(path).path;
      const { mark } = form.view.fields.find(({ key }) => key === steps[0]);
      const target = { sheet: form.view.mark, path: steps, shown: mark };
      return table.panel.send('editSheet', { file: form.view.file, target, change });
    },
    /** The change must be accepted. */
    async change(path, change) {
      expect((await form.send(path, change)).refusal).toBeUndefined();
      await form.redraw();
    },
    set: (path, text) => form.change(path, { do: 'set', text }),
    add: (path, text, key = undefined) => form.change(path, { do: 'add', text, key }),
    remove: (path) => form.change(path, { do: 'remove' }),
    messages: () =>
      [...form.view.findings, ...allOf(form.view.fields).flatMap(({ findings }) => findings)].map(
        ({ message }) => message,
      ),
  };
  await form.redraw();
  return form;
}

/** The form of the first of these files. */
export async function formOf(system, files) {
  return formOn(await tableWith({ 'paravent.yaml': `system: ${system}`, ...files }), Object.keys(files)[0]);
}
