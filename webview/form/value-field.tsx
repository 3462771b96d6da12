import type { ComponentChildren, VNode } from 'preact';
import { useId } from 'preact/hooks';
import type { FieldView, InlineControl } from '../../src/table/form/fields';
import { sameName } from '../../src/text/names';
import { t } from '../../src/text/translate';
import { pathId, useEditing } from './editing';
import { Findings, Inherited, Removal } from './marks';
import { Choice, Flag, Typed } from './values';

export interface ValueProps {
  readonly field: FieldView;
  /** What a screen reader calls it. */
  readonly name: string;
  /** The `id` of its findings. */
  readonly findingsId: string;
  readonly needed?: boolean;
}

/** A field's own findings, and those of the values on its line. */
export function findingsOf({ findings, control }: FieldView): FieldView['findings'] {
  return control.type === 'inline' ? [...findings, ...control.fields.flatMap(findingsOf)] : findings;
}

/** The main value bears the name of the whole: “Life” is the maximum, beside “Life: Current”. */
function Inline({ control, field, name, findingsId, needed }: ValueProps & { readonly control: InlineControl }): VNode {
  const { focus } = useEditing();
  const { fields, isGauge, main } = control;
  const head = fields.find(({ path }) => path.at(-1) === main);
  const full = head?.control;
  // Until an armor is named, there is no box for its life.
  const isEmpty = !isGauge && head?.required && fields.every(({ origin }) => origin === 'absent');
  return (
    <span class={`form-inline ${isGauge ? 'pair' : ''}`}>
      {(isEmpty ? [head] : fields).map((part) => {
        const isMain = part.path.at(-1) === main;
        const partName = isMain ? name : t('{label}: {value}', { label: name, value: part.label });
        const hint = isGauge && !isMain && full?.type === 'text' ? full.text : undefined;
        const shown =
          part.control.type === 'text' && hint ? { ...part, control: { ...part.control, placeholder: hint } } : part;
        return (
          <span
            key={part.label}
            class="form-part"
            data-path={pathId(part.path)}
            title={isGauge ? part.label : undefined}
          >
            {!isGauge && !isMain && <span class="label">{part.label}</span>}
            <Value
              field={isMain ? { ...shown, findings: [...field.findings, ...part.findings] } : shown}
              name={partName}
              findingsId={findingsId}
              needed={needed && isMain}
            />
            {part.overrides !== undefined && (
              <Removal field={part} name={partName} onRemoved={() => focus(part.path)} />
            )}
          </span>
        );
      })}
    </span>
  );
}

/** The control of a field that takes one line, or one text. */
export function Value(props: ValueProps): VNode | null {
  const { field, name, findingsId, needed } = props;
  const { path, control, findings, required, help, origin } = field;
  const helpId = useId();
  if (control.type === 'inline') return <Inline {...props} control={control} />;
  if (control.type === 'group') return null;
  const described = {
    'aria-label': name,
    'aria-describedby': `${findingsId} ${helpId}`,
    'aria-invalid': findings.some(({ severity }) => severity === 'error') || undefined,
    'aria-required': required || undefined,
  };
  const common = { path, described };
  return (
    <span class={`form-value ${origin}`} data-help={help} data-name={name}>
      {control.type === 'text' && <Typed {...common} control={control} needed={needed} />}
      {control.type === 'choice' && <Choice {...common} control={control} />}
      {control.type === 'flag' && <Flag {...common} control={control} />}
      <span id={helpId} hidden>
        {origin === 'inherited' && `${t('inherited')}. `}
        {help}
      </span>
    </span>
  );
}

export interface ValueFieldProps {
  readonly field: FieldView;
  readonly needed?: boolean;
  readonly removal: VNode | null;
  readonly children?: ComponentChildren;
}

function widthOf({ control }: FieldView): string {
  if (control.type === 'inline') return control.isGauge ? 'pair' : 'wide';
  return control.type === 'text' ? control.size : control.type;
}

/** A value under its label. */
export function ValueField({ field, needed, removal, children }: ValueFieldProps): VNode {
  const findingsId = useId();
  const { path, label, help } = field;
  const findings = findingsOf(field);
  const { focus, view } = useEditing();
  const { control } = field;
  const about =
    control.type === 'text'
      ? view.names[control.names ?? -1]?.find((name) => sameName(name.label, control.text))?.about
      : undefined;
  return (
    <div class={`form-field size-${widthOf(field)} ${findings.length > 0 ? 'found' : ''}`} data-path={pathId(path)}>
      <span class="form-label" title={help?.replaceAll('`', '')} onClick={() => focus(path)}>
        {label} <Inherited field={field} />
      </span>
      <Value field={field} name={label} findingsId={findingsId} needed={needed} />
      {removal}
      <Findings id={findingsId} findings={findings} />
      {about !== undefined && <p class="form-note">{about}</p>}
      {children}
    </div>
  );
}
