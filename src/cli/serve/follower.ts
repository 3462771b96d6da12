import { once } from 'node:events';
import { watch, type FSWatcher } from 'chokidar';
import { kindOf } from '../../campaign/file-kind';
import { hasImageName } from '../../campaign/images/format';
import { readPortraits } from '../../campaign/images/read';
import type { Library } from '../../campaign/library';
import { baseName, parentOf } from '../../campaign/paths';
import { isSteering, scan } from '../../campaign/scan';
import { entriesIn } from '../../campaign/workspace';
import { disk, toNative, toPath } from '../../node/disk';

/** The watcher drops the changes to a file that come within 50 ms of one that it told of. */
const QUIET_MILLISECONDS = 80;

/** Keeps a library as the disk is, under one campaign's folder. */
export class Follower {
  onChange?: () => Promise<void>;
  /** The file of the tasks has changed. */
  onListChange?: () => Promise<void>;
  private watcher: FSWatcher;
  private readonly stale = new Set<string>();
  private timer?: NodeJS.Timeout;
  private last: Promise<void>;

  constructor(
    readonly library: Library,
    private readonly root: string,
    private readonly report: (error: unknown) => void,
  ) {
    this.watcher = this.watch();
    // What changed before the watcher was ready is read now.
    this.last = once(this.watcher, 'ready').then(() => this.read([root]), report);
  }

  /** Resolves once the library holds every change that is known so far. */
  settled(): Promise<void> {
    const paths = [...this.stale];
    this.stale.clear();
    if (paths.length > 0) {
      this.last = this.last.then(() => this.read(paths)).catch(this.report);
      void this.last.then(() => this.onChange?.()).catch(this.report);
    }
    return this.last;
  }

  /** Reads these files again, without waiting to hear that they have changed. */
  reread(paths: readonly string[]): Promise<void> {
    for (const path of paths) this.stale.add(path);
    return this.settled();
  }

  async close(): Promise<void> {
    clearTimeout(this.timer);
    await this.last;
    await this.watcher.close();
  }

  private watch(): FSWatcher {
    return watch(toNative(this.root), {
      ignoreInitial: true,
      followSymlinks: false,
      ignorePermissionErrors: true,
      ignored: (native, stats) =>
        stats?.isDirectory() === true && toPath(native) !== this.root && !this.library.layout.enters(toPath(native)),
    })
      .on('all', (event, native) => this.note(toPath(native), event.endsWith('Dir')))
      .on('error', this.report);
  }

  private note(path: string, isFolder: boolean): void {
    if (baseName(path) === 'tasks.jsonl') this.onListChange?.().catch(this.report);
    if (!isFolder && !kindOf(path) && !isSteering(path) && !hasImageName(path)) return;
    // A timer for each change, so that the file is read after the last one that the watcher may have dropped.
    this.timer = setTimeout(() => void this.reread([path]), QUIET_MILLISECONDS).unref();
  }

  private async read(paths: readonly string[]): Promise<void> {
    const { library, root } = this;
    const { version } = library.layout;
    for (const path of paths.some(isSteering) ? [root] : paths) {
      library.touch(path);
      const entry = (await entriesIn(disk, parentOf(path) ?? '')).find(({ name }) => name === baseName(path));
      if (path === root || entry) await scan(library, disk, path, {}, path === root ? 'folder' : entry?.type);
      else library.remove(path);
    }
    // Other folders may now count.
    if (library.layout.version !== version && this.onChange) {
      await this.watcher.close();
      await once((this.watcher = this.watch()), 'ready');
    }
    for (const campaign of library.campaigns()) await readPortraits(campaign, disk);
  }
}
