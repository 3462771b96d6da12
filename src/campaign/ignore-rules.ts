import ignore, { type Ignore } from 'ignore';
import type { NameRules } from './git/repository';
import { baseName, foldersAbove, isWithin, relativeTo } from './paths';

const SKIPPED_FOLDERS = new Set(['node_modules', '.git']);

/** The patterns of one file. */
export interface Patterns {
  readonly folder: string;
  /** Whether they ignore a path under their folder, or `undefined` if they do not mention it. */
  verdict(path: string, isFolder: boolean): boolean | undefined;
}

function verdictOf(patterns: Ignore, relative: string, isFolder: boolean): boolean | undefined {
  const { ignored, unignored } = patterns.test(isFolder ? `${relative}/` : relative);
  return ignored || unignored ? ignored : undefined;
}

/** Patterns that match in any case, and that ignore all that is under a folder which they match. */
export function broadPatterns(folder: string, text: string): Patterns {
  const patterns = ignore({ allowRelativePaths: true }).add(text);
  return { folder, verdict: (path, isFolder) => verdictOf(patterns, relativeTo(folder, path), isFolder) };
}

/** Git matches bytes, and knows the case of ASCII letters only. Each other byte becomes a character with no case. */
function asBytes(text: string): string {
  return text.replace(/[^\0-\x7f]+/g, (run) =>
    Array.from(new TextEncoder().encode(run), (byte) => String.fromCharCode(0xe000 + byte)).join(''),
  );
}

/** Patterns as git reads them. They judge a path by itself, since a nearer file may have taken its folder back. */
export function gitPatterns(folder: string, text: string, { ignoresCase, composes }: NameRules): Patterns {
  const options = { allowRelativePaths: true, ignoreCase: ignoresCase };
  const written = ignore(options).add(asBytes(text));
  const byDepth: Ignore[] = [];
  // The package would judge the folders above the path first, so `!/*/`, `!/*/*/` and so on let them all through.
  const at = (depth: number): Ignore =>
    (byDepth[depth] ??= ignore(options)
      .add(written)
      .add(Array.from({ length: depth }, (_, level) => `!/${'*/'.repeat(level + 1)}`)));
  return {
    folder,
    verdict(path, isFolder) {
      const relative = relativeTo(folder, path);
      const name = asBytes(composes ? relative.normalize('NFC') : relative);
      return verdictOf(at(foldersAbove(name).length), name, isFolder);
    },
  };
}

function hidesWhole(patterns: Patterns, folder: string): boolean {
  return [folder, ...foldersAbove(folder)].some(
    (path) => !isWithin(path, patterns.folder) && patterns.verdict(path, true),
  );
}

/** The patterns that hold in one folder. */
export class IgnoreRules {
  constructor(
    /** Nearest first. */
    readonly patterns: readonly Patterns[] = [],
    /** The folder itself is ignored, with all that it holds. */
    readonly ignoresAll = false,
  ) {}

  /** For a file or a folder that is directly in this one. */
  ignores(path: string, isFolder: boolean): boolean {
    if (this.ignoresAll || (isFolder && SKIPPED_FOLDERS.has(baseName(path)))) return true;
    for (const patterns of this.patterns) {
      const verdict = patterns.verdict(path, isFolder);
      if (verdict !== undefined) return verdict;
    }
    return false;
  }

  /** The rules of a folder that is directly in this one, before its own patterns. */
  enter(folder: string, isWanted: boolean): IgnoreRules {
    // Whoever opens an ignored folder wants it checked: the patterns that hide it whole no longer count.
    if (isWanted) return new IgnoreRules(this.patterns.filter((patterns) => !hidesWhole(patterns, folder)));
    return new IgnoreRules(this.patterns, this.ignores(folder, true));
  }

  /** With more patterns, which win over these. The first of them wins over the others. */
  with(...nearer: (Patterns | undefined)[]): IgnoreRules {
    return new IgnoreRules([...nearer.filter((patterns) => patterns !== undefined), ...this.patterns], this.ignoresAll);
  }
}
