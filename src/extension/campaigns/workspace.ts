import * as vscode from 'vscode';
import type { Workspace } from '../../campaign/workspace';
import { uriOf } from './paths';

function entryType(type: vscode.FileType): 'file' | 'folder' | 'link' {
  if (!(type & vscode.FileType.Directory)) return 'file';
  return type & vscode.FileType.SymbolicLink ? 'link' : 'folder';
}

/** Files as the editor sees them, so that remote and virtual folders work like local ones. */
export const editorWorkspace: Workspace = {
  async list(folder) {
    const entries = await vscode.workspace.fs.readDirectory(uriOf(folder));
    return entries.map(([name, type]) => ({ name, type: entryType(type) }));
  },
  read: async (path) => vscode.workspace.fs.readFile(uriOf(path)),
  async stat(path) {
    const { size, type } = await vscode.workspace.fs.stat(uriOf(path));
    // Reading a named pipe would never end.
    if (type === vscode.FileType.Unknown) throw Object.assign(new Error('Not a regular file.'), { code: 'EINVAL' });
    return { size, isLink: (type & vscode.FileType.SymbolicLink) !== 0 };
  },
};
