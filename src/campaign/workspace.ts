export interface FolderEntry {
  readonly name: string;
  /** A `link` is a symbolic link to a folder. Like git, Paravent never follows one, so no loop can trap it. */
  readonly type: 'file' | 'folder' | 'link';
}

/** Where files come from: the disk, the editor's file system or a test's memory. Each call rejects when it cannot read. */
export interface Workspace {
  list(folder: string): Promise<readonly FolderEntry[]>;
  /** May stop early in a file that is over `limit` bytes, provided it gives more than that. It is a sheet's by default. */
  read(path: string, limit?: number): Promise<Uint8Array>;
  /** Asked before an image is read, which may be huge or a link to a file elsewhere. */
  stat(path: string): Promise<{ readonly size: number; readonly isLink: boolean }>;
}

export function reasonOf(error: unknown): string {
  const code: unknown = typeof error === 'object' && error !== null ? Reflect.get(error, 'code') : undefined;
  return typeof code === 'string' ? code : String(error);
}

/** A folder that cannot be read holds nothing. */
export function entriesIn(workspace: Workspace, folder: string): Promise<readonly FolderEntry[]> {
  return workspace.list(folder).catch(() => []);
}
