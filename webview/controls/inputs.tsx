import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { FieldOption } from '../../src/engine/fight/fields';
import { t } from '../../src/text/translate';

export function Labeled({ label, children }: { readonly label: string; readonly children: ComponentChildren }): VNode {
  return (
    <label class="labeled">
      <span class="label">{label}</span>
      {children}
    </label>
  );
}

export interface NumberInputProps {
  /** `null` while the box is empty. */
  readonly value: number | null;
  readonly min?: number;
  readonly max?: number;
  readonly placeholder?: string;
  /** It holds a percentage, so the sign is shown and may be typed. */
  readonly percent?: boolean;
  /** For a box that is not inside a `Labeled`. */
  readonly label?: string;
  readonly onChange: (value: number | null) => void;
}

/** Native, since the toolkit has no number field. */
export function NumberInput({ label, value, percent = false, onChange, ...attributes }: NumberInputProps): VNode {
  const [signRefused, setSignRefused] = useState(false);
  // Browsers drop the sign without a word, or empty the box.
  const onBeforeInput = (event: InputEvent): void => {
    setSignRefused(!percent && event.data?.includes('%') === true);
    if (event.data === '%') event.preventDefault();
  };
  return (
    <>
      <input
        {...attributes}
        type="number"
        aria-label={label}
        // Redrawing an empty box would wipe a lone minus sign.
        ref={(input) => {
          if (input && numberIn(input) !== value) input.value = value === null ? '' : String(value);
        }}
        onFocus={({ currentTarget }) => currentTarget.select()}
        onInput={({ currentTarget }) => onChange(numberIn(currentTarget))}
        onBeforeInput={onBeforeInput}
      />
      {percent && <span class="label">%</span>}
      {signRefused && (
        <span class="label" role="alert">
          {t('A plain number, and no percentage.')}
        </span>
      )}
    </>
  );
}

function numberIn({ valueAsNumber }: HTMLInputElement): number | null {
  return Number.isFinite(valueAsNumber) ? valueAsNumber : null;
}

export interface SelectProps {
  readonly value: string;
  readonly options: readonly FieldOption[];
  /** For a list that is not inside a `Labeled`. */
  readonly label?: string;
  readonly onChange: (value: string) => void;
}

/** Native, since the toolkit's dropdown loses its selection when its options change. */
export function Select({ value, options, label, onChange }: SelectProps): VNode {
  return (
    <select aria-label={label} value={value} onChange={({ currentTarget }) => onChange(currentTarget.value)}>
      {options.map((option) => (
        <option
          key={option.value}
          value={option.value}
          title={option.description}
          disabled={option.refusal !== undefined}
        >
          {option.refusal === undefined ? option.label : `${option.label} — ${option.refusal}`}
        </option>
      ))}
    </select>
  );
}

export interface ChipProps {
  readonly pressed: boolean;
  readonly title?: string;
  /** Why it cannot be chosen. It keeps the focus, so that the reason can be read. */
  readonly refusal?: string;
  readonly onClick: () => void;
  readonly children: ComponentChildren;
}

/** An option that takes one click. */
export function Chip({ pressed, title, refusal, onClick, children }: ChipProps): VNode {
  const refused = refusal !== undefined;
  return (
    <button
      type="button"
      class="chip"
      aria-pressed={pressed}
      aria-disabled={refused}
      title={refusal ?? title}
      onClick={refused ? undefined : onClick}
    >
      {children}
    </button>
  );
}
