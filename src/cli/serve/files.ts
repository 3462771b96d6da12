import {
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname } from 'node:path';
import { parentOf } from '../../campaign/paths';
import { toNative } from '../../node/disk';
import { mayWrite, ReadOnly, type Files } from '../../table/saving/files';
import { t } from '../../text/translate';

const MISSING = ['ENOENT', 'ENOTDIR'];
const REFUSED = ['EACCES', 'EPERM', 'EROFS', 'EBUSY'];

function hasCode(error: unknown, codes: readonly string[]): boolean {
  return codes.includes((error as NodeJS.ErrnoException).code ?? '');
}

/** `undefined` when there is no such file. */
function reading<Value>(path: string, read: (native: string) => Value): Promise<Value | undefined> {
  return new Promise((resolve) => {
    try {
      resolve(read(toNative(path)));
    } catch (error) {
      if (hasCode(error, REFUSED)) throw new ReadOnly(t('{file} cannot be read.', { file: toNative(path) }));
      if (!hasCode(error, MISSING)) throw error;
      resolve(undefined);
    }
  });
}

async function isLink(path: string): Promise<boolean> {
  return (await reading(path, (native) => lstatSync(native).isSymbolicLink())) === true;
}

/** Files on the disk, which are written nowhere but under `homes` and never through a symbolic link. */
export function diskFiles(homes: readonly string[]): Files {
  async function writing(path: string, work: (native: string) => void): Promise<void> {
    const readOnly = (): ReadOnly =>
      new ReadOnly(t('{folder} cannot be written to.', { folder: toNative(parentOf(path) ?? path) }));
    if (!(await mayWrite(homes, path, isLink))) throw readOnly();
    try {
      mkdirSync(dirname(toNative(path)), { recursive: true });
      work(toNative(path));
    } catch (error) {
      throw hasCode(error, REFUSED) ? readOnly() : error;
    }
  }
  return {
    read: (path) => reading(path, (native) => readFileSync(native)),
    list: async (folder) => (await reading(folder, (native) => readdirSync(native))) ?? [],
    async stamp(path) {
      const stats = await reading(path, (native) => statSync(native)).catch(() => undefined);
      return stats && `${stats.mtimeMs} ${stats.size}`;
    },
    write: (path, bytes) => writing(path, (native) => writeFileSync(native, bytes)),
    rename: (from, to, { overwrite }) =>
      writing(to, (native) => {
        if (!overwrite && existsSync(native)) throw new Error(t('{file} already exists.', { file: native }));
        renameSync(toNative(from), native);
      }),
    remove: (path) => writing(path, (native) => rmSync(native)),
  };
}
