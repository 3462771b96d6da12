import { normalizeName } from './names';

const SEPARATORS = /:|\s[-–—]\s/;

/** A name without the notes and marks around it: `*Melee (Swords)` and `Melee: Swords` are both `Melee`. */
export function bareName(name: string): string {
  if (/^[\p{L} ]*$/u.test(name)) return name;
  const [head = ''] = name.replace(/\([^()]*\)|\[[^[\]]*\]/g, ' ').split(SEPARATORS);
  return /[\p{L}\p{N}](?:.*[\p{L}\p{N}\p{M}])?/su.exec(head)?.[0] ?? '';
}

export function wordsIn(name: string): string[] {
  return normalizeName(name).match(/\p{L}+/gu) ?? [];
}

function singular(word: string): string {
  return word.replace(/aux$/, 'al').replace(/ies$/, 'y').replace(/[sx]$/, '');
}

/** `Dex`, `Tech. spé.` or `A.M.`. One letter short is a slip or another word: `Lance` is not short for `Lancer`. */
function abbreviates(words: readonly string[], known: readonly string[]): boolean {
  const letters = words.join('');
  if (known.length > 1 && letters === known.map((word) => word.charAt(0)).join('')) return true;
  return (
    words.length === known.length &&
    words.every((word, index) => known[index]?.startsWith(word)) &&
    letters.length >= 3 &&
    letters.length <= known.join('').length - 2
  );
}

/** The words of a name, and those of each half of `Esquive/Parade`. */
function readingsOf(name: string): string[][] {
  return bareName(name).split(/[/,]/).map(wordsIn);
}

/** Finds what a name stands for without being its name. */
export class Lookalikes<Item> {
  private readonly byLetters = new Map<string, Item>();
  private readonly byInitial = new Map<string, { words: readonly string[]; item: Item }[]>();

  constructor(items: readonly Item[], namesOf: (item: Item) => readonly string[]) {
    for (const item of items)
      for (const words of namesOf(item).map(wordsIn)) {
        const initial = words[0]?.charAt(0) ?? '';
        this.byLetters.set(words.join(''), item).set(words.map(singular).join(''), item);
        this.byInitial.set(initial, [...(this.byInitial.get(initial) ?? []), { words, item }]);
      }
  }

  /** Those with the same letters, whatever the spaces and the plurals. A lone letter is a tick, as in `X Melee`. */
  spelledLike(name: string): Item[] {
    return readingsOf(name).flatMap((reading) => {
      const words = reading.filter((word) => word.length > 1);
      return this.byLetters.get(words.join('')) ?? this.byLetters.get(words.map(singular).join('')) ?? [];
    });
  }

  abbreviatedBy(name: string): Item[] {
    return readingsOf(name).flatMap((reading) =>
      (this.byInitial.get(reading[0]?.charAt(0) ?? '') ?? [])
        .filter(({ words }) => abbreviates(reading, words))
        .map(({ item }) => item),
    );
  }
}
