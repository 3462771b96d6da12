/** Offsets in a file's text, which has no byte-order mark. */
export interface Range {
  readonly start: number;
  readonly end: number;
}

export interface TextEdit {
  readonly range: Range;
  readonly text: string;
}

/** Both start at 1. */
export interface Position {
  readonly line: number;
  readonly column: number;
}

export function rangeOf({ start, end }: Range): Range {
  return { start, end };
}

export function replace(range: Range, text: string): TextEdit {
  return { range: rangeOf(range), text };
}

export function insert(offset: number, text: string): TextEdit {
  return { range: { start: offset, end: offset }, text };
}

export function inOrder(edits: readonly TextEdit[]): TextEdit[] {
  return edits.toSorted((one, other) => one.range.start - other.range.start);
}

/** The edits all refer to `text` as it is, and do not overlap. */
export function applyEdits(text: string, edits: readonly TextEdit[]): string {
  let result = '';
  let from = 0;
  for (const edit of inOrder(edits)) {
    result += text.slice(from, edit.range.start) + edit.text;
    from = edit.range.end;
  }
  return result + text.slice(from);
}

/** The one edit that makes `after` of `before`, as short as it can be without cutting a character or a line break. */
export function editBetween(before: string, after: string): TextEdit {
  const cuts = (text: string, at: number): boolean => /^(?:\r\n|[^][\udc00-\udfff])$/.test(text.slice(at - 1, at + 1));
  const shortest = Math.min(before.length, after.length);
  let [start, kept] = [0, 0];
  while (start < shortest && before[start] === after[start]) start++;
  if (cuts(before, start) || cuts(after, start)) start--;
  while (kept < shortest - start && before.at(-1 - kept) === after.at(-1 - kept)) kept++;
  if (kept > 0 && (cuts(before, before.length - kept) || cuts(after, after.length - kept))) kept--;
  return { range: { start, end: before.length - kept }, text: after.slice(start, after.length - kept) };
}

/** By bisection: `holds` must be true of the first items and false of all that follow. */
export function countWhile<Item>(sorted: readonly Item[], holds: (item: Item) => boolean): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (holds(sorted[middle] as Item)) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The index of the last of the sorted items that is at or before `value`, or -1. */
export function lastAtOrBefore<Item extends number | string>(sorted: readonly Item[], value: Item): number {
  return countWhile(sorted, (item) => item <= value) - 1;
}

/** Leads from an offset in the edited text back to the text before `edits`. */
export function offsetsBefore(edits: readonly TextEdit[]): (offset: number) => number {
  const sorted = inOrder(edits);
  let growth = 0;
  const starts = sorted.map(({ range, text }) => {
    const start = range.start + growth;
    growth += text.length - (range.end - range.start);
    return start;
  });
  return (offset) => {
    const index = lastAtOrBefore(starts, offset);
    const edit = sorted[index];
    if (!edit) return offset;
    const into = offset - (starts[index] ?? 0);
    const { start, end } = edit.range;
    return into >= edit.text.length ? end + into - edit.text.length : Math.min(start + into, end);
  };
}

export function lineStarts(text: string): number[] {
  return [0, ...Array.from(text.matchAll(/\r\n?|\n/g), (match) => match.index + match[0].length)];
}

/** The line that holds `offset`, without its line break. */
export function lineAround(text: string, offset: number): Range {
  let [start, end] = [offset, offset];
  while (start > 0 && !'\r\n'.includes(text.charAt(start - 1))) start--;
  while (end < text.length && !'\r\n'.includes(text.charAt(end))) end++;
  return { start, end };
}

export function lineBreakOf(text: string): string {
  return /\r\n?|\n/.exec(text)?.[0] ?? '\n';
}
