import * as vscode from 'vscode';

/** A URI as the library names it: `file:/home/me/aethys.character.yaml`, with nothing percent-encoded. */
export function pathOf({ scheme, authority, path }: vscode.Uri): string {
  // VS Code gives a Windows drive in either case.
  const drive = path.replace(/^\/[A-Z]:/, (letter) => letter.toLowerCase());
  return `${scheme}:${authority}${drive.replace(/\/$/, '')}`;
}

export function uriOf(path: string): vscode.Uri {
  const [, scheme = '', authority = '', rest = ''] = /^([^:]*):([^/]*)(.*)$/s.exec(path) ?? [];
  return vscode.Uri.from({ scheme, authority, path: rest || '/' });
}

/** Whether this is a file of the user's, and not a view of one such as the left side of a git diff. */
export function isOwnFile(uri: vscode.Uri): boolean {
  if (vscode.workspace.getWorkspaceFolder(uri)) return true;
  return uri.query === '' && vscode.workspace.fs.isWritableFileSystem(uri.scheme) === true;
}

/** A glob that matches these letters in either case. */
export function anyCase(glob: string): string {
  return glob.replace(/[a-z]/g, (letter) => `[${letter}${letter.toUpperCase()}]`);
}
