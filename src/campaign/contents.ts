import { decode } from './encoding';
import { FILE_LIMITS } from './limits';
import type { Content } from './read/file';
import type { FileContent } from './source-file';

export type ReadFailure = NonNullable<Content['fault']>;

const TOO_LARGE: FileContent = { text: '', encoding: 'utf8', fault: { kind: 'too-large' } };

function contentOf(given: Uint8Array | string | ReadFailure): FileContent {
  if (typeof given !== 'string' && 'kind' in given) return { text: '', encoding: 'utf8', fault: given };
  if (given.length > FILE_LIMITS.bytes) return TOO_LARGE;
  if (typeof given !== 'string') return decode(given);
  return given.startsWith('\ufeff') ? { text: given.slice(1), encoding: 'utf8bom' } : { text: given, encoding: 'utf8' };
}

export function isFolderFault(given: Uint8Array | string | ReadFailure | undefined): boolean {
  return typeof given === 'object' && 'kind' in given && ['folder', 'link', 'closed-folder'].includes(given.kind);
}

export function sameContent(one: FileContent, other: FileContent): boolean {
  return one.text === other.text && one.encoding === other.encoding && one.fault?.kind === other.fault?.kind;
}

/** An editor that opens a Windows-1252 file as UTF-8 loses its accents. Until it is edited, the disk knows better. */
function isMisreading(text: string, saved: FileContent): boolean {
  const skeleton = (whole: string): string => whole.replace(/[^\0-\x7f]+/g, '?').replaceAll('\r', '');
  return saved.encoding === 'windows1252' && text.includes('\ufffd') && skeleton(text) === skeleton(saved.text);
}

/** What each file holds. Unsaved text wins over the disk. */
export class Contents {
  private readonly saved = new Map<string, FileContent>();
  private readonly unsaved = new Map<string, string>();

  save(path: string, given: Uint8Array | string | ReadFailure | undefined): void {
    if (given === undefined) this.saved.delete(path);
    else this.saved.set(path, contentOf(given));
  }

  edit(path: string, text: string | undefined): void {
    if (text === undefined) this.unsaved.delete(path);
    else this.unsaved.set(path, text);
  }

  get(path: string): FileContent | undefined {
    const [saved, text] = [this.saved.get(path), this.unsaved.get(path)];
    if (text === undefined || (saved && isMisreading(text, saved))) return saved;
    return { ...contentOf(text), encoding: saved?.encoding ?? 'utf8' };
  }

  /** Gives a file's unsaved text to another path. */
  moveEdit(from: string, to: string): void {
    const text = this.unsaved.get(from);
    if (text === undefined) return;
    this.unsaved.delete(from);
    this.unsaved.set(to, text);
  }

  isFolder(path: string): boolean {
    return isFolderFault(this.saved.get(path)?.fault);
  }

  isSaved(path: string): boolean {
    return this.saved.has(path);
  }

  paths(): string[] {
    return [...this.saved.keys(), ...[...this.unsaved.keys()].filter((path) => !this.saved.has(path))];
  }
}
