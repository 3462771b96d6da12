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

/**
 * Where a path that some program wrote in a file leads from `folder`. It is `undefined` for one on another server, since
 * Windows would send that server the user's credentials.
 */
export function resolvePath(folder: string, written: string): string | undefined {
  const target = written.replaceAll('\\', '/');
  const [top = ''] = folder.split('/');
  // What stands before the path in a URI, where `C:` is a drive.
  const origin = /^(?:[a-z]:)?$/i.test(top) ? undefined : top;
  let whole = `${folder}/${target}`;
  if (target.startsWith('//')) {
    const [, , server = '', ...rest] = target.split('/');
    const here = origin ?? folder.split('/', 3).join('/');
    if (here.toLowerCase() !== `${origin === undefined ? '//' : 'file:'}${server.toLowerCase()}`) return undefined;
    whole = [here, ...rest].join('/');
  } else if (target.startsWith('/')) whole = top + target;
  else if (/^[a-z]:\//i.test(target)) {
    // VS Code writes a drive in lower case.
    whole = origin === undefined ? target : `${origin}/${target.charAt(0).toLowerCase()}${target.slice(1)}`;
  }
  const [start = ''] = /^(?:\/\/)?[^/]*/.exec(whole) ?? [];
  const parts: string[] = [];
  for (const part of whole.slice(start.length).split('/')) {
    if (part === '..') parts.pop();
    else if (part !== '' && part !== '.') parts.push(part);
  }
  return [start, ...parts].join('/');
}

/** By code unit, so that an order never depends on the machine's locale. */
export function compareText(one: string, other: string): number {
  return one < other ? -1 : Number(one > other);
}
