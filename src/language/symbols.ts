import type { Campaign } from '../campaign/campaign';
import { childOf, headOf, type WrittenValue } from '../campaign/fields';
import type { SheetKind } from '../campaign/file-kind';
import type { Range } from '../campaign/ranges';
import type { Sheet } from '../campaign/sheet';
import type { SourceFile } from '../campaign/source-file';
import { normalizeName } from '../text/names';
import { kindLabel } from './describe';

export interface OutlineItem {
  readonly name: string;
  readonly detail: string;
  readonly kind: SheetKind | 'group' | 'value';
  readonly range: Range;
  /** What is selected on the way there. */
  readonly head: Range;
  readonly children: readonly OutlineItem[];
}

/** An editor lists no more than this anyway, and asks again at each letter. */
const MOST_SYMBOLS = 500;

function spanning(one: Range, other: Range): Range {
  return { start: Math.min(one.start, other.start), end: Math.max(one.end, other.end) };
}

/** An item of a list goes by what it says first: a weapon's name, a step's command. */
function titleOf(field: WrittenValue): string | undefined {
  return field.text ?? ['do', 'character', 'name'].map((key) => childOf(field, key)?.text).find(Boolean);
}

function itemsUnder({ children, range: parent }: WrittenValue): OutlineItem[] {
  // What an alias or a merge key brings is listed where it is written.
  const written = children.filter(({ range }) => parent.start <= range.start && range.end <= parent.end);
  return written.map((field, index) => {
    const head = headOf(field.key ? { ...field, range: field.key } : field);
    const name = field.key ? String(field.path.at(-1)) : titleOf(field);
    return {
      name: name?.trim() || String(index + 1),
      detail: (field.key ? field.text : childOf(field, 'by')?.text)?.replace(/\s+/g, ' ') ?? '',
      kind: field.text === undefined ? 'group' : 'value',
      range: spanning(head, field.range),
      head,
      children: field.key ? itemsUnder(field) : [],
    };
  });
}

export function outline(file: SourceFile): OutlineItem[] {
  return file.fields().flatMap((root, index) => {
    const sheet = file.sheets[index];
    if (!sheet) return itemsUnder(root);
    const { kind, name, nameRange: head } = sheet;
    const children = itemsUnder(root).filter((item) => item.name !== 'name');
    const range = spanning(head, root.range);
    return { name: name?.trim() || kindLabel(kind), detail: kindLabel(kind), kind, range, head, children };
  });
}

function hasLetters(name: string, letters: readonly string[]): boolean {
  let from = 0;
  return letters.every((letter) => (from = name.indexOf(letter, from) + 1) > 0);
}

/** The sheets whose name holds the letters of `query` in order, whatever their accents. Whole matches come first. */
export function workspaceSymbols(campaigns: readonly Campaign[], query: string): { sheet: Sheet; title: string }[] {
  const sought = normalizeName(query);
  const letters = Array.from(sought.replaceAll(' ', ''));
  const named = campaigns.flatMap((campaign) =>
    campaign.sheets().map((sheet) => ({ sheet, title: campaign.title, name: normalizeName(sheet.name ?? '') })),
  );
  return named
    .filter(({ name }) => name !== '' && hasLetters(name, letters))
    .sort((one, other) => Number(other.name.includes(sought)) - Number(one.name.includes(sought)))
    .slice(0, MOST_SYMBOLS);
}
