import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { FieldView } from '../../src/table/form/fields';
import type { FieldsView, FormView } from '../../src/table/form/view';
import type { Reply } from '../../src/table/protocol/updates';
import type { SheetView } from '../../src/table/view/sheets';
import { t } from '../../src/text/translate';
import { isSeat, isServed } from '../audience';
import { ask } from '../host';
import { isSave, takeKey } from '../keys';
import { Banner } from '../parts/banner';
import { Problems } from '../parts/problems';
import { EditingContext, pathId, type Editing } from './editing';
import './form.css';
import { WithCode } from './marks';
import { Sections } from './sections';
import { Start } from './start';

/** A row's value comes before its name. */
const FIRST_CONTROL = ['.form-value :is(input, select, textarea), .form-fold', 'input'];

/** A field that is gone leaves the focus to what held it. */
function focusField(form: HTMLElement, path: FieldView['path'], selector?: string): void {
  const fields = path.length === 0 ? [form] : [...form.querySelectorAll(`[data-path="${CSS.escape(pathId(path))}"]`)];
  const control = (selector === undefined ? FIRST_CONTROL : [selector])
    .flatMap((sought) => fields.map((field) => field.querySelector<HTMLElement>(sought)))
    .find(Boolean);
  if (control) control.focus({ preventScroll: path.length === 0 });
  else if (path.length > 0) focusField(form, path.slice(0, -1));
}

/** Tells what the field that has the focus is for. It has a state of its own, so that moving on redraws nothing else. */
function Help({ form }: { readonly form: { readonly current: HTMLElement | null } }): VNode {
  const [{ name, help }, setHelp] = useState<DOMStringMap>({});
  useEffect(() => {
    const follow = ({ target }: Event): void => {
      const field = target instanceof Element ? target.closest<HTMLElement>('[data-help]') : null;
      setHelp({ name: field?.dataset.name, help: field?.dataset.help });
    };
    const { current } = form;
    current?.addEventListener('focusin', follow);
    return () => current?.removeEventListener('focusin', follow);
  }, []);
  return (
    <p class="form-help" aria-hidden="true">
      {help === undefined ? (
        t('Choose a field to read what it is for.')
      ) : (
        <>
          <b>{name}</b> <WithCode text={help} />
        </>
      )}
    </p>
  );
}

function Form({ view, refresh }: { readonly view: FieldsView; readonly refresh: () => Promise<void> }): VNode {
  const form = useRef<HTMLDivElement>(null);
  const [refusal, setRefusal] = useState<string>();
  const [waiting, setWaiting] = useState(0);
  const [wanted, setWanted] = useState<Parameters<Editing['focus']>>();
  useLayoutEffect(() => {
    if (wanted && form.current) focusField(form.current, ...wanted);
  }, [wanted]);
  const settle = async (asked: Promise<Reply>): Promise<boolean> => {
    setWaiting((count) => count + 1);
    const reply = await asked;
    await refresh();
    setRefusal(reply.refusal);
    setWaiting((count) => count - 1);
    return reply.refusal === undefined;
  };
  const { file, mark, fields } = view;
  const editing: Editing = {
    view,
    targetOf: (path) => ({ sheet: mark, path, shown: fields.find(({ key }) => key === path[0])?.mark ?? '' }),
    edit: (target, change) => settle(ask('editSheet', { file, target, change })),
    typing(target, change) {
      setRefusal(undefined);
      // A phone's line drops at any time, and that is no reason to write a half-typed text.
      if (!isServed()) void ask('typing', { edit: change && { file, target, change } });
    },
    fix: (fix) => settle(ask('fixSheet', { file, fix })),
    focus: (...where) => setWanted(where),
  };
  // The editor's own Save would come before the edit that the box has just sent.
  const onKeyDown = (event: KeyboardEvent): void => {
    if (!isSave(event) || isSeat()) return;
    takeKey(event);
    void ask('saveSheet', { file }).then((reply) => reply.refusal !== undefined && setRefusal(reply.refusal));
  };
  return (
    <EditingContext.Provider value={editing}>
      <div ref={form} class="sheet-form" aria-busy={waiting > 0} onKeyDown={onKeyDown}>
        <Sections />
        <div class="form-foot">
          {refusal !== undefined && <Banner tone="error" text={refusal} onDismiss={() => setRefusal(undefined)} />}
          <Help form={form} />
        </div>
      </div>
    </EditingContext.Provider>
  );
}

/** `sheet` is a new object whenever any sheet may have changed. */
export function SheetForm({ sheet }: { readonly sheet: SheetView }): VNode | null {
  const [view, setView] = useState<FormView>();
  // An edit waits for the view that follows it, which `useAnswer` could not tell it of. Replies come in order.
  const refresh = async (): Promise<void> => {
    const { value } = await ask('form', { sheet: sheet.key });
    if (value) setView(value);
  };
  useEffect(() => void refresh(), [sheet]);
  if (!view) return null;
  if (view.type === 'fields') return <Form view={view} refresh={refresh} />;
  if (view.type === 'empty') return <Start view={view} />;
  return (
    <div class="sheet-form">
      <p>{t('This text cannot be read as a sheet, so it has no form. Follow the link to mend it.')}</p>
      <Problems name={sheet.name} problems={view.problems} />
    </div>
  );
}
