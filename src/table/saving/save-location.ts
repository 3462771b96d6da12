import { baseName, isWithin, parentOf, relativeTo } from '../../campaign/paths';
import { t } from '../../text/translate';
import { listSaved, ReadOnly, readSaved, sameBytes, writeSaved, type Files } from './files';

/** The pauses, in milliseconds, before each new try of a refused write. An antivirus lets go of a file within them. */
const PAUSES = [50, 250, 1000];
/** Beside a waiting copy, what the real file held when the copy took over. */
const BASE = '.base';

export interface SaveLocationParts {
  readonly files: Files;
  readonly root: string;
  /** This campaign's folder in the editor's own storage. */
  readonly privateFolder: string;
  /** Where new files go. It is asked each time, since settings change. */
  readonly folder: () => string;
  readonly wait: (milliseconds: number) => Promise<void>;
  /** Nothing is read or written before this resolves. */
  readonly ready?: Promise<void>;
  /** Runs after each write to the private folder. */
  readonly afterPrivateWrite?: () => Promise<void>;
}

/** After `changed-elsewhere`, nothing was written: the file no longer holds what the writer knew. */
export type WriteOutcome = 'written' | 'waiting' | 'changed-elsewhere';

type Merge = (base: Uint8Array | undefined, ours: Uint8Array, theirs: Uint8Array) => Uint8Array;

export function waitingNotice(file: string): string {
  return t("{file} cannot be written. It waits in the editor's own storage, and goes back as soon as it can.", {
    file,
  });
}

/**
 * Reads and writes one campaign's saved files, one at a time. A file that cannot be written keeps its path: a copy in
 * the private folder stands in for it until the campaign takes it again.
 */
export class SaveLocation {
  readonly privateFolder: string;
  readonly folder: () => string;
  private readonly files: Files;
  private readonly waitingFolder: string;
  private last: Promise<unknown>;

  constructor(private readonly parts: SaveLocationParts) {
    ({ files: this.files, privateFolder: this.privateFolder, folder: this.folder } = parts);
    this.waitingFolder = `${parts.privateFolder}/waiting`;
    this.last = parts.ready ?? Promise.resolve();
  }

  read(path: string): Promise<Uint8Array | undefined> {
    return this.inTurn(async () => (await this.readWaiting(path)) ?? this.insist(() => readSaved(this.files, path)));
  }

  list(folder: string): Promise<string[]> {
    return this.inTurn(async () => {
      const waiting = (await this.waitingPaths()).filter((path) => parentOf(path) === folder).map(baseName);
      const names = await listSaved(this.files, folder).catch((error: unknown) => {
        if (error instanceof ReadOnly) return [];
        throw error;
      });
      return [...new Set([...names, ...waiting])];
    });
  }

  /** Changes whenever `read` would give other bytes. */
  async stamp(path: string): Promise<string | undefined> {
    return (await this.files.stamp(this.copyOf(path))) ?? this.files.stamp(path);
  }

  /** `known` is what the caller last read or wrote there, or `undefined` for a new file. */
  write(path: string, bytes: Uint8Array, known: Uint8Array | undefined): Promise<WriteOutcome> {
    return this.inTurn(async () => {
      const waiting = await this.readWaiting(path);
      if (waiting && !sameBytes(waiting, known)) return 'changed-elsewhere';
      const isPrivate = isWithin(this.privateFolder, path);
      try {
        const written = waiting
          ? await this.writeBack(path, bytes)
          : await this.insist(() => writeSaved(this.files, path, bytes, known));
        if (isPrivate) await this.parts.afterPrivateWrite?.();
        return written ? 'written' : 'changed-elsewhere';
      } catch (error) {
        if (!(error instanceof ReadOnly) || isPrivate) throw error;
      }
      const copy = this.copyOf(path);
      if (!waiting && known) await this.files.write(copy + BASE, known);
      const written = await writeSaved(this.files, copy, bytes, waiting);
      await this.parts.afterPrivateWrite?.();
      return written ? 'waiting' : 'changed-elsewhere';
    });
  }

  /** Puts every waiting file back in the campaign, if that now works and the real file has not changed meanwhile. */
  bringBack(): Promise<void> {
    return this.inTurn(async () => {
      for (const path of await this.waitingPaths()) {
        const waiting = await this.readWaiting(path);
        // The copy stays safe where it is, and the next save reports whatever went wrong.
        if (waiting) await this.writeBack(path, waiting).catch(() => false);
      }
    });
  }

  /** When the real file has changed under a waiting copy, makes the copy hold both changes. */
  mergeWaiting(path: string, merge: Merge): Promise<void> {
    return this.inTurn(async () => {
      const ours = await this.readWaiting(path);
      const theirs = ours && (await readSaved(this.files, path).catch(() => undefined));
      const copy = this.copyOf(path);
      const base = theirs && (await this.files.read(copy + BASE));
      if (!theirs || sameBytes(theirs, base)) return;
      if (await writeSaved(this.files, copy, merge(base, ours, theirs), ours))
        await this.files.write(copy + BASE, theirs);
    });
  }

  /** Deletes the waiting copy of a file, if it holds `known`. */
  dropWaiting(path: string, known: Uint8Array): Promise<void> {
    return this.inTurn(async () => {
      if (sameBytes(await this.readWaiting(path), known)) await this.removeCopy(path);
    });
  }

  private inTurn<Value>(work: () => Promise<Value>): Promise<Value> {
    const result = this.last.then(work);
    this.last = result.catch(() => undefined);
    return result;
  }

  private async insist<Value>(work: () => Promise<Value>): Promise<Value> {
    for (const pause of PAUSES) {
      try {
        return await work();
      } catch (error) {
        if (!(error instanceof ReadOnly)) throw error;
        await this.parts.wait(pause);
      }
    }
    return work();
  }

  private copyOf(path: string): string {
    return `${this.waitingFolder}/${encodeURIComponent(relativeTo(this.parts.root, path))}`;
  }

  private async readWaiting(path: string): Promise<Uint8Array | undefined> {
    return isWithin(this.privateFolder, path) ? undefined : readSaved(this.files, this.copyOf(path));
  }

  private async waitingPaths(): Promise<string[]> {
    const names = (await listSaved(this.files, this.waitingFolder)).filter((name) => name.endsWith('.jsonl'));
    return names.map((name) => `${this.parts.root}/${decodeURIComponent(name)}`);
  }

  private async writeBack(path: string, bytes: Uint8Array): Promise<boolean> {
    const written = await writeSaved(this.files, path, bytes, await this.files.read(this.copyOf(path) + BASE));
    if (written) await this.removeCopy(path);
    return written;
  }

  private async removeCopy(path: string): Promise<void> {
    const name = baseName(this.copyOf(path));
    for (const file of await this.files.list(this.waitingFolder))
      if (file.startsWith(name)) await this.files.remove(`${this.waitingFolder}/${file}`);
  }
}
