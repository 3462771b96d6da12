import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../src/text/translate';
import { ask, useAnswer } from '../host';

const STEPS: Readonly<Record<string, number>> = { ArrowUp: -1, ArrowDown: 1 };

export interface SheetSearchProps {
  /** Changes whenever a sheet may have. */
  readonly version: unknown;
  readonly onChoose: (key: string) => void;
}

/** Finds any character of the open campaigns, by its name or its player's. */
export function SheetSearch({ version, onChoose }: SheetSearchProps): VNode {
  const [text, setText] = useState('');
  const [isOpen, setOpen] = useState(false);
  const [active, setActive] = useState(0);
  const answer = useAnswer('findSheets', isOpen ? { text } : undefined, version)?.value;
  const found = answer?.found ?? [];

  const search = (typed: string, open: boolean): void => {
    setText(typed);
    setActive(0);
    setOpen(open);
  };
  const choose = (key: string | undefined): void => {
    if (key === undefined) return;
    search('', false);
    onChoose(key);
  };
  const onKeyDown = ({ key, currentTarget }: KeyboardEvent & { currentTarget: HTMLInputElement }): void => {
    const step = STEPS[key];
    if (key === 'Escape') search('', false);
    // Enter can come before the list of what was typed.
    else if (key === 'Enter')
      void ask('findSheets', { text: currentTarget.value }).then(({ value }) => choose(value?.found[active]?.key));
    else if (step !== undefined && !isOpen) setOpen(true);
    else if (step !== undefined && found.length > 0) setActive((active + step + found.length) % found.length);
  };

  return (
    <div class="sheet-search">
      <input
        type="text"
        role="combobox"
        aria-label={t('Find a character')}
        aria-autocomplete="list"
        aria-controls="found-sheets"
        aria-expanded={found.length > 0}
        aria-activedescendant={found[active] && `found-sheet-${active}`}
        placeholder={t('Find a character')}
        spellcheck={false}
        value={text}
        onInput={({ currentTarget }) => search(currentTarget.value, true)}
        onClick={() => setOpen(true)}
        onBlur={() => setOpen(false)}
        onKeyDown={onKeyDown}
      />
      {/* A click here must leave the focus in the box, or the list would close under it. */}
      <div class="found" hidden={!answer} onMouseDown={(event) => event.preventDefault()}>
        <ul id="found-sheets" role="listbox" aria-label={t('Characters')} hidden={found.length === 0}>
          {found.map(({ key, name, detail }, index) => (
            <li
              key={key}
              id={`found-sheet-${index}`}
              role="option"
              aria-selected={index === active}
              ref={index === active ? (row) => row?.scrollIntoView({ block: 'nearest' }) : undefined}
              onClick={() => choose(key)}
            >
              {name} <span class="small">{detail}</span>
            </li>
          ))}
        </ul>
        <p class="muted small" role="status">
          {answer && found.length === 0 && t('No character has this name.')}
          {answer && answer.more > 0 && t('And {count} more.', { count: answer.more })}
        </p>
      </div>
    </div>
  );
}
