// Which control a field gets. Only its shape and the common definition that it refers to decide.
import type { Finding } from '../../campaign/findings';
import { branchOf, means } from '../../campaign/schema';
import type { Path } from '../../engine/game';
import { t } from '../../text/translate';
import { findingView, isAbout, type FindingView } from './findings';
import { choiceLabel, helpOf, inBrief, labelOf, textOfSlot, titleOf } from './labels';
import type { Slot } from './slots';
import { isExpression, type Suggestions } from './suggestions';

export interface TextControl {
  readonly type: 'text';
  readonly text: string;
  readonly size: 'number' | 'line' | 'prose';
  /** What holds when it is left empty. */
  readonly placeholder?: string;
  /** The place of its suggestions among the form's `names`. */
  readonly names?: number;
  /** A suggestion is one word of the text, and not all of it. */
  readonly byWord?: boolean;
}

export interface ChoiceControl {
  readonly type: 'choice';
  readonly text: string;
  readonly options: readonly { readonly value: string; readonly label: string }[];
}

export interface FlagControl {
  readonly type: 'flag';
  readonly on: boolean;
}

/** What must be typed to add an item or an entry. */
export interface Adder {
  /** The suggestions for the name of an entry. A list has no `key`. */
  readonly key?: { readonly names?: number };
  /** Absent for an entry that starts empty. */
  readonly value?: TextControl;
  readonly valueIsOptional?: boolean;
}

/** A few values on one line, such as a gauge's. */
export interface InlineControl {
  readonly type: 'inline';
  readonly fields: readonly FieldView[];
  readonly isGauge: boolean;
  /** The key of the one that stands for the whole. */
  readonly main?: string;
}

export interface GroupControl {
  readonly type: 'group';
  /** Those that the schema names, present or not. */
  readonly fields: readonly FieldView[];
  /** The items of a list, or the entries that the user names. */
  readonly rows: readonly FieldView[];
  readonly adder?: Adder;
  /** What a folded card shows. */
  readonly title: string;
  readonly summary: string;
}

type Control = TextControl | ChoiceControl | FlagControl | InlineControl | GroupControl;

export interface FieldView {
  readonly path: Path;
  readonly label: string;
  readonly help?: string;
  readonly origin: 'own' | 'inherited' | 'absent';
  /** The inherited value that its own hides. */
  readonly overrides?: string;
  readonly required: boolean;
  /** It is shown without being asked for. */
  readonly shown: boolean;
  /** What can be done to it as a row. */
  readonly can: { readonly remove: boolean; readonly rename: boolean; readonly move: boolean };
  readonly findings: readonly FindingView[];
  readonly control: Control;
}

/** Most sheets want these, so they are shown even while empty. */
const USUAL = {
  sheet: ['description', 'attributes', 'skills', 'armor', 'techniques', 'weapons', 'protection', 'cost', 'effect'],
  part: ['name', 'value', 'to', 'turns', 'damage', 'count'],
};

const MOST_INLINE = 3;

function textControl(slot: Slot, suggestions: Suggestions): TextControl {
  const { schema, step } = slot;
  const text = textOfSlot(slot);
  const isNumber = means(schema, 'percentage') || means(schema, 'share') || schema?.type === 'integer';
  const isProse = means(schema, 'description') || step === 'description' || text.includes('\n');
  return {
    type: 'text',
    text,
    size: isProse ? 'prose' : isNumber ? 'number' : 'line',
    placeholder: inBrief(schema?.default) || undefined,
    names: suggestions.forValue(slot),
    byWord: isExpression(slot),
  };
}

/** A faulty flag is a text, and a faulty choice is among the options, so that each shows as it is typed. */
function scalarControl(slot: Slot, suggestions: Suggestions): Control {
  const { schema, data = slot.inherited, of } = slot;
  const fallback = means(schema, 'system') ? of.sheet.system : schema?.default;
  if (schema?.type === 'boolean' && (data === undefined || typeof data === 'boolean'))
    return { type: 'flag', on: (data ?? fallback) === true };
  if (!schema?.enum) return textControl(slot, suggestions);
  const choices = schema.enum.map(String);
  const text = typeof data === 'string' && choices.includes(data) ? data : textOfSlot(slot);
  const unset = typeof fallback === 'string' ? t('{choice} (default)', { choice: choiceLabel(slot, fallback) }) : '—';
  const options = [
    { value: '', label: unset },
    ...choices.map((value) => ({ value, label: choiceLabel(slot, value) })),
    ...(text === '' || choices.includes(text) ? [] : [{ value: text, label: text }]),
  ];
  return { type: 'choice', text, options };
}

