import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { t } from '../../src/text/translate';
import { Button } from '../controls';
import { Form } from '../parts/form';

export interface DrawerProps {
  /** The button's text. */
  readonly text: string;
  /** The same with what it is about, for a screen reader. */
  readonly label: string;
  /** It is drawn only while the drawer is open. */
  readonly children: (close: () => void) => ComponentChildren;
}

/** A button that opens a small form under itself. Escape closes it, and the focus comes back to the button. */
export function Drawer({ text, label, children }: DrawerProps): VNode {
  const [open, setOpen] = useState(false);
  const button = useRef<HTMLButtonElement>(null);
  // The last of an item takes its buttons away. The focus then goes to the nearest control.
  useLayoutEffect(() => {
    const holders: HTMLElement[] = [];
    for (let holder = button.current?.parentElement; holder; holder = holder.parentElement) holders.push(holder);
    const focusNearest = (): void => {
      if (document.activeElement !== document.body) return;
      const left = holders.filter(({ isConnected }) => isConnected);
      left
        .map((holder) => holder.querySelector<HTMLElement>('input, button'))
        .find(Boolean)
        ?.focus();
    };
    return () => holders[0]?.contains(document.activeElement) && queueMicrotask(focusNearest);
  }, []);
  const close = (): void => {
    setOpen(false);
    button.current?.focus();
  };
  return (
    <>
      <button
        ref={button}
        type="button"
        class="chip"
        aria-label={label}
        aria-expanded={open}
        onClick={() => setOpen(!open)}
      >
        {text}
      </button>
      {open && (
        <div class="upkeep-form" onKeyDown={({ key }) => key === 'Escape' && close()}>
          {children(close)}
        </div>
      )}
    </>
  );
}

export interface DrawerFormProps {
  readonly label: string;
  /** The text of the button that sends it. */
  readonly verb: string;
  /** Tells whether it was accepted. A form that was refused stays open. */
  readonly send: () => Promise<boolean>;
  readonly close: () => void;
  readonly children: ComponentChildren;
}

export function DrawerForm({ label, verb, send, close, children }: DrawerFormProps): VNode {
  const fields = useRef<HTMLDivElement>(null);
  const sending = useRef(false);
  useEffect(() => fields.current?.querySelector<HTMLElement>('input, select, button, vscode-button')?.focus(), []);
  const submit = (): void => {
    if (sending.current) return;
    sending.current = true;
    void send().then((accepted) => {
      sending.current = false;
      if (accepted) close();
    });
  };
  return (
    <Form label={label} onSubmit={submit}>
      <div ref={fields} class="row">
        {children}
        <span class="labeled">
          <Button onClick={submit}>{verb}</Button>
          <Button appearance="secondary" onClick={close}>
            {t('Cancel')}
          </Button>
        </span>
      </div>
    </Form>
  );
}
