import { normalizeName } from '../../text/names';

export interface VocabularyEntry {
  readonly name: string;
  readonly key: string;
  readonly role: 'trait' | 'variable';
}

/** Up to where a name may end next: after a word or a mark. Not after a space or a minus, which folding would trim. */
const NEXT_END = /[\s\u2010-\u2015-]*(?:[\p{L}\p{N}\p{M}_]+|[^\s\u2010-\u2015-])/uy;

/** The words that an expression may use. Of two entries with one name, the first is kept. */
export class Vocabulary {
  private readonly byName = new Map<string, VocabularyEntry>();
  private readonly longest: number = 0;

  constructor(
    entries: Iterable<VocabularyEntry>,
    private readonly parent?: Vocabulary,
  ) {
    this.longest = parent?.longest ?? 0;
    for (const entry of entries) {
      const normalized = normalizeName(entry.name);
      if (!this.byName.has(normalized)) this.byName.set(normalized, entry);
      this.longest = Math.max(this.longest, normalized.length);
    }
  }

  get entries(): VocabularyEntry[] {
    const inherited = this.parent?.entries.filter(({ name }) => !this.byName.has(normalizeName(name))) ?? [];
    return [...this.byName.values(), ...inherited];
  }

  find(name: string): VocabularyEntry | undefined {
    return this.findNormalized(normalizeName(name));
  }

  /** The longest name that `text` holds at `start`. Names may hold spaces, hyphens and other marks. */
  match(text: string, start: number): { entry: VocabularyEntry; end: number } | undefined {
    let found: { entry: VocabularyEntry; end: number } | undefined;
    for (NEXT_END.lastIndex = start; NEXT_END.test(text);) {
      const end = NEXT_END.lastIndex;
      const normalized = normalizeName(text.slice(start, end));
      if (normalized.length > this.longest) break;
      const entry = this.findNormalized(normalized);
      if (entry) found = { entry, end };
    }
    return found;
  }

  private findNormalized(normalized: string): VocabularyEntry | undefined {
    return this.byName.get(normalized) ?? this.parent?.findNormalized(normalized);
  }
}
