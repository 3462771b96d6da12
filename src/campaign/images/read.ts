import type { Campaign } from '../campaign';
import { FILE_LIMITS } from '../limits';
import { compareText } from '../paths';
import { folded, Listings } from '../spelling';
import { reasonOf, type FolderEntry, type Workspace } from '../workspace';
import { dataUri, imageType } from './format';
import type { Image, ImageFault } from './portraits';

/** Images that are in memory at once. */
const BATCH = 8;

async function digestOf(bytes: Uint8Array): Promise<string> {
  const digest = new Uint8Array(await crypto.subtle.digest('SHA-256', Uint8Array.from(bytes)), 0, 16);
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** A sheet that was written on Windows or macOS finds its image on any disk: case and the form of accents do not count. */
async function entryIn(listings: Listings, folder: string, name: string): Promise<FolderEntry | undefined> {
  const listing = await listings.of(folder);
  const wanted = folded(name);
  return (
    listing?.get(name) ??
    [...(listing?.values() ?? [])]
      .filter((entry) => folded(entry.name) === wanted)
      .sort((one, other) => compareText(one.name, other.name))[0]
  );
}

async function inspect(workspace: Workspace, path: string): Promise<Image | ImageFault> {
  const { size, isLink } = await workspace.stat(path);
  if (isLink) return { fault: 'link' };
  if (size > FILE_LIMITS.imageBytes) return { fault: 'too-large' };
  const bytes = await workspace.read(path, FILE_LIMITS.imageBytes);
  // A virtual folder may not know its sizes.
  if (bytes.length > FILE_LIMITS.imageBytes) return { fault: 'too-large' };
  const type = imageType(bytes);
  return type === undefined ? { fault: 'not-an-image' } : { id: await digestOf(bytes), type, path };
}

/** It goes down from the root one folder at a time, so that no link can lead it out. */
async function find(workspace: Workspace, listings: Listings, root: string, path: string): Promise<Image | ImageFault> {
  let [listed, type]: [string, FolderEntry['type']] = [root, 'folder'];
  for (const name of path === '' ? [] : path.split('/')) {
    const entry: FolderEntry | undefined = type === 'folder' ? await entryIn(listings, listed, name) : undefined;
    if (!entry) return { fault: 'missing' };
    if (entry.type === 'link') return { fault: 'link' };
    [listed, type] = [`${listed}/${entry.name}`, entry.type];
  }
  if (type === 'folder') return { fault: 'folder' };
  return inspect(workspace, listed).catch((error: unknown) => ({ fault: 'unreadable', reason: reasonOf(error) }));
}

/** Reads the portraits that are newly named or may have changed, and says whether it learned anything. */
export async function readPortraits({ portraits }: Campaign, workspace: Workspace): Promise<boolean> {
  const listings = new Listings(workspace);
  const paths = portraits.takeStale();
  let learned = false;
  for (let done = 0; done < paths.length; done += BATCH) {
    const reading = paths
      .slice(done, done + BATCH)
      .map(async (path) => portraits.set(path, await find(workspace, listings, portraits.root, path)));
    if ((await Promise.all(reading)).includes(true)) learned = true;
  }
  return learned;
}

/** `undefined` when the file is no longer the one that was checked. */
export async function imageUri(
  { id, type, path }: Image,
  read: (path: string, limit: number) => Promise<Uint8Array | undefined>,
): Promise<string | undefined> {
  const bytes = await read(path, FILE_LIMITS.imageBytes).catch(() => undefined);
  return bytes && (await digestOf(bytes)) === id ? dataUri(type, bytes) : undefined;
}
