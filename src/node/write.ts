import {
  closeSync,
  constants,
  existsSync,
  fsyncSync,
  ftruncateSync,
  openSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { t } from '../text/translate';

/** Gives an open file these bytes, and waits until they are on the disk. */
function fill(file: number, bytes: Uint8Array): void {
  for (let done = 0; done < bytes.length;) done += writeSync(file, bytes, done, bytes.length - done, done);
  ftruncateSync(file, bytes.length);
  fsyncSync(file);
}

/** Writes a file that must not exist yet. A failure leaves no part of it. */
function createFile(path: string, bytes: Uint8Array, mode?: number): void {
  const file = openSync(path, 'wx', mode);
  try {
    fill(file, bytes);
  } catch (error) {
    rmSync(path);
    throw error;
  } finally {
    closeSync(file);
  }
}

/** Writes all of these new files or none, so that the same command can be tried again. */
export function createFiles(files: readonly { readonly path: string; readonly bytes: Uint8Array }[]): void {
  const created: string[] = [];
  try {
    for (const { path, bytes } of files) {
      createFile(path, bytes);
      created.push(path);
    }
  } catch (error) {
    for (const path of created) rmSync(path);
    throw error;
  }
}

/** The copy is for its owner alone, since the file may hold secrets. */
function backUp(path: string, bytes: Uint8Array): string {
  const beside = `${path}.${crypto.randomUUID().slice(0, 8)}.bak`;
  try {
    createFile(beside, bytes, 0o600);
    return beside;
  } catch (error) {
    // A file may be writable in a folder that is not.
    if (!['EACCES', 'EPERM', 'EROFS'].includes((error as NodeJS.ErrnoException).code ?? '')) throw error;
    const elsewhere = join(tmpdir(), basename(beside));
    createFile(elsewhere, bytes, 0o600);
    return elsewhere;
  }
}

/** A write failed, and so did putting the old text back. */
export class HalfWritten extends Error {
  constructor(path: string, backup: string, cause: unknown) {
    super(t('“{file}” is only partly written. Its old text is in “{backup}”.', { file: path, backup }), { cause });
  }
}

function overwrite(file: number, path: string, bytes: Uint8Array): void {
  const old = readFileSync(file);
  const backup = old.length > 0 ? backUp(path, old) : undefined;
  try {
    fill(file, bytes);
  } catch (error) {
    try {
      fill(file, old);
    } catch {
      if (backup !== undefined) throw new HalfWritten(path, backup, error);
    }
    if (backup !== undefined) rmSync(backup);
    throw error;
  }
  if (backup !== undefined) rmSync(backup);
}

/**
 * Writes a file that may exist. It is written in place, since renaming a copy over it would lose its links, owner and
 * attributes. Meanwhile its old bytes wait in a `.bak` file, which is left behind only by a crash or a `HalfWritten`.
 */
export function saveFile(path: string, bytes: Uint8Array): void {
  const isNew = !existsSync(path);
  const file = openSync(path, constants.O_RDWR | constants.O_CREAT);
  try {
    overwrite(file, path, bytes);
  } catch (error) {
    if (isNew) rmSync(realpathSync(path));
    throw error;
  } finally {
    closeSync(file);
  }
}
