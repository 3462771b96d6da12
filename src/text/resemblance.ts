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

/** The same letters, whatever the spaces between them and the plurals. */
function sameWords(words: readonly string[], known: readonly string[]): boolean {
  return words.join('') === known.join('') || words.map(singular).join('') === known.map(singular).join('');
}

/** `Dex`, `Tech. spé.` or `A.M.`. One letter short is a slip or another word: `Lance` is not short for `Lancer`. */
function abbreviates(words: readonly string[], known: readonly string[]): boolean {
  const letters = words.join('');
  if (known.length > 1 && letters === known.map((word) => word.charAt(0)).join('')) return true;
  return (
    letters.length >= 3 &&
    letters.length <= known.join('').length - 2 &&
    words.length === known.length &&
    words.every((word, index) => known[index]?.startsWith(word))
  );
}

/** How `name` stands for `known` without being it: by its spelling, or as an abbreviation. */
export function resemblance(name: string, known: string): 'spelling' | 'abbreviation' | undefined {
  const target = wordsIn(known);
  const readings = bareName(name).split(/[/,]/).map(wordsIn);
  // A lone letter is a tick, as in `X Melee`.
  const unticked = readings.map((words) => words.filter((word) => word.length > 1));
  if (unticked.some((words) => sameWords(words, target))) return 'spelling';
  return readings.some((words) => abbreviates(words, target)) ? 'abbreviation' : undefined;
}
