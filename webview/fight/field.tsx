import type { ComponentChildren, VNode } from 'preact';
import type { Field, FieldOption } from '../../src/engine/fight/fields';
import { t } from '../../src/text/translate';
import { Checkbox, Chip, Labeled, NumberInput, Select, TextInput } from '../controls';
import { Explained } from '../parts/explained';
import type { FieldValue } from './edits';

/** Options that fit in this many characters are laid out, and take one click. More go in a list. */
const ROOM_FOR_CHIPS = 36;
const CHIP_MARGIN = 3;
/** Of more options than this, only those that are chosen are laid out. */
const MOST_CHOICE_CHIPS = 6;
const MOST_NUMBER_CHIPS = 4;
/** A bound this high only stands for "no limit". */
const HIGHEST_SHOWN = 99_999;

interface FieldProps<Type extends Field['type'] = Field['type']> {
  readonly field: Extract<Field, { type: Type }>;
  readonly onChange: (value: FieldValue) => void;
}

export function Chips(props: {
  readonly label: string;
  readonly options: readonly FieldOption[];
  readonly chosen: readonly (string | null)[];
  readonly onClick: (value: string) => void;
  readonly children?: ComponentChildren;
}): VNode {
  return (
    <span class="labeled" role="group" aria-label={props.label}>
      <span class="label">{props.label}</span>
      {props.options.map(({ value, label, description, refusal }) => (
        <Explained key={value} text={description && [refusal, description].join('\n').trim()} control>
          <Chip pressed={props.chosen.includes(value)} refusal={refusal} onClick={() => props.onClick(value)}>
            {label}
          </Chip>
        </Explained>
      ))}
      {props.children}
    </span>
  );
}

function Choice({ field: { label, options, value, optional }, onChange }: FieldProps<'choice'>): VNode {
  const [sole] = options;
  if (sole && options.length === 1 && !optional) {
    return (
      <span class="labeled" role="group" aria-label={label}>
        <span class="label">{label}</span>
        {sole.label}
      </span>
    );
  }
  if (options.reduce((length, option) => length + option.label.length + CHIP_MARGIN, 0) <= ROOM_FOR_CHIPS) {
    const choose = (chosen: string): void => onChange(optional && chosen === value ? null : chosen);
    return <Chips label={label} options={options} chosen={[value]} onClick={choose} />;
  }
  const listed = optional ? [{ value: '', label: '—' }, ...options] : options;
  return (
    <Labeled label={label}>
      <Select label={label} value={value ?? ''} options={listed} onChange={(chosen) => onChange(chosen || null)} />
    </Labeled>
  );
}

function Choices({ field: { label, options, value }, onChange }: FieldProps<'choices'>): VNode {
  const toggle = (chosen: string): void =>
    onChange(value.includes(chosen) ? value.filter((kept) => kept !== chosen) : [...value, chosen]);
  if (options.length <= MOST_CHOICE_CHIPS)
    return <Chips label={label} options={options} chosen={value} onClick={toggle} />;
  const [taken, others] = [true, false].map((isTaken) =>
    options.filter((option) => value.includes(option.value) === isTaken),
  );
  return (
    <Chips label={label} options={taken ?? []} chosen={value} onClick={toggle}>
      <Select
        label={t('Add')}
        value=""
        options={[{ value: '', label: t('Add') }, ...(others ?? [])]}
        onChange={toggle}
      />
    </Chips>
  );
}

function Amount({ field: { label, value, min, max, percent }, onChange }: FieldProps<'number'>): VNode {
  if (value !== null && max - min < MOST_NUMBER_CHIPS) {
    const options = Array.from({ length: max - min + 1 }, (_, index) => String(min + index)).map((text) => ({
      value: text,
      label: text,
    }));
    return (
      <Chips label={label} options={options} chosen={[String(value)]} onClick={(chosen) => onChange(Number(chosen))} />
    );
  }
  return (
    <Labeled label={label}>
      <NumberInput label={label} value={value} min={min} max={max} percent={percent} onChange={onChange} />
      {max <= HIGHEST_SHOWN && <span class="label">≤ {max}</span>}
    </Labeled>
  );
}

export function FieldPart({ field, onChange }: FieldProps): VNode {
  switch (field.type) {
    case 'number':
      return <Amount field={field} onChange={onChange} />;
    case 'choice':
      return <Choice field={field} onChange={onChange} />;
    case 'choices':
      return <Choices field={field} onChange={onChange} />;
    case 'flag':
      return (
        <Checkbox checked={field.value} onChange={onChange}>
          {field.label}
        </Checkbox>
      );
    case 'text':
      return <TextInput label={field.label} value={field.value} onChange={onChange} />;
  }
}
