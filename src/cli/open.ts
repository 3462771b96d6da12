import { accessSync, constants, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { kindOf } from '../campaign/file-kind';
import { Library } from '../campaign/library';
import { isWithin, parentOf, relativeTo } from '../campaign/paths';
import { markedRoot, openFolder, readFileInto } from '../campaign/scan';
import { disk, toPath } from '../node/disk';
import { t } from '../text/translate';
import { Exit, type Terminal } from './terminal';

export interface Target {
  readonly path: string;
  readonly isFolder: boolean;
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

/** Reads the campaigns of the files and folders that the user named. */
export async function openTargets(
  terminal: Terminal,
  given: readonly string[],
): Promise<{ library: Library; targets: Target[] }> {
  const targets = given.map((path) => targetOf(terminal, path));
  const files = targets.filter(({ path, isFolder }) => !isFolder && kindOf(path)).map(({ path }) => path);
  const folders = targets.filter(({ isFolder }) => isFolder).map(({ path }) => path);
  const library = new Library();
  for (const path of files) library.layout.pin(path);

  const cwd = toPath(terminal.cwd);
  const parents = [...new Set(files.map((path) => parentOf(path) ?? ''))];
  const homes = new Set(folders);
  for (const parent of parents.filter((path) => !folders.some((folder) => isWithin(folder, path)))) {
    homes.add((await markedRoot(disk, parent)) ?? (isWithin(cwd, parent) ? cwd : parent));
  }
  // Outer ones first: a folder that one of them has taken in is not a campaign of its own.
  for (const home of [...homes].sort()) {
    const alone = !folders.some((folder) => isWithin(home, folder));
    const isRead = library.layout.enters(home) && (!alone || library.layout.settingsIn(home) !== undefined);
    if (!isRead) await openFolder(library, disk, home, { alone });
  }
  // A sheet in an ignored folder may need those beside it.
  for (const parent of parents) {
    if (!library.layout.enters(parent) && (await markedRoot(disk, parent)))
      await openFolder(library, disk, parent, { alone: true });
  }
  for (const path of files) if (!library.file(path)) await readFileInto(library, disk, path);
  return { library, targets };
}
