import { accessSync, constants, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { kindOf } from '../campaign/file-kind';
import { Library } from '../campaign/library';
import { isWithin, parentOf, relativeTo } from '../campaign/paths';
import { markedRoot, openFolder, readFileInto } from '../campaign/scan';
import { Listings } from '../campaign/spelling';
import type { Workspace } from '../campaign/workspace';
import { disk, toNative, toPath } from '../node/disk';
import { t } from '../text/translate';
import { Exit, type Terminal } from './terminal';

export interface Target {
  readonly path: string;
  readonly isFolder: boolean;
}

/** A folder as the listings spell it. Windows keeps the working directory in the case that was typed. */
export async function listedFolder(native: string): Promise<string> {
  return toNative(await new Listings(disk).spelling(toPath(native)));
}

/** A path as it is shown: from the working directory when it lies under it, and with `/` on every system. */
export function shownPath({ cwd }: Terminal, path: string): string {
  const base = toPath(cwd);
  return isWithin(base, path) ? relativeTo(base, path) : path;
}

function targetOf({ cwd }: Terminal, given: string): Target {
  const native = resolve(cwd, given);
  try {
    accessSync(native, constants.R_OK);
    return { path: toPath(native), isFolder: statSync(native).isDirectory() };
  } catch (error) {
    const { code = '' } = error as NodeJS.ErrnoException;
    const missing = code === 'ENOENT' || code === 'ENOTDIR';
    throw new Exit(
      2,
      missing
        ? t('There is no file or folder “{path}”.', { path: given })
        : t('“{path}” cannot be read ({reason}).', { path: given, reason: code }),
    );
  }
}

/** Reads the campaigns of these files and folders, and gives them back as the library spells them. */
export async function readTargets(
  workspace: Workspace,
  cwd: string,
  typed: readonly Target[],
): Promise<{ library: Library; targets: Target[] }> {
  const listings = new Listings(workspace);
  const targets = await Promise.all(typed.map(async (one) => ({ ...one, path: await listings.spelling(one.path) })));
  const files = targets.filter(({ path, isFolder }) => !isFolder && kindOf(path)).map(({ path }) => path);
  const folders = targets.filter(({ isFolder }) => isFolder).map(({ path }) => path);
  const library = new Library();
  for (const path of [...files, ...folders]) library.layout.pin(path);
  // A lenient folder that is asked for must be opened, to be checked in full.
  const isTakenIn = (folder: string): boolean => (library.layout.inclusionOf(folder, true) ?? 'lenient') !== 'lenient';

  const parents = [...new Set(files.map((path) => parentOf(path) ?? ''))];
  const homes = new Set(folders);
  for (const parent of parents.filter((path) => !folders.some((folder) => isWithin(folder, path)))) {
    homes.add((await markedRoot(workspace, parent)) ?? (isWithin(cwd, parent) ? cwd : parent));
  }
  // Outer ones first: a folder that one of them has taken in is not a campaign of its own.
  for (const home of [...homes].sort()) {
    const alone = !folders.some((folder) => isWithin(home, folder));
    const isRead = isTakenIn(home) && (!alone || library.layout.settingsIn(home) !== undefined);
    if (!isRead) await openFolder(library, workspace, home, { alone });
  }
  // A sheet in an ignored folder may need those beside it.
  for (const parent of parents) {
    if (!isTakenIn(parent) && (await markedRoot(workspace, parent)))
      await openFolder(library, workspace, parent, { alone: true });
  }
  for (const path of files) if (!library.file(path)) await readFileInto(library, workspace, path);
  return { library, targets };
}

/** Reads the campaigns of the files and folders that the user named. */
export function openTargets(terminal: Terminal, given: readonly string[]): ReturnType<typeof readTargets> {
  const targets = given.map((path) => targetOf(terminal, path));
  return readTargets(disk, toPath(terminal.cwd), targets);
}
