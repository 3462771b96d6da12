import { distance } from 'fastest-levenshtein';
import { normalizeName } from '../../text/names';
import type { Suggestion } from './suggestion';

/** The text of a roll, as it stands in the file, on each side of the cursor. */
export interface Around {
  readonly before: string;
  readonly after: string;
}

/** No name is looked for further from the cursor than this. */
export const LONGEST_NAME = 100;

const REST_OF_WORD = /^[\p{L}\p{M}\p{N}_'’!%]*(?:\.\d+)?/u;
const NAME_END = /[\p{L}\p{M}\p{N}](?![\p{L}\p{M}\p{N}])|[^\s\p{L}\p{M}\p{N}-]/gu;
const MOST_SLIPS = 2;

/** Between quotes, the file holds a name with YAML's escapes. */
function formOf(written: string): string {
  return normalizeName(written.replace(/'(?=')|\\(?=["\\])/g, ''));
}

export function restOfWord(after: string): number {
  return REST_OF_WORD.exec(after)?.[0].length ?? 0;
}

/** Tells how far a name reaches around the cursor. Names hold spaces and marks, so only the names on offer can say. */
export class Names {
  private readonly forms: readonly string[];

  constructor(suggestions: readonly Suggestion[]) {
    this.forms = suggestions.map(({ label }) => normalizeName(label));
  }

  has(text: string): boolean {
    return this.forms.includes(formOf(text));
  }

  beginWith(typed: string): boolean {
    const start = formOf(typed) + (/\S[\s-]$/.test(typed) ? ' ' : '');
    return this.forms.some((form) => form.startsWith(start));
  }

  /** How much of `after` makes a whole name with `typed`, if any does. */
  exactRest(typed: string, after: string): number | undefined {
    return endsIn(after).findLast((end) => this.has(typed + after.slice(0, end)));
  }

  /** How much of `after` a suggestion replaces: the word at the cursor, and the further words of the same name. */
  rest(typed: string, after: string): number {
    const word = restOfWord(after);
    const continues = (end: number): boolean => {
      const further = after.slice(word, end);
      if (end <= word || !/^(?:(?:\s+|-)\p{L}[\p{L}\p{M}'’]*)+$/u.test(further)) return false;
      const [whole, tail] = [formOf(typed + after.slice(0, end)), formOf(further)];
      const isNear = (form: string): boolean =>
        form.split(' ').length === whole.split(' ').length && distance(form, whole) <= MOST_SLIPS;
      return this.forms.some((form) => isNear(form) || (form.endsWith(` ${tail}`) && !this.has(tail)));
    };
    return Math.max(word, this.exactRest(typed, after) ?? 0, endsIn(after).findLast(continues) ?? 0);
  }
}

function endsIn(after: string): number[] {
  return Array.from(after.slice(0, LONGEST_NAME).matchAll(NAME_END), ({ 0: mark, index }) => index + mark.length);
}
