import { existsSync, realpathSync } from 'node:fs';
import { baseName, foldersAbove, isWithin, parentOf, relativeTo } from '../campaign/paths';
import { toNative, toPath } from './disk';

function withoutLinks(path: string): string {
  try {
    return toPath(realpathSync.native(toNative(path)));
  } catch {
    // A link that leads nowhere is known by its own name.
    return path;
  }
}

/** In a worktree or a submodule, `.git` is a file. */
function rootOf(path: string): string | undefined {
  return [path, ...foldersAbove(path)].find((folder) => existsSync(toNative(`${folder}/.git`)));
}

/**
 * A path as a code host knows it: from the root of the repository that holds `cwd`, or else of the one that holds the
 * path. `checkout` stands for the root of a copy that has no `.git`. `undefined` outside them all.
 */
export function repositoryPath(
  { path, followLink }: { path: string; followLink: boolean },
  cwd: string,
  checkout?: string,
): string | undefined {
  const own = `${withoutLinks(parentOf(path) ?? '')}/${baseName(path)}`;
  const home = rootOf(withoutLinks(cwd));
  const targets = followLink ? [withoutLinks(path), own] : [own];
  for (const root of [home, rootOf(own), checkout === undefined ? undefined : withoutLinks(checkout)]) {
    if (root === undefined) continue;
    const target = targets.find((candidate) => candidate !== root && isWithin(root, candidate));
    if (target !== undefined) return relativeTo(root, target);
  }
  return undefined;
}
