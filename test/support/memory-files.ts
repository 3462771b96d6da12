import { ReadOnly } from '../../src/table/saving/files';

export const bytesOf = (text) => new TextEncoder().encode(text);
export const textOf = (bytes) => new TextDecoder().decode(bytes);

/** A disk in memory. Like the editor, it renames over a file by deleting that file first. */
export function memoryLocation() {
  const disk = new Map();
  const location = {
    disk,
    readOnly: false,
    /** Called before each step that changes the disk. It may throw, as a full disk would. */
    before: () => {},
    writes: 0,
    text: (path) => textOf(disk.get(path)),
    folders: () => ({ preferred: '/campaign/fights', fallback: '/storage' }),
    files: {
      read: async (path) => disk.get(path),
      list: async (folder) =>
        [...disk.keys()].filter((path) => path.startsWith(`${folder}/`)).map((path) => path.slice(folder.length + 1)),
      async write(path, bytes) {
        if (location.readOnly && path.startsWith('/campaign')) throw new ReadOnly(path);
        disk.set(path, bytes.subarray(0, bytes.length >> 1));
        location.before('write');
        disk.set(path, bytes);
        location.writes++;
      },
      async rename(from, to, { overwrite }) {
        if (disk.has(to) && !overwrite) throw new Error(`${to} exists.`);
        location.before('delete');
        disk.delete(to);
        location.before('rename');
        disk.set(to, disk.get(from));
        disk.delete(from);
      },
      remove: async (path) => void disk.delete(path),
    },
  };
  return location;
}

/** Makes one step of every save fail, until the function that it gives is called. */
export function failAt(location, failing) {
  location.before = (step) => {
    if (step === failing) throw new Error('No space left on device.');
  };
  return () => (location.before = () => {});
}
