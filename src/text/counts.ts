/** A name with how many there are of it. `start` and `end` are the name's place in the text. */
export interface Counted {
  readonly name: string;
  readonly count: number;
  readonly start: number;
  readonly end: number;
}

const COUNT_AFTER = /(?:\s[x*]|×)\s?([1-9]\d{0,5})$|\([x×]?\s?([1-9]\d{0,5})\)$/i;
const COUNT_BEFORE = /^([1-9]\d{0,5})(?:\s?[x×])?\s+(?=\S)/i;

/** Reads `Loup x3`, `Loup ×3`, `Loup (3)`, `3 x Loup` and `3 Loup`. */
export function splitCount(text: string): Counted | undefined {
  const after = COUNT_AFTER.exec(text);
  if (after && after.index > 0) {
    const name = text.slice(0, after.index).trimEnd();
    return { name, count: Number(after[1] ?? after[2]), start: 0, end: name.length };
  }
  const [head, count] = COUNT_BEFORE.exec(text) ?? [];
  if (head === undefined) return undefined;
  return { name: text.slice(head.length), count: Number(count), start: head.length, end: text.length };
}
