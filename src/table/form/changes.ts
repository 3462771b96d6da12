// From what is done in the form to the one edit that writes it.
import { keyIn } from '../../campaign/keys';
import {
  appendPart,
  asMeant,
  extendPart,
  removePart,
  renamePart,
  replacePart,
  swapParts,
  valuesOf,
  type Container,
  type NodeEdit,
} from '../../campaign/node-edits';
import { lineAround } from '../../campaign/ranges';
import { readScalar, textOf } from '../../campaign/read/scalars';
import { isData } from '../../campaign/read/stand-ins';
import { branchOf, means } from '../../campaign/schema';
import { holdsNotes } from '../../campaign/yaml-edits';
import { Refusal } from '../../engine/refusal';
import { t } from '../../text/translate';
import type { FormChange } from '../protocol/form';
import type { Slot, Step } from './slots';

export function changedMeanwhile(): Refusal {
  return new Refusal(t('The sheet has changed since this was shown, so nothing was written.'));
}

/** The map or the list that is written at this slot, unless a shorter form or an alias stands for it. */
function containerOf({ written, shape }: Slot): Container | undefined {
  const node = written && !written.borrowed ? written.node : undefined;
  return (node?.type === 'map' || node?.type === 'list') && node.type === shape ? asMeant(node) : undefined;
}

/** The place of a slot among the parts of its container, or -1. A key may be there with an empty value. */
function indexIn(container: Container, { written, parent, step }: Slot): number {
  if (written) return valuesOf(container).findIndex((node) => node?.start === written.node.start);
  if (container.type === 'list' || !parent) return -1;
  const map = branchOf(parent.schema, 'map');
  return container.entries.findIndex(({ key }) => {
    const typed = textOf(key);
    return parent.identity((map && keyIn(map, typed)) ?? typed) === parent.identity(String(step));
  });
}

/** What a typed text is written as: the number, the flag or the choice that a file's reader would see in it. */
function typedValue({ schema, of }: Slot, typed: string): unknown {
  const text = typed.replace(/\r\n?/g, '\n').trim();
  const notation = { none: true, percentages: of.rules?.system.rolling.percentages };
  const value = readScalar({ type: 'scalar', text, plain: true, start: 0, end: 0 }, text, schema, notation);
  if (typeof value === 'string') return value === text.replace(' %', '%') ? text : value;
  const isFreeText = means(schema, 'text-or-number') && String(value) !== text;
  return isFreeText ? text : value;
}

/** A new item or entry, from the one text that the form asks for. */
function startingValue(slot: Slot, text: string): unknown {
  const { shape, mainKey } = slot;
  if (shape === 'scalar') return typedValue(slot, text);
  if (shape === 'list') return [];
  if (mainKey === undefined || text.trim() === '') return {};
  return slot.closed({ [mainKey]: typedValue(slot.child(mainKey), text) });
}

type Pair = readonly [Step, unknown];

function pairsOf(slot: Slot): Pair[] {
  if (slot.shape !== 'list') return Object.entries(slot.entries);
  return slot.items.map((item, index) => [index, isData(item) ? slot.child(index).closed(item) : item]);
}

/** Writes a map or a list anew, where it has no parts of its own to change. */
function rewritten(slot: Slot, pairs: readonly Pair[]): NodeEdit | undefined {
  const values = pairs.map(([, value]) => value);
  if (slot.shape === 'list')
    return put(slot, values.length === 1 && slot.written && !Array.isArray(slot.data) ? values[0] : values);
  return pairs.length === 0 && slot.isProperty ? remove(slot) : put(slot, slot.closed(Object.fromEntries(pairs)));
}

function parentOf({ parent }: Slot): Slot {
  if (!parent) throw new Refusal(t('This sheet is a copy of another, through a YAML alias. Change it by hand.'));
  return parent;
}

function put(slot: Slot, value: unknown): NodeEdit | undefined {
  const parent = parentOf(slot);
  const { text } = slot.of.sheet.file;
  const container = containerOf(parent);
  if (!container) {
    const pairs = pairsOf(parent);
    const index = pairs.findIndex(([step]) => step === slot.step);
    return rewritten(parent, pairs.toSpliced(index < 0 ? pairs.length : index, 1, [slot.step, value]));
  }
  const index = indexIn(container, slot);
  if (index >= 0) return replacePart(text, container, index, value);
  // Lists and maps of names grow, so they start with a line each. A gauge or an effect stays on one line.
  const spread = Array.isArray(value) || (isData(value) && !slot.properties && parent.path.length === 0);
  return appendPart(text, container, String(slot.step), value, spread);
}

