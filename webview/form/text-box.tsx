import type { VNode } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { TextControl } from '../../src/table/form/fields';
import { normalizeName } from '../../src/text/names';
import { historyStep, isSave } from '../keys';
import { useEditing } from './editing';

/** What a screen reader is told of a control. */
export interface Described {
  readonly 'aria-label': string;
  readonly 'aria-describedby'?: string;
  readonly 'aria-invalid'?: boolean;
  readonly 'aria-required'?: boolean;
}

export interface TextBoxProps {
  readonly control: Omit<TextControl, 'type'>;
  readonly described: Described;
  /** It holds what was typed and is not written yet. */
  readonly isDraft: boolean;
  readonly onInput: (text: string) => void;
  /** Enter was pressed, or a suggestion was chosen. */
  readonly onEnter: (text: string) => void;
  readonly onLeave?: () => void;
  readonly onEscape: () => void;
  /** The file is about to be saved. */
  readonly onSave: () => void;
}

const MOST_SHOWN = 60;
const BEFORE_LAST_WORD = /^(?:.*(?:[+*/(,<>=]|\s-)\s*)?/;

function onEditorKey(event: KeyboardEvent, { isDraft, onSave }: TextBoxProps): void {
  if (isSave(event)) onSave();
  // Left to the box, these keys take back the last letters. The editor would take back the last change to the file.
  else if (isDraft && historyStep(event)) event.stopPropagation();
}

/** Where the part of `after` that differs from `before` ends. */
function endOfChange(before: string, after: string): number {
  let same = 0;
  while (same < Math.min(before.length, after.length) && before.at(-1 - same) === after.at(-1 - same)) same++;
  return after.length - same;
}

function Prose(props: TextBoxProps): VNode {
  const { control, described, onInput, onEnter, onLeave, onEscape } = props;
  const area = useRef<HTMLTextAreaElement>(null);
  // A text that is changed from outside, as by Undo, would send the cursor to its end.
  const shown = area.current?.value ?? control.text;
  useLayoutEffect(() => {
    if (shown === control.text || area.current !== document.activeElement) return;
    const end = endOfChange(shown, control.text);
    area.current?.setSelectionRange(end, end);
  });
  return (
    <textarea
      ref={area}
      {...described}
      rows={Math.min(20, control.text.split('\n').length)}
      value={control.text}
      onInput={({ currentTarget }) => onInput(currentTarget.value)}
      onBlur={onLeave}
      onKeyDown={(event) => {
        const { key, ctrlKey, metaKey } = event;
        if (key === 'Enter' && (ctrlKey || metaKey)) onEnter(control.text);
        else if (key === 'Escape') onEscape();
        else onEditorKey(event, props);
      }}
    />
  );
}

/** A browser's own list of suggestions ignores the theme and accents, and is misplaced inside a webview. */
function Line(props: TextBoxProps): VNode {
  const { control, described, onInput, onEnter, onLeave, onEscape } = props;
  const { text, size, placeholder, byWord } = control;
  const names = useEditing().view.names[control.names ?? -1];
  const id = useId();
  const list = useRef<HTMLUListElement>(null);
  const [open, setOpen] = useState<'all' | 'matching'>();
  const [active, setActive] = useState(-1);
  useLayoutEffect(() => list.current?.children[active]?.scrollIntoView({ block: 'nearest' }), [active]);

  const head = byWord ? (BEFORE_LAST_WORD.exec(text)?.[0] ?? '') : '';
  const sought = open === 'all' && !byWord ? '' : normalizeName(text.slice(head.length));
  const matching = (open && names ? names : [])
    .filter(({ label, detail = '' }) => normalizeName(byWord ? label : `${label} ${detail}`).includes(sought))
    .filter(({ label }) => !byWord || normalizeName(label) !== sought)
    .slice(0, MOST_SHOWN);
  const show = (what?: typeof open): void => {
    setOpen(what);
    setActive(-1);
  };
  const choose = (label: string): void => {
    show();
    if (byWord) onInput(head + label);
    else onEnter(label);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const { key, altKey, isComposing } = event;
    const chosen = matching[active];
    if (isComposing || altKey) return;
    if (names && (key === 'ArrowDown' || key === 'ArrowUp')) {
      event.preventDefault();
      setOpen(open ?? 'all');
      setActive(open ? Math.max(0, Math.min(matching.length - 1, active + (key === 'ArrowUp' ? -1 : 1))) : 0);
    } else if (key === 'Enter' && chosen) choose(chosen.label);
    else if (key === 'Enter' || key === 'Escape') {
      show();
      if (key === 'Enter') onEnter(text);
      else if (matching.length === 0) onEscape();
    } else onEditorKey(event, props);
  };
  const combobox = names && {
    role: 'combobox' as const,
    'aria-autocomplete': 'list' as const,
    'aria-expanded': matching.length > 0,
    'aria-controls': matching.length > 0 ? id : undefined,
    'aria-activedescendant': matching[active] && `${id}-${active}`,
  };
  return (
    <span class={`form-box size-${size}`}>
      <input
        {...described}
        {...combobox}
        type="text"
        autocomplete="off"
        spellcheck={false}
        value={text}
        placeholder={placeholder}
        onFocus={({ currentTarget }) => size === 'number' && currentTarget.select()}
        onClick={() => show(open ? undefined : 'all')}
        onInput={({ currentTarget }) => {
          show('matching');
          onInput(currentTarget.value);
        }}
        onBlur={() => {
          show();
          onLeave?.();
        }}
        onKeyDown={onKeyDown}
      />
      {matching.length > 0 && (
        <ul
          id={id}
          ref={list}
          role="listbox"
          tabIndex={-1}
          aria-label={described['aria-label']}
          onMouseDown={(event) => event.preventDefault()}
        >
          {matching.map(({ label, detail }, index) => (
            <li
              key={label}
              id={`${id}-${index}`}
              role="option"
              aria-selected={index === active}
              onClick={() => choose(label)}
            >
              {label} {detail !== undefined && <small>{detail}</small>}
            </li>
          ))}
        </ul>
      )}
    </span>
  );
}

export function TextBox(props: TextBoxProps): VNode {
  return props.control.size === 'prose' ? <Prose {...props} /> : <Line {...props} />;
}
