import { baseName } from '../../campaign/paths';
import { t } from '../../text/translate';
import { sameBytes, type SaveState } from './files';
import { damaged, encodeLine, FORMAT, readLines, Unreadable, type SavedKind } from './lines';
import type { SaveLocation } from './save-location';
import { SaveQueue } from './save-queue';

export type ListChange<Item> = (items: readonly Item[]) => readonly Item[];

export interface SavedListSpec {
  readonly kind: SavedKind;
  readonly isItem: (line: unknown) => boolean;
  /** It stays in the private folder, whatever the settings say. */
  readonly isPrivate?: boolean;
}

interface Identified {
  readonly id: string;
}

/** An item's id. `crypto.randomUUID` is missing from a page that is not served over HTTPS. */
export function freshId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) => part.toString(36)).join('');
}

/** Joins two lists that grew apart from `base`. Ours wins for an item that both have changed. */
function merged<Item extends Identified>(
  base: readonly Item[],
  ours: readonly Item[],
  theirs: readonly Item[],
): Item[] {
  const before = new Map(base.map((item) => [item.id, JSON.stringify(item)]));
  const items = new Map(theirs.map((item) => [item.id, item]));
  for (const id of before.keys()) if (!ours.some((item) => item.id === id)) items.delete(id);
  for (const item of ours) if (before.get(item.id) !== JSON.stringify(item)) items.set(item.id, item);
  return [...items.values()];
}

/**
 * A saved list, one item a line. A change shows at once, and is then made again on what the file holds by that time,
 * so that nothing from another window or a `git pull` is lost.
 */
export class SavedList<Item extends Identified> {
  items: readonly Item[] = [];
  /** Its folder cannot be written to, so it waits in the private one. */
  waiting = false;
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

  /** Reading the file again does not count as saving. */
  get status(): SaveState {
    const { status } = this.queue;
    return status.state === 'saving' && this.pending.length === 0 ? { state: 'saved' } : status;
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

  settled(): Promise<void> {
    return this.queue.settled();
  }

  private parse(path: string, bytes: Uint8Array | undefined): Item[] {
    try {
      return (bytes ? readLines(bytes, this.spec.kind).lines : []).map(({ number, value }) => {
        if (!this.spec.isItem(value)) throw damaged(number);
        return value as Item;
      });
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      throw new Unreadable(t('{file}: {problem}', { file: baseName(path), problem: error.message }), error.line);
    }
  }

  private encode(items: readonly Item[]): Uint8Array {
    const lines = [{ paravent: this.spec.kind, format: FORMAT }, ...items];
    return encodeLine(lines.map((line) => JSON.stringify(line)).join('\n'));
  }

  /** A list that was once kept private stays so until the user moves it. */
  private async path(): Promise<string> {
    const { location, spec } = this;
    const name = `${spec.kind}.jsonl`;
    const isPrivate = spec.isPrivate ?? (await location.list(location.privateFolder)).includes(name);
    return `${isPrivate ? location.privateFolder : location.folder()}/${name}`;
  }

  private async reconcile(): Promise<void> {
    const { location } = this;
    const path = await this.path();
    const parse = (bytes: Uint8Array | undefined): Item[] => this.parse(path, bytes);
    await location.mergeWaiting(path, (base, ours, theirs) =>
      this.encode(merged(parse(base), parse(ours), parse(theirs))),
    );
    const known = await location.read(path);

    const base = this.attempt && sameBytes(this.attempt.bytes, known) ? this.attempt.base : parse(known);
    this.items = this.pending.reduce((items, change) => change(items), base);
    const taken = this.pending.length;
    if (taken === 0) return;

    const bytes = this.encode(this.items);
    this.attempt = { bytes, base };
    const outcome = await location.write(path, bytes, known);
    this.attempt = undefined;
    if (outcome === 'changed-elsewhere') return this.reconcile();
    this.waiting = outcome === 'waiting';
    this.pending = this.pending.slice(taken);
  }
}
