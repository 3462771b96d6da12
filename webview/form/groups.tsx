// Lists, maps and cards, which hold each other to any depth.
import type { ComponentChildren, VNode } from 'preact';
import { useId, useRef, useState } from 'preact/hooks';
import type { FieldView, GroupControl } from '../../src/table/form/fields';
import { t } from '../../src/text/translate';
import { Icon } from '../controls';
import { AddRow } from './adder';
import { pathId, useEditing } from './editing';
import { Findings, Inherited, Plus, Removal, Tool } from './marks';
import { findingsOf, Value, ValueField } from './value-field';
import { Typed } from './values';

export interface Showing {
  readonly isShown: (field: FieldView) => boolean;
  /** Its button, for a field that can be taken away. */
  readonly removal: (field: FieldView) => VNode | null;
  /** The buttons that bring in those of these fields that are not shown. */
  readonly offers: (fields: readonly FieldView[]) => VNode[];
  /** For what holds the fields. One that is emptied must stay under the user's hands. */
  readonly onInput: (event: Event) => void;
}

/** Which of a map's fields are on screen. Asking for one writes nothing until it is given a value. */
export function useShowing(path: FieldView['path']): Showing {
  const { focus } = useEditing();
  const [kept, setKept] = useState<readonly string[]>([]);
  const keep = (id: string): void => setKept((ids) => (ids.includes(id) ? ids : [...ids, id]));
  const isShown = (field: FieldView): boolean => field.shown || kept.includes(pathId(field.path));
  return {
    isShown,
    removal(field) {
      const { can, required, origin, overrides, shown, findings } = field;
      const isFree = !required || overrides !== undefined || findings.length > 0;
      if (!((can.remove && isFree && origin === 'own') || !shown)) return null;
      const onRemoved = (): void => {
        setKept((ids) => ids.filter((id) => id !== pathId(field.path)));
        focus(field.path);
      };
      return <Removal field={field} name={field.label} onRemoved={onRemoved} />;
    },
    offers: (fields) =>
      fields
        .filter((field) => !isShown(field))
        .map((field) => (
          <Plus
            key={field.label}
            title={field.help}
            onClick={() => {
              keep(pathId(field.path));
              focus(field.path);
            }}
          >
            {field.label}
          </Plus>
        )),
    onInput({ target }) {
      const id = target instanceof Element ? target.closest<HTMLElement>('[data-path]')?.dataset.path : undefined;
      if (id !== undefined) keep(pathId((JSON.parse(id) as FieldView['path']).slice(0, path.length + 1)));
    },
  };
}

function hasFindings({ findings, control }: FieldView): boolean {
  const inner =
    control.type === 'group' ? [...control.fields, ...control.rows] : control.type === 'inline' ? control.fields : [];
  return findings.length > 0 || inner.some(hasFindings);
}

interface GroupProps {
  readonly field: FieldView;
  readonly control: GroupControl;
}

/** The fields of a card. */
function Fields({ field, control }: GroupProps): VNode {
  const { isShown, removal, offers, onInput } = useShowing(field.path);
  const [isOffering, setOffering] = useState(false);
  const offered = offers(control.fields);
  return (
    <>
      <div class="form-fields" onInput={onInput}>
        {control.fields
          .filter(isShown)
          .map((inner) =>
            inner.control.type === 'group' ? (
              <Group key={inner.label} field={inner} control={inner.control} tools={removal(inner)} />
            ) : (
              <ValueField key={inner.label} field={inner} needed={inner.required} removal={removal(inner)} />
            ),
          )}
      </div>
      {offered.length > 0 && (
        <div class="form-offers">
          <button type="button" class="link" aria-expanded={isOffering} onClick={() => setOffering(!isOffering)}>
            {t('Add a field')}
          </button>
          {isOffering && offered}
        </div>
      )}
    </>
  );
}

interface RowProps {
  readonly row: FieldView;
  readonly name: string;
  readonly tools: VNode;
}

function RowName({ row, name }: Omit<RowProps, 'tools'>): VNode | null {
  if (typeof row.path.at(-1) === 'number') return null;
  const described = { 'aria-label': t('Name of {field}', { field: name }) };
  return (
    <span class="form-key">
      {row.can.rename ? (
        <Typed isKey path={row.path} control={{ text: row.label, size: 'line' }} described={described} />
      ) : (
        <span class="clip">{row.label}</span>
      )}
      <Inherited field={row} />
    </span>
  );
}

function ValueRow({ row, name, tools }: RowProps): VNode {
  const findingsId = useId();
  return (
    <div class="form-row">
      <RowName row={row} name={name} />
      <Value field={row} name={name} findingsId={findingsId} needed={row.overrides === undefined} />
      {tools}
      <Findings id={findingsId} findings={findingsOf(row)} />
    </div>
  );
}

interface CardProps extends RowProps {
  readonly control: GroupControl;
  readonly isOpen: boolean;
  readonly onToggle: () => void;
}

function Card({ row, name, control, tools, isOpen, onToggle }: CardProps): VNode {
  return (
    <div class="form-card" role="group" aria-label={name}>
      <div class="form-row">
        <button type="button" class="form-fold" aria-expanded={isOpen} onClick={onToggle}>
          <Icon name={isOpen ? 'less' : 'more'} />
          <b>{name}</b>
          {hasFindings(row) && <Icon name="warning" />}
          {!isOpen && <span class="clip">{control.summary}</span>}
        </button>
        {tools}
      </div>
      {isOpen && (
        <div class="form-card-body">
          <Findings findings={row.findings} />
          <Fields field={row} control={control} />
          <Rows field={{ ...row, label: name }} control={control} />
        </div>
      )}
    </div>
  );
}

