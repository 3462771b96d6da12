import type { JournalEntry } from '../journal/entry';
import type { SeenLog } from './seen-log';

const ENTRIES_BETWEEN = 8;
const MOST_KEPT = 16;

interface Checkpoint {
  readonly index: number;
  readonly entry: JournalEntry;
  readonly log: SeenLog;
}

/** Copies of one client's log near its end, so that a move or an undo does not go through the whole fight again. */
export class Checkpoints {
  private kept: Checkpoint[] = [];
  private basis?: string;

  /** Brings `log`, which has taken a fight's opening alone, to the end of `entries`. */
  advance(log: SeenLog, entries: readonly JournalEntry[]): void {
    // An entry never changes nor moves, so finding it in its place means that those before it are the same too.
    this.kept = log.basis === this.basis ? this.kept.filter(({ index, entry }) => entries[index] === entry) : [];
    this.basis = log.basis;
    const last = this.kept.at(-1);
    if (last) log.resumeFrom(last.log);
    entries.forEach((entry, index) => {
      if (last && index <= last.index) return;
      log.take(entry);
      if (index % ENTRIES_BETWEEN === 0 && entries.length - index <= ENTRIES_BETWEEN * MOST_KEPT)
        this.kept = [...this.kept.slice(1 - MOST_KEPT), { index, entry, log: log.copy() }];
    });
  }
}
