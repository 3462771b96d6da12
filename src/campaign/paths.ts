// A path is a plain string with `/` between its parts and none at its end, so a URI or `C:/x` serves as well as `/x`.

export function parentOf(path: string): string | undefined {
  const slash = path.lastIndexOf('/');
  return slash < 0 ? undefined : path.slice(0, slash);
}

export function baseName(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

/** Whether `path` is `folder` or lies somewhere under it. */
export function isWithin(folder: string, path: string): boolean {
  return path.startsWith(folder) && (path.length === folder.length || path[folder.length] === '/');
}

/** `path` as seen from a folder that holds it. */
export function relativeTo(folder: string, path: string): string {
  return path.slice(folder.length + 1);
}

/** The folders that hold `path`, nearest first. */
export function foldersAbove(path: string): string[] {
  const folders: string[] = [];
  for (let folder = parentOf(path); folder !== undefined; folder = parentOf(folder)) folders.push(folder);
  return folders;
}

/** By code unit, so that an order never depends on the machine's locale. */
export function compareText(one: string, other: string): number {
  return one < other ? -1 : Number(one > other);
}
