import {
  closeSync,
  constants,
  fstatSync,
  lstatSync,
  openSync,
  readdirSync,
  readSync,
  statSync,
  type Dirent,
} from 'node:fs';
import nativePaths from 'node:path';
import { FILE_LIMITS } from '../campaign/limits';
import type { FolderEntry, Workspace } from '../campaign/workspace';

/** An absolute path of this machine, as the library spells it. */
export function toPath(native: string, paths = nativePaths): string {
  const path = paths.resolve(native).replaceAll(paths.sep, '/').replace(/\/$/, '');
  // A drive, a server and its share are in no folder's listing, and their case never matters.
  return path
    .replace(/^[a-z]:/, (drive) => drive.toUpperCase())
    .replace(/^\/\/[^/]+\/[^/]+/, (share) => share.toLowerCase());
}

export function toNative(path: string, { sep } = nativePaths): string {
  // The top of a disk has lost its slash: `/` is empty, and `C:/` is `C:`.
  return (path.includes('/') ? path : `${path}/`).replaceAll('/', sep);
}

function typeOf(folder: string, entry: Dirent): FolderEntry['type'] {
  if (entry.isDirectory()) return 'folder';
  try {
    return entry.isSymbolicLink() && statSync(toNative(`${folder}/${entry.name}`)).isDirectory() ? 'link' : 'file';
  } catch {
    // A link that leads nowhere is a file that cannot be read.
    return 'file';
  }
}

function readFile(path: string, limit: number): Uint8Array {
  // Without O_NONBLOCK, opening a named pipe would wait for ever.
  const file = openSync(toNative(path), constants.O_RDONLY | constants.O_NONBLOCK);
  try {
    const stats = fstatSync(file);
    if (!stats.isFile()) throw Object.assign(new Error('Not a regular file.'), { code: 'EINVAL' });
    const bytes = Buffer.allocUnsafe(Math.min(stats.size, limit + 1));
    let length = 0;
    for (let read = 1; read > 0 && length < bytes.length; length += read)
      read = readSync(file, bytes, length, bytes.length - length, null);
    return bytes.subarray(0, length);
  } finally {
    closeSync(file);
  }
}

/** It blocks while it reads: for thousands of small files, that is several times as fast as Node's thread pool. */
export const disk: Workspace = {
  list: (folder) =>
    new Promise((done) =>
      done(
        readdirSync(toNative(folder), { withFileTypes: true }).map((entry) => ({
          name: entry.name,
          type: typeOf(folder, entry),
        })),
      ),
    ),
  read: (path, limit = FILE_LIMITS.bytes) => new Promise((done) => done(readFile(path, limit))),
  stat: (path) =>
    new Promise((done) => {
      const stats = lstatSync(toNative(path));
      done({ size: stats.size, isLink: stats.isSymbolicLink() });
    }),
};