/** An emptied gauge says nothing, and neither does a variant's emptied map, unless a comment would go with it. */
function goesWhenEmpty({ isProperty, properties, inherited, written, of }: Slot, container: Container): boolean {
  if (!isProperty || container.type !== 'map') return false;
  if (container.flow && properties) return true;
  const { text } = of.sheet.file;
  const lines = text.slice(written?.key?.start, lineAround(text, container.end).end);
  return inherited !== undefined && !/\s#/.test(lines);
}

function remove(slot: Slot): NodeEdit | undefined {
  const parent = parentOf(slot);
  const container = containerOf(parent);
  if (!container) {
    const pairs = pairsOf(parent);
    const others = pairs.filter(([step]) => step !== slot.step);
    return others.length === pairs.length ? undefined : rewritten(parent, others);
  }
  const index = indexIn(container, slot);
  // A merged key cannot be taken away, but an empty one of the map's own hides it.
  if (index < 0) return slot.written && put(slot, '');
  if (valuesOf(container).length === 1 && goesWhenEmpty(parent, container)) return remove(parent);
  return removePart(slot.of.sheet.file.text, container, index, parent.written?.key);
}

/** A misspelled name that is mended is still the same armor. What the user noted beside the old one is never dropped. */
function isOtherArmor({ data, parent, of: { campaign, sheet } }: Slot, name: unknown): boolean {
  const [worn, wanted] = [data, name].map((one) => campaign.find('armor', sheet.system, String(one)));
  const range = parent?.written?.range;
  const hasNotes = range !== undefined && holdsNotes(sheet.file.text.slice(range.start, range.end));
  return worn !== undefined && wanted !== undefined && worn !== wanted && !hasNotes;
}

function set(slot: Slot, text: string): NodeEdit | undefined {
  const parent = parentOf(slot);
  // An armor's wear goes with it.
  const namesArmor = means(parent.schema, 'worn-armor') && slot.step === parent.mainKey;
  if (text.trim() === '') return remove(namesArmor ? parent : slot);
  const value = typedValue(slot, text);
  return put(namesArmor && isOtherArmor(slot, value) ? parent : slot, value);
}

function checkNewKey(map: Slot, key: string, renamed?: Step): void {
  if (key === '' || /^(?:x-|<<$)|[\r\n]/.test(key))
    throw new Refusal(t('Type a name on one line. It cannot start with “x-”, which marks a note of your own.'));
  const twin = map.keys.find((other) => other !== renamed && map.identity(other) === map.identity(key));
  if (twin !== undefined) throw new Refusal(t('“{name}” is already here.', { name: twin }));
}

function add(slot: Slot, key: string, text: string): NodeEdit | undefined {
  if (slot.shape === 'map') {
    checkNewKey(slot, key);
    return put(slot.child(key), startingValue(slot.child(key), text));
  }
  if (slot.schema && !branchOf(slot.schema, 'list')) throw changedMeanwhile();
  const item = slot.child(slot.items.length);
  const value = startingValue(item, text);
  const holder = slot.parent && containerOf(slot.parent);
  const standsAlone = slot.written && !slot.written.borrowed && !containerOf(slot) && slot.items.length === 1;
  if (holder && standsAlone) return extendPart(slot.of.sheet.file.text, holder, indexIn(holder, slot), value);
  return slot.shape === 'list' ? put(item, value) : put(slot, [...slot.items, value]);
}

function rename(slot: Slot, key: string): NodeEdit | undefined {
  const parent = parentOf(slot);
  checkNewKey(parent, key, slot.step);
  const container = containerOf(parent);
  if (container?.type === 'map') return renamePart(slot.of.sheet.file.text, container, indexIn(container, slot), key);
  return rewritten(
    parent,
    pairsOf(parent).map(([step, value]) => [step === slot.step ? key : step, value]),
  );
}

function move(slot: Slot, by: number): NodeEdit | undefined {
  const parent = parentOf(slot);
  const steps: Step[] = parent.shape === 'list' ? [...parent.items.keys()] : parent.keys;
  const from = steps.indexOf(slot.step);
  const other = steps[from + by];
  if (other === undefined) throw changedMeanwhile();
  const container = containerOf(parent);
  if (!container) {
    const pairs = pairsOf(parent);
    return rewritten(parent, pairs.toSpliced(from, 1).toSpliced(from + by, 0, ...pairs.slice(from, from + 1)));
  }
  const { text } = slot.of.sheet.file;
  return swapParts(text, container, indexIn(container, slot), indexIn(container, parent.child(other)));
}

/** `undefined` when there is nothing to change. */
export function nodeEditFor(slot: Slot, change: FormChange): NodeEdit | undefined {
  switch (change.do) {
    case 'set':
      if (slot.shape !== 'scalar') throw changedMeanwhile();
      return set(slot, change.text);
    case 'add':
      return add(slot, change.key?.trim() ?? '', change.text);
    case 'remove':
      return remove(slot);
    case 'rename':
      return rename(slot, change.key.trim());
    case 'move':
      return move(slot, change.by);
  }
}
