import { fold } from '../../text/names';

export interface Entry {
  readonly name: string;
  readonly key: string;
  readonly role: 'trait' | 'variable';
}

const LETTER = /[\p{L}\p{N}\p{M}_]/u;
// Folding would trim these, and the minus of `Vigueur - 2` would be lost with them.
const SEPARATOR = /[\s\u2010-\u2015-]/;

/** The words that an expression may use. Of two entries with one name, the first is kept. */
export class Vocabulary {
  private readonly byName = new Map<string, Entry>();
  private readonly longest: number = 0;

  constructor(
    entries: Iterable<Entry>,
    private readonly parent?: Vocabulary,
  ) {
    this.longest = parent?.longest ?? 0;
    for (const entry of entries) {
      const folded = fold(entry.name);
      if (!this.byName.has(folded)) this.byName.set(folded, entry);
      this.longest = Math.max(this.longest, folded.length);
    }
  }

  get entries(): Entry[] {
    const inherited = this.parent?.entries.filter(({ name }) => !this.byName.has(fold(name))) ?? [];
    return [...this.byName.values(), ...inherited];
  }

  find(name: string): Entry | undefined {
    return this.findFolded(fold(name));
  }

  /** The longest name that `text` holds at `start`. Names may hold spaces, hyphens and other marks. */
  match(text: string, start: number): { entry: Entry; end: number } | undefined {
    let found: { entry: Entry; end: number } | undefined;
    for (let end = start + 1; end <= text.length; end++) {
      const last = text.charAt(end - 1);
      if (SEPARATOR.test(last) || (LETTER.test(last) && LETTER.test(text.charAt(end)))) continue;
      const folded = fold(text.slice(start, end));
      if (folded.length > this.longest) break;
      const entry = this.findFolded(folded);
      if (entry) found = { entry, end };
    }
    return found;
  }

  private findFolded(folded: string): Entry | undefined {
    return this.byName.get(folded) ?? this.parent?.findFolded(folded);
  }
}
