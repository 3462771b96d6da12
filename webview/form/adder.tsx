import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Adder, FieldView } from '../../src/table/form/fields';
import type { FormChange } from '../../src/table/protocol/form';
import { t } from '../../src/text/translate';
import { useEditing } from './editing';
import { TextBox } from './text-box';

export interface AddRowProps {
  readonly field: FieldView;
  readonly adder: Adder;
  readonly onAdded: () => void;
}

const EMPTY = { key: '', text: '' };

/** The last row of a list or a map. It empties at once, so that the next can be typed while this one is written. */
export function AddRow({ field: { path, label }, adder, onAdded }: AddRowProps): VNode {
  const { edit, targetOf, typing } = useEditing();
  const row = useRef<HTMLDivElement>(null);
  const [typed, show] = useState(EMPTY);
  const focusBox = (index: number): void => row.current?.querySelectorAll('input')[index]?.focus();
  const lacks = ({ key, text }: typeof typed): number | undefined => {
    if (adder.key && key.trim() === '') return 0;
    return adder.value && !adder.valueIsOptional && text.trim() === '' ? Number(adder.key !== undefined) : undefined;
  };
  const changeFor = ({ key, text }: typeof typed): FormChange => ({ do: 'add', text, ...(adder.key && { key }) });
  const isWhole = (given: typeof typed): boolean => given.key + given.text !== '' && lacks(given) === undefined;
  const setTyped = (given: typeof typed): void => {
    typing(targetOf(path), isWhole(given) ? changeFor(given) : undefined);
    show(given);
  };
  const send = async (given: typeof typed): Promise<void> => {
    setTyped(EMPTY);
    if (await edit(targetOf(path), changeFor(given))) onAdded();
    else show((now) => (now === EMPTY ? given : now));
  };
  const add = (given: typeof typed): void => {
    const lacking = lacks(given);
    if (lacking === undefined) void send(given);
    else setTyped(given);
    focusBox(lacking ?? 0);
  };
  const sendIfWhole = (): void => {
    if (isWhole(typed)) void send(typed);
  };
  const onFocusOut = ({ relatedTarget }: FocusEvent): void => {
    // The window may have lost the focus in the middle of a word.
    if (document.hasFocus() && !(relatedTarget instanceof Node && row.current?.contains(relatedTarget))) sendIfWhole();
  };
  const common = { onEscape: () => setTyped(EMPTY), onSave: sendIfWhole };
  const first = { 'aria-label': t('New in {field}', { field: label }) };
  const placeholder = adder.valueIsOptional ? t('Name, if it has one') : t('Add…');
  return (
    <div ref={row} class="form-adder" onFocusOut={onFocusOut}>
      {adder.key && (
        <TextBox
          {...common}
          isDraft={typed.key !== ''}
          control={{ text: typed.key, size: 'line', names: adder.key.names, placeholder }}
          described={first}
          onInput={(key) => setTyped({ ...typed, key })}
          onEnter={(key) => add({ ...typed, key })}
        />
      )}
      {adder.value && (
        <TextBox
          {...common}
          isDraft={typed.text !== ''}
          control={{ ...adder.value, text: typed.text, placeholder: adder.key ? t('Value') : placeholder }}
          described={adder.key ? { 'aria-label': t('Value of the new one in {field}', { field: label }) } : first}
          onInput={(text) => setTyped({ ...typed, text })}
          onEnter={(text) => add({ ...typed, text })}
        />
      )}
      <button
        type="button"
        class="chip"
        aria-label={t('Add to {field}', { field: label })}
        onClick={({ detail }) => detail <= 1 && add(typed)}
      >
        {t('Add')}
      </button>
    </div>
  );
}
