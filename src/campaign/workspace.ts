export interface FolderEntry {
  readonly name: string;
  /** A `link` is a symbolic link to a folder. Like git, Paravent never follows one, so no loop can trap it. */
  readonly type: 'file' | 'folder' | 'link';
}

/** Where files come from: the disk, the editor's file system or a test's memory. Both calls reject when they cannot read. */
export interface Workspace {
  list(folder: string): Promise<readonly FolderEntry[]>;
  /** May stop early in a file that is over `FILE_LIMITS.bytes`, provided it gives more than that. */
  read(path: string): Promise<Uint8Array>;
}
