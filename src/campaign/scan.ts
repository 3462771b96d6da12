import type { ReadFailure } from './contents';
import { isGitignore, isSheetKind, kindOf } from './file-kind';
import { readRepository } from './git/repository';
import { hasImageName } from './images/format';
import type { Library } from './library';
import { foldersAbove, isWithin } from './paths';
import { entriesIn, reasonOf, type FolderEntry, type Workspace } from './workspace';

export interface ScanOptions {
  /** Called after each batch of files. The scan waits for it, so it can give the thread to someone else. */
  readonly onProgress?: (done: number, total: number) => void | Promise<void>;
  /** Called before each folder is listed, with the path that the scan started from. */
  readonly onFolder?: (folder: string, top: string) => unknown;
  /** Leaves out the campaigns under this folder that have their own `paravent.yaml`, unless they are opened too. */
  readonly alone?: boolean;
}

/** Files that are read at once. */
const BATCH = 64;

/** These decide which other files count, so they are read first. */
export function isSteering(path: string): boolean {
  return isGitignore(path) || kindOf(path) === 'settings';
}

export async function readFileInto(library: Library, workspace: Workspace, path: string): Promise<void> {
  library.set(
    path,
    await workspace.read(path).catch((error: unknown) => ({ kind: 'unreadable' as const, reason: reasonOf(error) })),
  );
}

/** Reads all that is at or under `top`, and forgets what is no longer there. */
export function scan(
  library: Library,
  workspace: Workspace,
  top: string,
  options: ScanOptions,
  type: FolderEntry['type'] = 'folder',
): Promise<void> {
  return new Scan(library, workspace, options).run(top, type);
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

  async run(top: string, type: FolderEntry['type']): Promise<void> {
    if (this.note(top, type)) await this.walk(top, top);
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
    if (this.library.layout.version !== version) await scan(this.library, this.workspace, top, this.options, type);
  }

  private async walk(folder: string, top: string): Promise<void> {
    const isTop = folder === top;
    this.options.onFolder?.(folder, top);
    const listed = await this.workspace.list(folder).catch((error: unknown) => {
      if (!isTop) this.mark(folder, { kind: 'closed-folder', reason: reasonOf(error) });
      return [];
    });
    const entries = listed.map(({ name, type }) => ({ path: `${folder}/${name}`, type }));
    const steering = entries.filter(({ path, type }) => type === 'file' && isSteering(path));
    if (this.options.alone && !isTop && steering.some(({ path }) => !isGitignore(path))) return;
    for (const { path } of steering) await this.read(path);
    if (listed.some(({ name }) => name === '.git')) {
      this.seen.add(`${folder}/.git`);
      this.library.layout.setRepository(folder, await readRepository(this.workspace, folder));
    }
    for (const { path, type } of entries) if (this.note(path, type)) await this.walk(path, top);
  }

  /** Says whether the entry is a folder to walk into. */
  private note(path: string, type: FolderEntry['type']): boolean {
    const { library } = this;
    const kind = kindOf(path);
    if (type === 'file') {
      if (kind && kind !== 'settings' && !library.isIgnored(path)) this.files.push(path);
      else if (hasImageName(path)) {
        this.seen.add(path);
        library.setImage(path);
      }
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

/** Reads the repository that a folder lies in, and the `.gitignore` files between the two. Those further up do not count. */
async function readRulesAbove(library: Library, workspace: Workspace, folder: string): Promise<void> {
  const gitignores: string[] = [];
  for (const candidate of [folder, ...foldersAbove(folder)]) {
    const names = (await entriesIn(workspace, candidate)).map(({ name }) => name);
    if (candidate !== folder && names.includes('.gitignore')) gitignores.push(`${candidate}/.gitignore`);
    if (!names.includes('.git')) continue;
    // The scan reads the folder's own repository.
    if (candidate !== folder) library.layout.setRepository(candidate, await readRepository(workspace, candidate));
    for (const path of gitignores) await readFileInto(library, workspace, path);
    return;
  }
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
  await readRulesAbove(library, workspace, top);
  await scan(library, workspace, top, options);
  const hidden = foldersAbove(folder).some((above) => isWithin(top, above) && !library.layout.enters(above));
  if (hidden) await scan(library, workspace, folder, options);
}
