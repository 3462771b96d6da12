import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Who } from '../../src/table/upkeep/subject';
import type { SheetView } from '../../src/table/view/sheets';
import { t } from '../../src/text/translate';
import { isSeat } from '../audience';
import { IconButton } from '../controls';
import { useAnswer } from '../host';
import { usePanelActions } from '../panel-actions';
import { GiveExperience } from './give-experience';
import { RaiseForm } from './raise-form';
import './experience.css';

interface ExperienceProps {
  readonly who: Who;
  readonly xp: number;
  /** Changes whenever the sheet may have. */
  readonly version: unknown;
}

function ExperienceDialog({ who, xp, version, onClose }: ExperienceProps & { readonly onClose: () => void }): VNode {
  const { refusal } = usePanelActions();
  const dialog = useRef<HTMLDialogElement>(null);
  // The page's own banner is behind the dialog. It is repeated here only for what was asked here.
  const [isRefused, setRefused] = useState(false);
  const ratings = useAnswer('ratings', { who }, version)?.value;
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const close = (): void => dialog.current?.close();
  const title = t('Experience of {name}: {xp}', { name: who.name, xp });
  return (
    <dialog ref={dialog} class="dice-dialog experience-dialog" aria-label={title} onClose={onClose}>
      <div>
        <h2 aria-live="polite">{title}</h2>
        <GiveExperience members={[who]} label={t('Experience to add')} onAnswer={(accepted) => setRefused(!accepted)} />
        {ratings && (
          <RaiseForm who={who} ratings={ratings} onAnswer={(accepted) => (accepted ? close() : setRefused(true))} />
        )}
        {isRefused && refusal}
        <IconButton icon="close" label={t('Close')} onClick={close} />
      </div>
    </dialog>
  );
}

/** A character's unspent experience. A click opens the way to add to it or to spend it. */
export function ExperienceButton({ brief, ...props }: ExperienceProps & { readonly brief?: boolean }): VNode {
  const [isOpen, setOpen] = useState(false);
  const { who, xp } = props;
  return (
    <>
      <button
        type="button"
        class="chip experience"
        aria-haspopup="dialog"
        title={t('Add to the experience of {name}, or spend it', { name: who.name })}
        onClick={() => setOpen(true)}
      >
        {brief ? t('XP') : t('Experience')} <b>{xp}</b>
      </button>
      {isOpen && <ExperienceDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}

export function Experience({ sheet }: { readonly sheet: SheetView }): VNode {
  const { key, name, drawn } = sheet;
  // A broken sheet keeps its last drawing, and this is part of it.
  const xp = useRef(0);
  if (drawn) xp.current = drawn.xp ?? 0;
  if (isSeat()) return <p>{t('{label}: {result}', { label: t('Experience'), result: xp.current })}</p>;
  return <ExperienceButton who={{ sheet: key, name }} xp={xp.current} version={sheet} />;
}
