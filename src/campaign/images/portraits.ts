import { nearest, normalizeName } from '../../text/names';
import { baseName, compareText, foldersAbove, relativeTo } from '../paths';
import type { Sheet } from '../sheet';
import type { SourceFile } from '../source-file';
import { folded } from '../spelling';
import { pathFrom, placeOf, writtenPortrait, type Place } from './place';

/** A file of the campaign that can be shown. Its bytes are not kept: a campaign may hold hundreds of megabytes of them. */
export interface Image {
  /** A digest of its bytes, which says nothing of its name. */
  readonly id: string;
  readonly type: string;
  /** As the disk spells it. */
  readonly path: string;
}

export type ImageFault =
  | { readonly fault: 'missing' | 'folder' | 'link' | 'not-an-image' | 'too-large' }
  | { readonly fault: 'unreadable'; readonly reason: string };

interface Wanted {
  /** The files whose sheets name it. */
  readonly by: Set<SourceFile>;
  /** Absent until it has been read. */
  found?: Image | ImageFault;
}

/** A path that was copied from a browser or a Markdown link has `%20` for a space. */
function unescaped(path: string): string {
  try {
    return decodeURIComponent(path);
  } catch {
    return path;
  }
}

function stemOf(path: string): string {
  return normalizeName(baseName(unescaped(path).replaceAll('\\', '/')).replace(/\.\w+$/, ''));
}

/** The images of one campaign, and what is known of those that its sheets name. It does no I/O: `read.ts` fills it. */
export class Portraits {
  /** These three hold paths from the root. */
  private readonly wanted = new Map<string, Wanted>();
  private readonly stale = new Set<string>();
  private readonly listed = new Set<string>();
  private readonly touched = new Set<string>();
  private byStem?: Map<string, string>;
  /** The files that were given a suggestion from `byStem`, or none. */
  private readonly advised = new Set<SourceFile>();

  /** `onStale` is called with each file whose findings may have changed. */
  constructor(
    readonly root: string,
    private readonly onStale: (file: SourceFile) => void,
  ) {}

  /** Replaces one version of a file with the next. An image that both name is not read again. */
  swap(before: SourceFile | undefined, after: SourceFile | undefined): void {
    if (after) for (const path of this.namedIn(after)) this.want(path).by.add(after);
    if (!before || before === after) return;
    this.advised.delete(before);
    for (const path of this.namedIn(before)) {
      const by = this.wanted.get(path)?.by;
      if (!by?.delete(before) || by.size > 0) continue;
      this.wanted.delete(path);
      this.stale.delete(path);
    }
  }

  /** A file with the name of an image is there, or no longer is. */
  list(path: string, isThere: boolean): void {
    if (isThere) this.listed.add(relativeTo(this.root, path));
    else this.listed.delete(relativeTo(this.root, path));
    this.byStem = undefined;
    this.advised.forEach(this.onStale);
    this.advised.clear();
  }

  /** Something happened to this file or folder of the disk. */
  touch(path: string): void {
    if (this.wanted.size > 0) this.touched.add(folded(path));
  }

  /** The paths that have to be read. What was known of them holds meanwhile, so that nothing flickers. */
  takeStale(): string[] {
    for (const path of this.touched.size > 0 ? this.wanted.keys() : []) {
      const whole = folded(`${this.root}/${path}`);
      if ([whole, ...foldersAbove(whole)].some((step) => this.touched.has(step))) this.stale.add(path);
    }
    const paths = [...this.stale];
    this.touched.clear();
    this.stale.clear();
    return paths;
  }

  /** Says whether that is news. */
  set(path: string, found: Image | ImageFault): boolean {
    const wanted = this.wanted.get(path);
    if (!wanted || JSON.stringify(wanted.found) === JSON.stringify(found)) return false;
    wanted.found = found;
    wanted.by.forEach(this.onStale);
    return true;
  }

  /** What a sheet's own `portrait` leads to. `undefined` when it has none, or until that is read. */
  of(sheet: Sheet): Image | ImageFault | Exclude<Place, { path: string }> | undefined {
    const place = this.placeFor(sheet);
    return place && 'path' in place ? this.wanted.get(place.path)?.found : place;
  }

  withId(id: string): Image | undefined {
    for (const { found } of this.wanted.values()) if (found && 'id' in found && found.id === id) return found;
    return undefined;
  }

  /** The campaign's images, as they would be written in `file`. The nearest come first. */
  choicesFor(file: SourceFile): string[] {
    const depth = (path: string): number => path.split('/').length;
    return Array.from(this.listed, (path) => pathFrom(this.root, file.path, path)).sort(
      (one, other) => depth(one) - depth(other) || compareText(folded(one), folded(other)),
    );
  }

  /** The image that `written` was probably meant for: one of that name or nearly, in any folder and format. */
  suggestion(file: SourceFile, written: string): string | undefined {
    this.advised.add(file);
    this.byStem ??= new Map([...this.listed].sort(compareText).map((path) => [stemOf(path), path]));
    const stem = stemOf(written);
    const path = this.byStem.get(stem) ?? this.byStem.get(nearest(stem, this.byStem.keys()) ?? '');
    return path === undefined ? undefined : pathFrom(this.root, file.path, path);
  }

  private placeFor(sheet: Sheet): Place | undefined {
    const written = writtenPortrait(sheet);
    return written === undefined ? undefined : placeOf(this.root, sheet.file.path, written);
  }

  private namedIn({ sheets }: SourceFile): string[] {
    return sheets.map((sheet) => this.placeFor(sheet)).flatMap((place) => (place && 'path' in place ? place.path : []));
  }

  private want(path: string): Wanted {
    let wanted = this.wanted.get(path);
    if (!wanted) {
      this.wanted.set(path, (wanted = { by: new Set() }));
      this.stale.add(path);
    }
    return wanted;
  }
}
