import { foldersAbove, isWithin } from '../../campaign/paths';

/** Where saved files go. Paths are joined with `/`. A method that fails rejects, with `ReadOnly` when that is why. */
export interface Files {
  /** `undefined` when there is no such file. */
  read(path: string): Promise<Uint8Array | undefined>;
  /** The names in a folder: none when it does not exist. */
  list(folder: string): Promise<string[]>;
  /** A text that changes whenever the file does. `undefined` when that cannot be known. */
  stamp(path: string): Promise<string | undefined>;
  /** Creates the folders that are missing. */
  write(path: string, bytes: Uint8Array): Promise<void>;
  /** Also moves a folder. */
  rename(from: string, to: string, options: { overwrite: boolean }): Promise<void>;
  remove(path: string): Promise<void>;
}

/** The system refused access. That may pass, as an antivirus's lock does, or last, as a read-only disk does. */
export class ReadOnly extends Error {}

/** Whether a path lies under one of `homes`, with no symbolic link on the way that could lead out of it. */
export async function mayWrite(
  homes: readonly string[],
  path: string,
  isLink: (path: string) => Promise<boolean>,
): Promise<boolean> {
  const home = homes.findLast((folder) => isWithin(folder, path));
  if (home === undefined) return false;
  const steps = [path, ...foldersAbove(path)].filter((step) => step.length > home.length);
  return !(await Promise.all(steps.map(isLink))).includes(true);
}

export type SaveState =
  { readonly state: 'unsaved' | 'saving' | 'saved' } | { readonly state: 'failed'; readonly message: string };

const DRAFT = '.saving';
/** The draft of a new file. It is never read: with no file beside it, one that was cut short would pass for the file. */
const FIRST_DRAFT = '.new';

/** The editor renames over a file by deleting it first. If it was killed in between, the draft is the file. */
export async function readSaved(files: Files, path: string): Promise<Uint8Array | undefined> {
  return (await files.read(path)) ?? files.read(path + DRAFT);
}

/** The names that `readSaved` answers for. */
export async function listSaved(files: Files, folder: string): Promise<string[]> {
  const names = await files.list(folder);
  return [...new Set(names.map((name) => (name.endsWith(DRAFT) ? name.slice(0, -DRAFT.length) : name)))];
}

export function sameBytes(one: Uint8Array | undefined, other: Uint8Array | undefined): boolean {
  if (!one || one.length !== other?.length) return false;
  for (let index = 0; index < one.length; index++) if (one[index] !== other[index]) return false;
  return true;
}

/**
 * Writes a draft, then renames it, so that the file is always whole. False, with the file left alone, when it holds
 * something else than `known`: the bytes that the caller last read or wrote, or `undefined` for a new file.
 */
export async function writeSaved(
  files: Files,
  path: string,
  bytes: Uint8Array,
  known: Uint8Array | undefined,
): Promise<boolean> {
  const draft = path + (known ? DRAFT : FIRST_DRAFT);
  // A draft that stands in for its file is the only copy, and must not be written over.
  if (sameBytes(await files.read(draft), known) && !(await files.read(path)))
    await files.rename(draft, path, { overwrite: false });
  try {
    await files.write(draft, bytes);
  } catch (error) {
    await files.remove(draft).catch(() => undefined);
    throw error;
  }
  const found = await files.read(path);
  const untouched = found === undefined || sameBytes(found, known);
  if (untouched) await files.rename(draft, path, { overwrite: found !== undefined });
  else await files.remove(draft);
  return untouched;
}
