// The controls of single values. Each shows what the user gave it until the sheet has taken that in.
import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { ChoiceControl, FieldView, FlagControl } from '../../src/table/form/fields';
import type { FormChange, FormTarget } from '../../src/table/protocol/form';
import { t } from '../../src/text/translate';
import { useEditing } from './editing';
import { TextBox, type Described, type TextBoxProps } from './text-box';

interface Draft {
  readonly text: string;
  readonly state: 'typing' | 'sent' | 'refused';
  /** The field as it was at the first key, which is the one that the user means. */
  readonly target: FormTarget;
  readonly from: string;
}

interface Drafting {
  readonly draft: Draft | undefined;
  readonly type: (text: string) => void;
  /** Without `text`, it sends what was typed, if anything was. */
  readonly send: (text?: string) => void;
  readonly drop: () => void;
}

/** `changeFor` gives nothing for a text that cannot be written, which is then dropped. */
function useDraft(
  path: FieldView['path'],
  shown: string,
  changeFor: (text: string) => FormChange | undefined,
): Drafting {
  const { targetOf, edit, typing } = useEditing();
  const [draft, setDraft] = useState<Draft>();
  // Two events may come before the next drawing.
  const latest = useRef(draft);
  const changeOf = ({ text, from }: Draft): FormChange | undefined => (text === from ? undefined : changeFor(text));
  const keep = (next?: Draft): void => {
    const { current } = latest;
    if (next?.state === 'typing') typing(next.target, changeOf(next));
    else if (current?.state === 'typing') typing(current.target, undefined);
    setDraft((latest.current = next));
  };
  const type = (text: string): void => {
    const { current } = latest;
    const begun = { target: targetOf(path), from: current?.state === 'sent' ? current.text : shown };
    keep({ ...(current?.state === 'typing' ? current : begun), text, state: 'typing' });
  };
  const send = (given?: string): void => {
    if (given !== undefined) type(given);
    const typed = latest.current;
    if (typed?.state !== 'typing') return;
    const change = changeOf(typed);
    if (!change) {
      keep();
      return;
    }
    const sent: Draft = { ...typed, state: 'sent' };
    keep(sent);
    void edit(typed.target, change).then((accepted) => {
      if (latest.current === sent) keep(accepted ? undefined : { ...sent, state: 'refused' });
    });
  };
  return { draft, type, send, drop: () => keep() };
}

interface ValueProps<Control> {
  readonly path: FieldView['path'];
  readonly control: Control;
  readonly described: Described;
}

export interface TypedProps extends ValueProps<TextBoxProps['control']> {
  /** It is the name of an entry, and not its value. */
  readonly isKey?: boolean;
  /** Its row would go with it, so emptying it does nothing. */
  readonly needed?: boolean;
}

/** A long text is written at each pause, so that closing the window loses none of it. In milliseconds. */
const PAUSE = 1000;

export function Typed({ path, control, described, isKey = false, needed = isKey }: TypedProps): VNode {
  const { draft, type, send, drop } = useDraft(path, control.text, (text) => {
    if (needed && text.trim() === '') return undefined;
    return isKey ? { do: 'rename', key: text } : { do: 'set', text };
  });
  const isRefused = draft?.state === 'refused';
  const isDraft = draft?.state === 'typing' && draft.text !== draft.from;
  const isProse = control.size === 'prose';
  useEffect(() => {
    const pause = isProse && isDraft ? setTimeout(() => send(), PAUSE) : undefined;
    return () => clearTimeout(pause);
  }, [draft]);
  // The sheet keeps no space at the end of a text, but the next word needs it.
  const lastTyped = useRef('');
  lastTyped.current = draft?.text ?? lastTyped.current;
  const showsTyped = draft !== undefined || (isProse && lastTyped.current.trim() === control.text.trim());
  return (
    <>
      <TextBox
        control={{ ...control, text: showsTyped ? lastTyped.current : control.text }}
        described={isRefused ? { ...described, 'aria-invalid': true } : described}
        isDraft={isDraft}
        onInput={type}
        onEnter={send}
        onLeave={() => send()}
        onEscape={drop}
        onSave={() => send()}
      />
      {isRefused && <span class="form-finding error">{t('Not written. Enter tries again, and Escape gives up.')}</span>}
    </>
  );
}

function useChosen(path: FieldView['path'], shown: string): [string, (text: string) => void] {
  const { draft, send } = useDraft(path, shown, (text) => ({ do: 'set', text }));
  return [draft?.state === 'sent' ? draft.text : shown, send];
}

export function Choice({ path, control, described }: ValueProps<ChoiceControl>): VNode {
  const [text, choose] = useChosen(path, control.text);
  return (
    <select {...described} value={text} onChange={({ currentTarget }) => choose(currentTarget.value)}>
      {control.options.map(({ value, label }) => (
        <option key={value} value={value}>
          {label}
        </option>
      ))}
    </select>
  );
}

export function Flag({ path, control, described }: ValueProps<FlagControl>): VNode {
  const [text, choose] = useChosen(path, String(control.on));
  return (
    <input
      {...described}
      type="checkbox"
      checked={text === 'true'}
      onChange={({ currentTarget }) => choose(String(currentTarget.checked))}
    />
  );
}
