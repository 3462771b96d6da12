// What stands beside a field: its findings, where its value comes from, and its small buttons.
import type { ComponentChildren, VNode } from 'preact';
import type { FieldView } from '../../src/table/form/fields';
import type { FindingView } from '../../src/table/form/findings';
import type { DerivedBeside } from '../../src/table/form/view';
import { t } from '../../src/text/translate';
import { Icon } from '../controls';
import type { IconName } from '../controls/icon';
import { useEditing } from './editing';

/** The second half of a double click would land on whatever has taken the button's place. */
function onceAtATime(act: () => unknown): (event: MouseEvent) => void {
  return ({ detail }) => {
    if (detail <= 1) act();
  };
}

export interface ToolProps {
  readonly icon: IconName;
  readonly label: string;
  /** It has these keys in place of a stop of the Tab key. */
  readonly keys?: string;
  readonly disabled?: boolean;
  readonly onClick: () => unknown;
}

export function Tool({ icon, label, keys, disabled, onClick }: ToolProps): VNode {
  return (
    <button
      type="button"
      class={`form-tool ${icon}`}
      aria-label={label}
      aria-keyshortcuts={keys}
      title={keys === undefined ? label : `${label} (${keys.replace('ArrowUp', '↑').replace('ArrowDown', '↓')})`}
      tabIndex={keys === undefined ? undefined : -1}
      disabled={disabled}
      onClick={onceAtATime(onClick)}
    >
      <Icon name={icon} />
    </button>
  );
}

/** Words between backticks are those of a sheet. */
export function WithCode({ text }: { readonly text: string }): VNode {
  return <>{text.split('`').map((part, index) => (index % 2 === 0 ? part : <code key={index}>{part}</code>))}</>;
}

export function Findings({ findings, id }: { readonly findings: readonly FindingView[]; readonly id?: string }): VNode {
  const { fix } = useEditing();
  return (
    <div id={id} class="form-findings">
      {findings.map(({ severity, message, fixes }, index) => (
        <p key={index} class={`form-finding ${severity}`}>
          <WithCode text={message} />
          {fixes.map(({ id: fixId, title }) => (
            <button key={title} type="button" class="link" onClick={onceAtATime(() => fix(fixId))}>
              {title}
            </button>
          ))}
        </p>
      ))}
    </div>
  );
}

export function Derived({ values }: { readonly values: readonly DerivedBeside[] }): VNode | null {
  if (values.length === 0) return null;
  return (
    <ul class="form-derived">
      {values.map(({ label, value, how }) => (
        <li key={label} title={how}>
          {label} <b>{value}</b>
        </li>
      ))}
    </ul>
  );
}

export function Inherited({ field }: { readonly field: FieldView }): VNode | null {
  const { base = '' } = useEditing().view;
  if (field.origin !== 'inherited') return null;
  return (
    <span class="form-inherited" title={t('From {base}. Change it to give this sheet its own.', { base })}>
      {t('inherited')}
    </span>
  );
}

export interface RemovalProps {
  readonly field: FieldView;
  readonly name: string;
  readonly onRemoved: () => void;
}

/** Removing a value that hides an inherited one brings that one back. */
export function Removal({ field, name, onRemoved }: RemovalProps): VNode {
  const { edit, targetOf } = useEditing();
  const { overrides, path, can } = field;
  const remove = async (): Promise<void> => {
    if (!can.remove || (await edit(targetOf(path), { do: 'remove' }))) onRemoved();
  };
  return overrides === undefined ? (
    <Tool icon="close" label={t('Remove {field}', { field: name })} onClick={remove} />
  ) : (
    <Tool
      icon="undo"
      label={t('Reset {field} to the inherited value: {value}', { field: name, value: overrides })}
      onClick={remove}
    />
  );
}

export function Plus({
  onClick,
  title,
  children,
}: {
  readonly onClick: () => void;
  readonly title?: string;
  readonly children: ComponentChildren;
}): VNode {
  return (
    <button type="button" class="chip form-plus" title={title?.replaceAll('`', '')} onClick={onceAtATime(onClick)}>
      <span aria-hidden="true">+ </span>
      {children}
    </button>
  );
}
