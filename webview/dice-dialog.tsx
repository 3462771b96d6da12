import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { DiceNeeded } from '../src/table/protocol/updates';
import { facesOfDie, readFaces } from '../src/text/faces';
import { t } from '../src/text/translate';
import { Button } from './controls';
import { Banner } from './parts/banner';
import { Form } from './parts/form';

export interface DiceQuestion extends DiceNeeded {
  /** Those already given for this command. */
  readonly faces: readonly number[];
  /** Why the last faces were not taken. */
  readonly refusal: string | undefined;
  readonly reply: (faces: readonly number[] | 'random' | 'cancel') => void;
}

/** A die with more faces is quicker to type than to click. */
const MOST_BUTTONS = 20;

export function DiceDialog({ question }: { readonly question: DiceQuestion }): VNode {
  const { count, sides, purpose, faces, refusal, reply } = question;
  const dialog = useRef<HTMLDialogElement>(null);
  const input = useRef<HTMLInputElement>(null);
  const [typed, setTyped] = useState('');
  const given = readFaces(typed, sides);
  const choices = facesOfDie(sides);
  const hasButtons = choices.length <= MOST_BUTTONS;

  useLayoutEffect(() => {
    if (!dialog.current?.open) dialog.current?.showModal();
    if (refusal === undefined) setTyped('');
    // A phone's keyboard would cover the buttons.
    if (hasButtons && matchMedia('(pointer: coarse)').matches) return;
    input.current?.focus();
    input.current?.select();
  }, [question]);

  const submit = (): void => {
    if (given?.length) reply(given);
  };
  const add = (face: number, clicks: number): void => {
    // The second half of a double click would answer the next question.
    if (clicks > 1 && typed === '') return;
    const all = [...(refusal === undefined ? (given ?? []) : []), face];
    if (all.length >= count) reply(all);
    else setTyped(all.join(' '));
  };

  return (
    <dialog ref={dialog} class="dice-dialog" aria-label={t('Real dice')} onClose={() => reply('cancel')}>
      <Form onSubmit={submit}>
        {purpose !== undefined && <p class="muted">{purpose}</p>}
        <h2>{t('Roll {count}d{sides}', { count, sides })}</h2>
        {faces.length > 0 && <p class="muted">{t('Rolled so far: {faces}', { faces: faces.join(', ') })}</p>}
        {hasButtons && (
          <div class="faces">
            {choices.map((face) => (
              <button key={face} type="button" tabIndex={-1} onClick={({ detail }) => add(face, detail)}>
                {sides === 'F' && face > 0 ? `+${face}` : face}
              </button>
            ))}
          </div>
        )}
        <input
          ref={input}
          value={typed}
          inputMode="numeric"
          aria-label={t('Faces')}
          placeholder={t('The faces, with spaces between them')}
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        />
        {!given && <Banner tone="error" text={t('Type whole numbers only, as in 10 7.')} />}
        {refusal !== undefined && <Banner tone="error" text={refusal} />}
        <div class="row">
          <Button onClick={submit} disabled={!given?.length}>
            {t('Use these faces')}
          </Button>
          <Button
            appearance="secondary"
            title={t('Keeps the faces given so far, and rolls the rest.')}
            onClick={() => reply('random')}
          >
            {t('Roll for me')}
          </Button>
          <Button appearance="secondary" onClick={() => reply('cancel')}>
            {t('Cancel')}
          </Button>
        </div>
      </Form>
    </dialog>
  );
}
