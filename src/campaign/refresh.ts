import { isGitignore, kindOf } from './file-kind';
import { readRepository } from './git/repository';
import type { Library } from './library';
import { baseName, foldersAbove, isWithin, parentOf } from './paths';
import { isSteering, readFileInto, scan, type ScanOptions } from './scan';
import { folded, Listings } from './spelling';
import type { Workspace } from './workspace';

/** One batch of changes on the disk. */
class Refresh {
  private readonly listings: Listings;

  constructor(
    private readonly library: Library,
    private readonly workspace: Workspace,
    private readonly options: ScanOptions,
  ) {
    this.listings = new Listings(workspace);
  }

  async run(typedPaths: readonly string[]): Promise<void> {
    const { layout } = this.library;
    const outerRules = new Map(layout.outerRules().map(({ path, root }) => [path, root]));
    const paths = new Set<string>();
    for (const typed of typedPaths) {
      const root = baseName(typed) === '.git' ? parentOf(typed) : outerRules.get(typed);
      if (root !== undefined) await this.rereadRules(typed, root);
      else {
        const listed = await this.listings.spellingUnder(layout.openFolders, typed);
        this.library.respell(typed, listed);
        paths.add(listed);
      }
    }
    for (const path of new Set([...(await this.oldSpellings(paths)), ...paths])) await this.reread(path);
  }

  /** What the library holds under another spelling of these paths or their folders, since a rename may change no more. */
  private async oldSpellings(paths: ReadonlySet<string>): Promise<string[]> {
    const saved = this.library.savedPaths();
    // Most changes are to a file that is already known by its present name.
    const fresh = [...paths].filter((path) => !saved.has(path));
    if (fresh.length === 0) return [];
    const withFolders = (all: Iterable<string>): Set<string> =>
      new Set([...all].flatMap((path) => [path, ...foldersAbove(path)]));
    const current = withFolders(fresh);
    const byFold = new Map(Array.from(current, (path) => [folded(path), path]));
    const old: string[] = [];
    for (const known of withFolders(saved)) {
      const twin = current.has(known) ? undefined : byFold.get(folded(known));
      const listing = twin === undefined ? undefined : await this.listings.of(parentOf(known) ?? '');
      if (twin !== undefined && listing && !listing.has(baseName(known))) old.push(known, twin);
    }
    return old;
  }

  private async reread(path: string): Promise<void> {
    const { library, workspace, options } = this;
    const parent = parentOf(path) ?? '';
    if (!library.layout.enters(parent) && !library.layout.enters(path)) return;
    const listing = await this.listings.of(parent);
    // An opened folder may be spelled as its parent does not list it.
    const type = library.layout.openFolders.includes(path) ? 'folder' : listing?.get(baseName(path))?.type;
    if (isSteering(path) && type !== 'folder') {
      const { version } = library.layout;
      await this.rereadFile(path);
      // Other files may have stopped being ignored.
      if (library.layout.version !== version) await scan(library, workspace, parent, options);
    } else if (type !== undefined) await scan(library, workspace, path, options, type);
    else await this.rereadFile(path);
  }

  private async rereadFile(path: string): Promise<void> {
    const { library, workspace } = this;
    const listing = await this.listings.of(parentOf(path) ?? '');
    if (listing?.has(baseName(path))) return readFileInto(library, workspace, path);
    // A sheet may be readable in a folder that cannot be listed.
    const bytes = !listing && kindOf(path) && (await workspace.read(path).catch(() => undefined));
    if (bytes) library.set(path, bytes);
    else library.remove(path);
  }

  /** After a change in one of git's own files, or in a `.gitignore` above the opened folders. */
  private async rereadRules(path: string, root: string): Promise<void> {
    const { library, workspace, options } = this;
    const { layout } = library;
    const { version } = layout;
    if (isGitignore(path)) await this.rereadFile(path);
    else {
      const exists = (await this.listings.of(root))?.has('.git');
      layout.setRepository(root, exists ? await readRepository(workspace, root) : undefined);
    }
    if (layout.version === version) return;
    const opened = layout.openFolders.filter((folder) => isWithin(root, folder));
    for (const folder of new Set(layout.enters(root) ? [root, ...opened] : opened))
      await scan(library, workspace, folder, options);
  }
}

/** Takes in whatever happened at these paths: files or folders that were created, changed, replaced or deleted. */
export function refresh(
  library: Library,
  workspace: Workspace,
  paths: readonly string[],
  options: ScanOptions = {},
): Promise<void> {
  return new Refresh(library, workspace, options).run(paths);
}
