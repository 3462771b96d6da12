import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Dialog } from '../../src/table/protocol/updates';
import { t } from '../../src/text/translate';
import { copyText } from '../clipboard';
import { Button, Checkbox } from '../controls';
import { ask } from '../host';
import { Banner } from './banner';

/** Tells whether it worked. */
async function take({ text, file }: NonNullable<Dialog['gives']>): Promise<boolean> {
  if (file === undefined) return copyText(text);
  const href = URL.createObjectURL(new Blob([text], { type: 'text/html' }));
  Object.assign(document.createElement('a'), { href, download: file }).click();
  return true;
}

/** What the editor would ask in a window of its own. */
export function Question({ dialog }: { readonly dialog: Dialog }): VNode {
  const { id, title, prompt, options, remarks = [], button, gives } = dialog;
  const element = useRef<HTMLDialogElement>(null);
  const [ticked, setTicked] = useState(options.flatMap((option, index) => (option.ticked ? index : [])));
  const [hasFailed, setFailed] = useState(false);
  useLayoutEffect(() => element.current?.showModal(), []);
  const close = (chosen?: readonly number[]): void => void ask('dialog', { id, chosen });
  const accept = async (): Promise<void> => {
    if (!gives || (await take(gives))) close(ticked);
    else setFailed(true);
  };
  const tick = (index: number) => (on: boolean) =>
    setTicked(on ? [...ticked, index] : ticked.filter((other) => other !== index));
  return (
    <dialog ref={element} class="dice-dialog question" aria-label={title} onClose={() => close()}>
      <div>
        <h2>{title}</h2>
        {prompt !== undefined && <p class="muted">{prompt}</p>}
        {options.map(({ label, detail }, index) => (
          <div key={index} class="row">
            {button === undefined ? (
              <Button appearance="secondary" onClick={() => close([index])}>
                {label}
              </Button>
            ) : (
              <Checkbox checked={ticked.includes(index)} onChange={tick(index)}>
                {label}
              </Checkbox>
            )}
            <span class="muted small">{detail}</span>
          </div>
        ))}
        {remarks.map((remark) => (
          <p key={remark} class="muted small">
            {remark}
          </p>
        ))}
        {gives && gives.file === undefined && <textarea readOnly rows={8} value={gives.text} aria-label={title} />}
        {hasFailed && (
          <Banner tone="error" text={t('The browser would not copy it. Select the text, and copy it by hand.')} />
        )}
        <div class="row">
          {button !== undefined && <Button onClick={() => void accept()}>{button}</Button>}
          <Button appearance="secondary" onClick={() => close()}>
            {t('Cancel')}
          </Button>
        </div>
      </div>
    </dialog>
  );
}
