import type { ReadFailure } from './contents';
import { isGitignore, isSheetKind, kindOf } from './file-kind';
import type { Library } from './library';
import { foldersAbove, isWithin, parentOf } from './paths';

export interface FolderEntry {
  readonly name: string;
  /** A `link` is a symbolic link to a folder. Like git, Paravent never follows one, so no loop can trap it. */
  readonly type: 'file' | 'folder' | 'link';
}

/** Where files come from: the disk, the editor's file system or a test's memory. Both calls reject when they cannot read. */
export interface Workspace {
  list(folder: string): Promise<readonly FolderEntry[]>;
  /** May stop early in a file that is over `FILE_LIMITS.bytes`, provided it gives more than that. */
  read(path: string): Promise<Uint8Array>;
}

export interface ScanOptions {
  /** Called after each batch of files. The scan waits for it, so it can give the thread to someone else. */
  readonly onProgress?: (done: number, total: number) => void | Promise<void>;
  /** Leaves out the campaigns under this folder that have their own `paravent.yaml`, unless they are opened too. */
  readonly alone?: boolean;
}

/** Files that are read at once. */
const BATCH = 64;

/** These decide which other files count, so they are read first. */
function isSteering(path: string): boolean {
  return isGitignore(path) || kindOf(path) === 'settings';
}

function reasonOf(error: unknown): string {
  const code: unknown = typeof error === 'object' && error !== null ? Reflect.get(error, 'code') : undefined;
  return typeof code === 'string' ? code : String(error);
}

export async function readFileInto(library: Library, workspace: Workspace, path: string): Promise<void> {
  library.set(
    path,
    await workspace.read(path).catch((error: unknown) => ({ kind: 'unreadable' as const, reason: reasonOf(error) })),
  );
}

function entriesIn(workspace: Workspace, folder: string): Promise<readonly FolderEntry[]> {
  return workspace.list(folder).catch(() => []);
}

class Scan {
  private readonly files: string[] = [];
  private readonly seen = new Set<string>();

  constructor(
    private readonly library: Library,
    private readonly workspace: Workspace,
    private readonly options: ScanOptions,
  ) {}

  private async read(path: string): Promise<void> {
    this.seen.add(path);
    await readFileInto(this.library, this.workspace, path);
  }

  /** Reads all that is at or under `top`, and forgets what is no longer there. */
  async run(top: string, type: FolderEntry['type'] = 'folder'): Promise<void> {
    if (this.note(top, type)) await this.walk(top, true);
    for (let done = 0; done < this.files.length;) {
      const batch = this.files.slice(done, done + BATCH);
      await Promise.all(batch.map((path) => this.read(path)));
      done += batch.length;
      if (!this.options.onProgress) continue;
      this.library.catchUp();
      await this.options.onProgress(done, this.files.length);
    }
    // A file that this scan skipped may still exist, so it must not be forgotten.
    if (this.options.alone) return;
    const { version } = this.library.layout;
    this.library.remove(top, this.seen);
    // Scan again: some files were skipped because of ignore rules that no longer exist.
    if (this.library.layout.version !== version)
      await new Scan(this.library, this.workspace, this.options).run(top, type);
  }

  private async walk(folder: string, isTop: boolean): Promise<void> {
    const listed = await this.workspace.list(folder).catch((error: unknown) => {
      if (!isTop) this.mark(folder, { kind: 'closed-folder', reason: reasonOf(error) });
      return [];
    });
    const entries = listed.map(({ name, type }) => ({ path: `${folder}/${name}`, type }));
    const steering = entries.filter(({ path, type }) => type === 'file' && isSteering(path));
    if (this.options.alone && !isTop && steering.some(({ path }) => !isGitignore(path))) return;
    for (const { path } of steering) await this.read(path);
    for (const { path, type } of entries) if (this.note(path, type)) await this.walk(path, false);
  }

  /** Says whether the entry is a folder to walk into. */
  private note(path: string, type: FolderEntry['type']): boolean {
    const { library } = this;
    const kind = kindOf(path);
    if (type === 'file') {
      if (kind && kind !== 'settings' && !library.isIgnored(path)) this.files.push(path);
      return false;
    }
    if (!library.layout.enters(path)) return false;
    if (isSheetKind(kind)) this.mark(path, { kind: 'folder' });
    else if (type === 'link') this.mark(path, { kind: 'link' });
    return type === 'folder';
  }

  private mark(folder: string, fault: ReadFailure): void {
    this.seen.add(folder);
    this.library.set(folder, fault);
  }
}

/** The nearest folder, `folder` or one above it, that has a `paravent.yaml`. */
export async function markedRoot(workspace: Workspace, folder: string): Promise<string | undefined> {
  for (const candidate of [folder, ...foldersAbove(folder)]) {
    const entries = await entriesIn(workspace, candidate);
    if (entries.some(({ name, type }) => type === 'file' && kindOf(name) === 'settings')) return candidate;
  }
  return undefined;
}

/** The `.gitignore` files above a folder count only up to the top of its git repository. */
async function gitignoresAbove(workspace: Workspace, folder: string): Promise<string[]> {
  const found: string[] = [];
  for (const candidate of [folder, ...foldersAbove(folder)]) {
    const names = (await entriesIn(workspace, candidate)).map(({ name }) => name);
    if (candidate !== folder && names.includes('.gitignore')) found.push(`${candidate}/.gitignore`);
    if (names.includes('.git')) return found;
  }
  return [];
}

/** Reads a folder into the library and, if it is part of a campaign that starts above it, that whole campaign. */
export async function openFolder(
  library: Library,
  workspace: Workspace,
  folder: string,
  options: ScanOptions = {},
): Promise<void> {
  const top = (await markedRoot(workspace, folder)) ?? folder;
  library.layout.open(folder, top);
  for (const path of await gitignoresAbove(workspace, top)) await readFileInto(library, workspace, path);
  await new Scan(library, workspace, options).run(top);
  const hidden = foldersAbove(folder).some((above) => isWithin(top, above) && !library.layout.enters(above));
  if (hidden) await new Scan(library, workspace, options).run(folder);
}

/** Takes in whatever happened at `path`: a file or a folder that was created, changed or deleted. */
export async function refresh(
  library: Library,
  workspace: Workspace,
  path: string,
  options: ScanOptions = {},
): Promise<void> {
  const scan = new Scan(library, workspace, options);
  const parent = parentOf(path) ?? '';
  const { layout } = library;
  if (!layout.enters(parent) && !layout.enters(path)) return;
  // Other files may have stopped being ignored.
  if (isSteering(path)) return scan.run(parent);
  if (kindOf(path) && !library.isIgnored(path)) {
    // Most events are a saved file, and reading it spares the listing of its folder.
    const bytes = await workspace.read(path).catch(() => undefined);
    if (bytes) {
      library.set(path, bytes);
      return;
    }
  }
  const type = (await entriesIn(workspace, parent)).find(({ name }) => `${parent}/${name}` === path)?.type;
  if (type === undefined) library.remove(path);
  else await scan.run(path, type);
}
