import { normalizeName } from '../text/names';
import type { Counted } from './census';
import type { Checked, CheckResult } from './check/result';
import type { SheetKind } from './file-kind';
import { SourceFile } from './source-file';

/** What a check may depend on. A topic is touched when the answer to it may have changed. */
export const topics = {
  sheet: (kind: SheetKind, name: string): string => `${kind}:${normalizeName(name)}`,
  names: (kind: SheetKind): string => `names of ${kind}`,
  census: (counted: Counted, system: string): string => `${counted} of ${system}`,
  game: (id: string): string => `game ${id}`,
  anySheet: 'any sheet',
};

/** What is watched by those who read the result of `subject`. */
function topicsOf(subject: Checked): string[] {
  if (subject instanceof SourceFile) return subject.game ? [topics.game(subject.game.id)] : [];
  return subject.name === undefined ? [] : [topics.sheet(subject.kind, subject.name)];
}

/** Keeps each result until something that it looked at changes, so that an edit rechecks only those who depend on it. */
export class ResultCache {
  private readonly kept = new Map<Checked, { readonly result: CheckResult; readonly topics: readonly string[] }>();
  private readonly watchers = new Map<string, Set<Checked>>();

  /** `onStale` is called with each file whose result was dropped. */
  constructor(private readonly onStale: (file: SourceFile) => void) {}

  /** `check` adds to `watched` the topics that it looks at. */
  get(subject: Checked, check: (watched: Set<string>) => CheckResult): CheckResult {
    const known = this.kept.get(subject);
    if (known) return known.result;
    const watched = new Set<string>();
    const result = check(watched);
    this.kept.set(subject, { result, topics: [...watched] });
    for (const topic of watched)
      this.watchers.set(topic, (this.watchers.get(topic) ?? new Set<Checked>()).add(subject));
    return result;
  }

  forget(subject: Checked): void {
    for (const topic of this.kept.get(subject)?.topics ?? []) {
      const watchers = this.watchers.get(topic);
      if (watchers?.delete(subject) && watchers.size === 0) this.watchers.delete(topic);
    }
    this.kept.delete(subject);
  }

  /** Drops the results that depend on a topic, then those that depend on them. */
  touch(first: string): void {
    const queue = [first];
    for (const topic of queue) {
      for (const subject of this.watchers.get(topic) ?? []) {
        this.forget(subject);
        this.onStale(subject instanceof SourceFile ? subject : subject.file);
        queue.push(...topicsOf(subject));
      }
    }
  }

  get isEmpty(): boolean {
    return this.kept.size === 0;
  }

  clear(): void {
    this.kept.clear();
    this.watchers.clear();
  }
}
