import { normalizeName } from '../../text/names';

/** What initials are made from. `copy` tells apart those who share `baseName`. */
export interface Named {
  readonly baseName: string;
  readonly copy: number | null;
}

const MOST_LETTERS = 40;

function lettersOf(word: string): string[] {
  return word.match(/[\p{L}\p{N}]\p{M}*/gu) ?? [];
}

function capital(letter: string): string {
  // The capital of ß is two letters.
  const upper = letter.toUpperCase();
  return upper.length === letter.length ? upper : letter;
}

/** The first letter of a name, then the pairs that could stand for it, the most natural first. */
function marksOf(name: string): [first: string, pairs: string[]] {
  const words = name.normalize('NFC').match(/[\p{L}\p{N}][\p{L}\p{N}\p{M}]*/gu) ?? [];
  // “Le” and “La” would start half the names of a campaign.
  const [head = '', ...others] =
    words.length > 1 && /^(?:les?|la|l|une?|the)$/i.test(words[0] ?? '') ? words.slice(1) : words;
  const [letter, ...rest] = lettersOf(head);
  if (letter === undefined) {
    const [sign = '?'] = name.trim();
    return [sign, [sign]];
  }
  const first = capital(letter);
  // A game master may number the guards by hand.
  const number = /^\d{1,2}$/.exec(others.at(-1) ?? '') ?? [];
  const seconds = [
    ...number,
    ...others.filter((word) => /^[\p{Lu}\p{N}]/u.test(word)).map((word) => lettersOf(word)[0] ?? ''),
    ...others.filter((word) => word.length > 3).map((word) => capital(lettersOf(word)[0] ?? '')),
    ...[...rest, ...others.flatMap(lettersOf)].slice(0, MOST_LETTERS).map((each) => each.toLowerCase()),
  ];
  return [first, seconds.length === 0 ? [first] : seconds.map((second) => first + second)];
}

/** `MK` for Maëlle Kerbrat, and `So` for Solveig. */
export function initialsOf(name: string): string {
  return marksOf(name)[1][0] ?? '';
}

/** Each set of letters that could stand for a name. It never ends, so one of them is always free. */
function* stemsFor(name: string, isNumbered: boolean): Generator<string, never> {
  const [first, pairs] = marksOf(name);
  yield* isNumbered ? [first, ...pairs] : pairs;
  for (let count = 0; ; count++)
    yield first + count.toString(26).replace(/./g, (digit) => (parseInt(digit, 26) + 10).toString(36));
}

/**
 * Initials that no two of these share, whatever their case and accents: `G1` and `G2` for two guards, then `Go1` for a
 * goblin. Those who come first choose first, so a newcomer does not take anyone's.
 */
export function distinctInitials<Each extends Named>(all: readonly Each[]): Map<Each, string> {
  const groups = new Map<string, Each[]>();
  for (const each of all) {
    const key = normalizeName(each.baseName);
    groups.set(key, [...(groups.get(key) ?? []), each]);
  }
  const taken = new Set<string>();
  const initials = new Map<Each, string>();
  for (const group of groups.values()) {
    const numbers = group.map(({ copy }) => String(copy ?? ''));
    // Should two of a name have one number, their places tell them apart.
    const ends = new Set(numbers).size === group.length ? numbers : group.map((_, index) => String(index + 1));
    for (const stem of stemsFor(group[0]?.baseName ?? '', !ends.includes(''))) {
      const claimed = [stem, ...ends.map((end) => stem + end)].map(normalizeName);
      if (claimed.some((mark) => taken.has(mark))) continue;
      for (const mark of claimed) taken.add(mark);
      group.forEach((each, index) => initials.set(each, stem + (ends[index] ?? '')));
      break;
    }
  }
  return initials;
}
