import { baseName } from '../../campaign/paths';
import { t } from '../../text/translate';
import { ReadOnly, readSaved, sameBytes, writeSaved, type SaveState, type SaveLocation } from './files';
import { damaged, encodeLine, FORMAT, readLines, Unreadable, type SavedKind } from './lines';
import { SaveQueue } from './save-queue';

export type ListChange<Item> = (items: readonly Item[]) => readonly Item[];

export interface SavedListSpec {
  readonly kind: SavedKind;
  readonly isItem: (line: unknown) => boolean;
}

/**
 * A saved list, one item a line. A change shows at once, and is then made again on what the file holds by that time,
 * so that nothing from another window or a `git pull` is lost.
 */
export class SavedList<Item> {
  items: readonly Item[] = [];
  /** The folder turned out to be read-only, so the list went to the fallback. */
  diverted = false;
  private pending: ListChange<Item>[] = [];
  /** The last write, which may have reached the disk though it failed, and the items before its changes. */
  private attempt?: { readonly bytes: Uint8Array; readonly base: readonly Item[] };
  private readonly queue: SaveQueue;

  constructor(
    private readonly spec: SavedListSpec,
    private readonly location: SaveLocation,
    private readonly changed: () => void,
  ) {
    this.queue = new SaveQueue(() => this.reconcile(), changed, { state: 'saved' });
  }

  get status(): SaveState {
    return this.queue.status;
  }

  change(change: ListChange<Item>): Promise<void> {
    this.items = change(this.items);
    this.pending.push(change);
    const saved = this.sync();
    this.changed();
    return saved;
  }

  /** Reads the file again and writes what is waiting. Also the way to retry after a failure. */
  sync(): Promise<void> {
    return this.queue.request();
  }

  private parse(path: string, bytes: Uint8Array): Item[] {
    try {
      return readLines(bytes, this.spec.kind).lines.map(({ number, value }) => {
        if (!this.spec.isItem(value)) throw damaged(number);
        return value as Item;
      });
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      throw new Unreadable(t('{file}: {problem}', { file: baseName(path), problem: error.message }), error.line);
    }
  }

  private async reconcile(): Promise<void> {
    const { kind } = this.spec;
    const { files } = this.location;
    const { preferred, fallback } = this.location.folders();
    const pathIn = (folder: string): string => `${folder}/${kind}.jsonl`;
    // Once there is a copy in the fallback folder, it is the newer one.
    const spare = await readSaved(files, pathIn(fallback));
    const path = pathIn(spare ? fallback : preferred);
    const known = spare ?? (await readSaved(files, path));

    const ours = this.attempt && sameBytes(this.attempt.bytes, known) ? this.attempt.base : undefined;
    const base = ours ?? (known ? this.parse(path, known) : []);
    this.items = this.pending.reduce((items, change) => change(items), base);
    const taken = this.pending.length;
    if (taken === 0) return;

    const bytes = encodeLine(
      [{ paravent: kind, format: FORMAT }, ...this.items].map((line) => JSON.stringify(line)).join('\n'),
    );
    this.attempt = { bytes, base };
    const written = await writeSaved(files, path, bytes, known).catch((error: unknown) => {
      if (!(error instanceof ReadOnly)) throw error;
      this.diverted = preferred !== fallback;
      return writeSaved(files, pathIn(fallback), bytes, undefined);
    });
    this.attempt = undefined;
    if (written) this.pending = this.pending.slice(taken);
    else void this.sync();
  }
}
