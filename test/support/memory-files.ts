import { ReadOnly } from '../../src/table/saving/files';
import { SaveLocation } from '../../src/table/saving/save-location';

export const bytesOf = (text) => new TextEncoder().encode(text);
export const textOf = (bytes) => new TextDecoder().decode(bytes);

/** A disk in memory. Like the editor, it renames over a file by deleting that file first. */
export function memoryDisk() {
  const disk = new Map();
  const under = (folder) => [...disk.keys()].filter((path) => path.startsWith(`${folder}/`));
  const memory = {
    disk,
    /** How many of the next writes outside the storage are refused. */
    refusals: 0,
    /** Called before each step that changes the disk. It may throw, as a full disk would. */
    before: () => {},
    writes: 0,
    text: (path) => textOf(disk.get(path)),
    move(from, to) {
      for (const path of disk.has(from) ? [from] : under(from)) {
        disk.set(to + path.slice(from.length), disk.get(path));
        disk.delete(path);
      }
    },
    files: {
      read: async (path) => disk.get(path),
      list: async (folder) => [...new Set(under(folder).map((path) => path.slice(folder.length + 1).split('/')[0]))],
      stamp: async (path) => (disk.has(path) ? textOf(disk.get(path)) : undefined),
      async write(path, bytes) {
        if (!path.startsWith('/storage') && memory.refusals-- > 0) throw new ReadOnly(path);
        disk.set(path, bytes.subarray(0, bytes.length >> 1));
        memory.before('write');
        disk.set(path, bytes);
        memory.writes++;
      },
      async rename(from, to, { overwrite }) {
        if (disk.has(to) && !overwrite) throw new Error(`${to} exists.`);
        memory.before('delete');
        disk.delete(to);
        memory.before('rename');
        memory.move(from, to);
      },
      remove: async (path) => void disk.delete(path),
    },
  };
  return memory;
}

/** Where the files of `/campaign` are saved, on a disk in memory whose controls it also has. */
export function memoryLocation() {
  const memory = memoryDisk();
  const location = new SaveLocation({
    files: memory.files,
    root: '/campaign',
    privateFolder: '/storage',
    folder: () => '/campaign/fights',
    wait: async () => {},
  });
  return { memory, location };
}

/** Makes one step of every save fail, until the function that it gives is called. */
export function failAt(memory, failing) {
  memory.before = (step) => {
    if (step === failing) throw new Error('No space left on device.');
  };
  return () => (memory.before = () => {});
}
