import * as vscode from 'vscode';
import { parentOf } from '../../campaign/paths';
import { mayWrite, ReadOnly, type Files } from '../../table/saving/files';
import { t } from '../../text/translate';
import { uriOf } from '../campaigns/paths';

const { fs } = vscode.workspace;

function hasCode(error: unknown, ...codes: string[]): boolean {
  return error instanceof vscode.FileSystemError && codes.includes(error.code);
}

/** `undefined` when there is no such file. */
async function reading<Value>(path: string, read: (uri: vscode.Uri) => Thenable<Value>): Promise<Value | undefined> {
  try {
    return await read(uriOf(path));
  } catch (error) {
    if (hasCode(error, 'FileNotFound', 'FileNotADirectory') || String(error).includes('ENOTDIR')) return undefined;
    if (isRefused(error)) throw new ReadOnly(t('{file} cannot be read.', { file: uriOf(path).fsPath }));
    throw error;
  }
}

/** A read-only mount and a file that another program holds open have no code of their own. */
function isRefused(error: unknown): boolean {
  return hasCode(error, 'NoPermissions') || /\b(?:EROFS|EBUSY)\b/.test(String(error));
}

function readOnly(path: string): ReadOnly {
  return new ReadOnly(t('{folder} cannot be written to.', { folder: uriOf(parentOf(path) ?? path).fsPath }));
}

async function isLink(path: string): Promise<boolean> {
  const stat = await reading(path, (uri) => fs.stat(uri));
  return stat !== undefined && (stat.type & vscode.FileType.SymbolicLink) !== 0;
}

/** Files through the editor, which writes nowhere but under `homes` and never through a symbolic link. */
export function editorFiles(homes: readonly string[]): Files {
  async function writing(path: string, work: () => Thenable<void>): Promise<void> {
    try {
      if (fs.isWritableFileSystem(uriOf(path).scheme) === false || !(await mayWrite(homes, path, isLink)))
        throw readOnly(path);
      await work();
    } catch (error) {
      if (isRefused(error)) throw readOnly(path);
      throw error;
    }
  }
  return {
    read: (path) => reading(path, (uri) => fs.readFile(uri)),
    list: async (folder) => (await reading(folder, (uri) => fs.readDirectory(uri)))?.map(([name]) => name) ?? [],
    stamp: async (path) =>
      fs.stat(uriOf(path)).then(
        ({ mtime, size }) => `${mtime} ${size}`,
        () => undefined,
      ),
    write: (path, bytes) => writing(path, () => fs.writeFile(uriOf(path), bytes)),
    rename: (from, to, options) => writing(to, () => fs.rename(uriOf(from), uriOf(to), options)),
    remove: (path) => writing(path, () => fs.delete(uriOf(path))),
  };
}