function adderFor(slot: Slot, suggestions: Suggestions): Adder | undefined {
  const isList = slot.shape === 'list';
  if (!isList && branchOf(slot.schema, 'map')?.additionalProperties === false) return undefined;
  const row = slot.child(isList ? slot.items.length : '');
  const main = row.shape === 'map' && row.mainKey !== undefined ? row.child(row.mainKey) : row;
  const needsMain = row.shape === 'scalar' || !isList || branchOf(row.schema, 'map')?.required !== undefined;
  return {
    key: isList ? undefined : { names: suggestions.forKeys(slot) },
    value: main.shape === 'scalar' ? textControl(main, suggestions) : undefined,
    valueIsOptional: !needsMain,
  };
}

/** A field in a few words, for a folded card. */
function summaryOf({ label, path, control }: FieldView): string {
  const lead = typeof path.at(-1) === 'number' ? '' : `${label} `;
  switch (control.type) {
    case 'text':
      return control.size === 'prose' ? '' : lead + control.text;
    case 'choice':
      return control.options.find(({ value }) => value === control.text)?.label ?? '';
    case 'flag':
      return control.on ? label : '';
    case 'inline':
      return label;
    case 'group':
      return lead + (control.title || (lead === '' ? control.summary : control.rows.map(summaryOf).join(', ')));
  }
}

/** Whether a map is a few single values under a key, which fit on one line. */
function isSmall({ parent, step, properties = {} }: Slot): boolean {
  const fields = Object.values(properties);
  const areSingle = fields.every((field) => !branchOf(field, 'map') && !branchOf(field, 'list'));
  const areFew = fields.length > 0 && fields.length <= MOST_INLINE;
  return parent !== undefined && typeof step === 'string' && areSingle && areFew;
}

function wholeControl(slot: Slot, view: (child: Slot) => FieldView, suggestions: Suggestions): Control {
  const declared = Object.keys(slot.properties ?? {});
  const fields = declared.map((key) => view(slot.child(key)));
  const isGauge = means(slot.schema, 'gauge');
  if (isSmall(slot))
    return { type: 'inline', isGauge, main: slot.mainKey, fields: isGauge ? fields.toReversed() : fields };
  const steps = slot.shape === 'list' ? [...slot.items.keys()] : slot.keys.filter((key) => !declared.includes(key));
  // The other keys of a sheet whose game is not known cannot be read yet.
  const rows = (slot.parent ? steps : []).map((step) => view(slot.child(step)));
  const told = [...fields, ...rows].filter(({ origin, path }) => origin !== 'absent' && path.at(-1) !== slot.mainKey);
  const summary = told.map(summaryOf).filter((text) => text !== '');
  return {
    type: 'group',
    fields,
    rows,
    adder: adderFor(slot, suggestions),
    title: titleOf(slot),
    summary: summary.join(' · '),
  };
}

function abilities(slot: Slot): FieldView['can'] {
  const { parent, step, inherited, written } = slot;
  if (typeof step === 'number') return { remove: true, rename: false, move: (parent?.items.length ?? 0) > 1 };
  // A merged key is written elsewhere.
  const isOwnRow = !slot.isProperty && inherited === undefined && (!written?.borrowed || written.node.type === 'alias');
  const hasOwnOrder =
    parent?.inherited === undefined && !parent?.properties && Object.keys(parent?.entries ?? {}).length > 1;
  return { remove: slot.data !== undefined || isOwnRow, rename: isOwnRow, move: isOwnRow && hasOwnOrder };
}

/** `findings` are those of this slot and of the slots under it. */
export function fieldView(slot: Slot, findings: readonly Finding[], suggestions: Suggestions): FieldView {
  const { path, schema, parent, step, data, inherited, isInherited, of } = slot;
  const left = new Set(findings);
  const viewOfChild = (child: Slot): FieldView => {
    // A single value that stands for a map is that of its main key.
    const standsFor = slot.written?.text !== undefined && child.step === slot.mainKey;
    const taken = [...left].filter((found) => standsFor || isAbout(found, child));
    for (const found of taken) left.delete(found);
    return fieldView(child, taken, suggestions);
  };
  const control =
    slot.shape === 'scalar' ? scalarControl(slot, suggestions) : wholeControl(slot, viewOfChild, suggestions);
  const origin = isInherited ? 'inherited' : data === undefined ? 'absent' : 'own';
  const isNeeded = branchOf(parent?.schema, 'map')?.required?.includes(String(step)) ?? false;
  const required = isNeeded && !(means(schema, 'system') && of.sheet.file.defaultSystem);
  const usual = USUAL[path.length === 1 ? 'sheet' : 'part'].includes(String(step));
  // Maps merge key by key, so it is each of their values that overrides.
  const overrides = data !== undefined && inherited !== undefined && slot.shape !== 'map';
  return {
    path,
    label: labelOf(slot),
    help: helpOf(slot),
    origin,
    overrides: overrides ? inBrief(inherited) : undefined,
    required,
    shown: required || usual || origin !== 'absent' || findings.length > 0,
    can: abilities(slot),
    findings: [...left].map((found) => findingView(of.sheet.file, found)),
    control,
  };
}