function rowName({ path, label, control }: FieldView): string {
  const step = path.at(-1);
  if (typeof step !== 'number') return label;
  return (control.type === 'group' && control.title) || `${label} ${step + 1}`;
}

/** Rows are known by their place, so that one keeps the focus while it is renamed. */
function Rows({ field, control: { rows, adder } }: GroupProps): VNode {
  const { edit, targetOf, focus } = useEditing();
  const [folds, setFolds] = useState<readonly (boolean | undefined)[]>([]);
  const count = useRef(0);
  count.current = rows.length;
  // A card that opened by itself stays open once it is mended.
  const opened = useRef<(boolean | undefined)[]>([]);
  rows.forEach(
    (row, index) => (opened.current[index] ||= hasFindings(row) || (rows.length === 1 && row.path[0] === 'effect')),
  );
  const isOpen = (index: number): boolean => folds[index] ?? opened.current[index] === true;
  const refold = (change: (all: boolean[]) => boolean[]): void => {
    const all = rows.map((_, index) => isOpen(index));
    opened.current = [];
    setFolds(change(all));
  };
  const move = async (row: FieldView, index: number, by: -1 | 1): Promise<void> => {
    const other = rows[index + by];
    if (!row.can.move || !other || !(await edit(targetOf(row.path), { do: 'move', by }))) return;
    refold((all) => all.with(index, all[index + by] === true).with(index + by, all[index] === true));
    focus(typeof row.path.at(-1) === 'number' ? other.path : row.path);
  };
  const drawRow = (row: FieldView, index: number): VNode => {
    const name = rowName(row);
    const onRemoved = (): void => {
      refold((all) => all.toSpliced(index, 1));
      focus(
        row.overrides === undefined ? field.path : row.path,
        row.overrides === undefined ? ':scope > .form-adder input' : undefined,
      );
    };
    const tools = (
      <span class="form-tools">
        {row.can.move && (
          <>
            <Tool
              icon="less"
              label={t('Move {field} up', { field: name })}
              keys="Alt+ArrowUp"
              disabled={index === 0}
              onClick={() => move(row, index, -1)}
            />
            <Tool
              icon="more"
              label={t('Move {field} down', { field: name })}
              keys="Alt+ArrowDown"
              disabled={index === rows.length - 1}
              onClick={() => move(row, index, 1)}
            />
          </>
        )}
        {row.can.remove && <Removal field={row} name={name} onRemoved={onRemoved} />}
      </span>
    );
    const { control } = row;
    if (control.type !== 'group') return <ValueRow row={row} name={name} tools={tools} />;
    if (control.fields.length === 0)
      return <Group field={row} control={control} tools={tools} heading={<RowName row={row} name={name} />} />;
    const onToggle = (): void => refold((all) => all.with(index, !isOpen(index)));
    return <Card row={row} name={name} control={control} tools={tools} isOpen={isOpen(index)} onToggle={onToggle} />;
  };
  const onKeyDown = (event: KeyboardEvent, row: FieldView, index: number): void => {
    if (!event.altKey || (event.key !== 'ArrowUp' && event.key !== 'ArrowDown')) return;
    event.preventDefault();
    event.stopPropagation();
    // What is half typed is written first, and moves with its row.
    if (row.can.move && event.target instanceof HTMLElement && rows[index + (event.key === 'ArrowUp' ? -1 : 1)])
      event.target.blur();
    void move(row, index, event.key === 'ArrowUp' ? -1 : 1);
  };
  const onAdded = (): void => {
    const last = count.current - 1;
    setFolds((all) => Array.from({ length: last + 1 }, (_, index) => index === last || all[index]));
  };
  const isCompact = adder?.value?.size === 'number' && rows.every(({ control }) => control.type === 'text');
  return (
    <>
      {rows.length > 0 && (
        <ul class={`form-rows ${isCompact ? 'compact' : ''}`}>
          {rows.map((row, index) => (
            <li key={index} data-path={pathId(row.path)} onKeyDown={(event) => onKeyDown(event, row, index)}>
              {drawRow(row, index)}
            </li>
          ))}
        </ul>
      )}
      {adder && <AddRow field={field} adder={adder} onAdded={onAdded} />}
    </>
  );
}

export interface HeadedGroupProps extends GroupProps {
  readonly tools: VNode | null;
  /** In place of its label. */
  readonly heading?: VNode;
  readonly children?: ComponentChildren;
}

/** A list or a map under its name. */
export function Group({ field, control, tools, heading, children }: HeadedGroupProps): VNode {
  const { path, label, help, findings } = field;
  return (
    <div class="form-group" role="group" aria-label={label} data-path={pathId(path)} data-help={help} data-name={label}>
      <div class="form-row">
        {heading ?? (
          <span class="form-heading" title={help?.replaceAll('`', '')}>
            {label} <Inherited field={field} />
          </span>
        )}
        {tools}
      </div>
      <Findings findings={findings} />
      {control.fields.length > 0 && <Fields field={field} control={control} />}
      <Rows field={field} control={control} />
      {children}
    </div>
  );
}
