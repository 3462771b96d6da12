import type { Workspace } from '../../src/campaign/workspace';

/**
 * A disk in memory that answers to any case and to either form of an accent, as those of macOS do. It lists the names as
 * they are in `files`, and follows that object as it changes. With `strict`, it answers to those names only.
 */
export function looseDisk(files: Record<string, string>, { strict = false } = {}): Workspace {
  const form = (path: string) => (strict ? path : path.normalize('NFD').toUpperCase());
  const workspace: Workspace = {
    async list(folder) {
      const depth = folder.split('/').length;
      const under = Object.keys(files).filter((path) => form(path).startsWith(form(`${folder}/`)));
      if (under.length === 0) throw new Error('ENOENT');
      const types = new Map(
        under.map((path) => path.split('/')).map((parts) => [parts[depth], parts.length > depth + 1]),
      );
      return Array.from(types, ([name, isFolder]) => ({ name, type: isFolder ? 'folder' : 'file' }));
    },
    async read(path) {
      const found = Object.keys(files).find((known) => form(known) === form(path));
      if (found === undefined) throw new Error('ENOENT');
      return Buffer.from(files[found]);
    },
    stat: async (path) => ({ size: (await workspace.read(path)).length, isLink: false }),
  };
  return workspace;
}
