import { isWithin, relativeTo } from './paths';
import type { FolderEntry, Workspace } from './workspace';

/** The form in which the disks of Windows and macOS compare names: whatever their case, or how accents are encoded. */
export function folded(path: string): string {
  return path.normalize('NFC').toLowerCase();
}

type Listing = ReadonlyMap<string, FolderEntry>;

/**
 * A disk may answer to several spellings of a path, and the library must know each file by one: that of its folder's
 * listing. Each folder is listed once, so one of these serves for one batch of changes.
 */
export class Listings {
  private readonly listings = new Map<string, Promise<Listing | undefined>>();

  constructor(private readonly workspace: Workspace) {}

  /** By name. `undefined` for a folder that cannot be read. */
  of(folder: string): Promise<Listing | undefined> {
    const listing =
      this.listings.get(folder) ??
      this.workspace.list(folder).then(
        (entries) => new Map(entries.map((entry) => [entry.name, entry])),
        () => undefined,
      );
    this.listings.set(folder, listing);
    return listing;
  }

  /** The path as the listings spell it below `start`, which is by default the top of the disk. What is not found stays. */
  async spelling(path: string, start = path.split('/')[0] ?? ''): Promise<string> {
    if (path === start) return path;
    let spelled = start;
    for (const name of relativeTo(start, path).split('/')) spelled += `/${await this.nameIn(spelled, name)}`;
    return spelled;
  }

  /** The path as a scan of one of these folders would spell it. Their own names stay as they were opened. */
  async spellingUnder(folders: readonly string[], path: string): Promise<string> {
    const outermostFirst = folders.toSorted((one, other) => one.length - other.length);
    const exact = outermostFirst.find((folder) => isWithin(folder, path));
    if (exact !== undefined) return this.spelling(path, exact);
    for (const folder of outermostFirst.filter((candidate) => isWithin(folded(candidate), folded(path)))) {
      const typed = path.split('/', folder.split('/').length).join('/');
      // A disk that minds case may hold both. The name of a server is in no listing, and never minds it.
      const [one, other] = await Promise.all([typed, folder].map((top) => this.spelling(top)));
      if (one?.replace(/^[^/]*/, folded) === other?.replace(/^[^/]*/, folded))
        return this.spelling(folder + path.slice(typed.length), folder);
    }
    return path;
  }

  private async nameIn(folder: string, name: string): Promise<string> {
    const listing = await this.of(folder);
    if (!listing || listing.has(name)) return name;
    const wanted = folded(name);
    const twin = [...listing.values()].find((entry) => folded(entry.name) === wanted);
    if (!twin) return name;
    // It is the same file only if the disk answers to the name that is not listed.
    const path = `${folder}/${name}`;
    const answer = twin.type === 'file' ? this.workspace.read(path).catch(() => undefined) : this.of(path);
    return (await answer) ? twin.name : name;
  }
}
