import ignore, { type Ignore } from 'ignore';
import { isGitignore, kindOf } from './file-kind';
import { baseName, isWithin, parentOf, relativeTo } from './paths';
import type { SourceFile } from './source-file';

const SKIPPED_FOLDERS = new Set(['node_modules', '.git']);

interface Rule {
  readonly folder: string;
  readonly patterns: Ignore;
}

/** What holds for everything in one folder. */
interface Ground {
  /** The nearest folder with a `paravent.yaml`. */
  readonly marked?: string;
  /** The nearest folder that was opened. */
  readonly opened?: string;
  readonly ignored: boolean;
  /** Nearest first. */
  readonly rules: readonly Rule[];
}

function isIgnored(rules: readonly Rule[], path: string, isFolder: boolean): boolean {
  for (const { folder, patterns } of rules) {
    const { ignored, unignored } = patterns.test(relativeTo(folder, path) + (isFolder ? '/' : ''));
    if (ignored || unignored) return ignored;
  }
  return false;
}

/** Which campaign a path belongs to, and whether Paravent leaves it alone. */
export class Layout {
  /** Each opened folder, with the root of its campaign when that lies above it. */
  private readonly tops = new Map<string, string>();
  private opened = new Set<string>();
  private readonly pinned = new Set<string>();
  private readonly gitignores = new Map<string, string>();
  private readonly settings = new Map<string, SourceFile>();
  private readonly grounds = new Map<string, Ground>();
  /** Grows with each change that may move files between campaigns, or in and out of them. */
  version = 0;

  open(folder: string, top = folder): void {
    if (this.tops.get(folder) === top) return;
    this.tops.set(folder, top);
    this.changed();
  }

  /** Gives the outermost folder that was open because of this one. */
  close(folder: string): string {
    const top = this.tops.get(folder) ?? folder;
    if (this.tops.delete(folder)) this.changed();
    return top;
  }

  /** A file that someone asks for by name is checked even if it is ignored. */
  pin(path: string): void {
    this.pinned.add(path);
    this.version++;
  }

  setGitignore(folder: string, text: string | undefined): void {
    if (this.gitignores.get(folder) === text) return;
    if (text === undefined) this.gitignores.delete(folder);
    else this.gitignores.set(folder, text);
    this.changed();
  }

  setSettings(folder: string, file: SourceFile | undefined): void {
    const effect = (): string => {
      const settings = this.settings.get(folder)?.settings;
      return JSON.stringify([
        this.settings.get(folder)?.path,
        settings?.values.ignore,
        this.defaultSystem(folder) ?? String(this.defaultSystem(folder)),
      ]);
    };
    const before = effect();
    if (file) this.settings.set(folder, file);
    else this.settings.delete(folder);
    if (effect() !== before) this.changed();
  }

  settingsIn(folder: string): SourceFile | undefined {
    return this.settings.get(folder);
  }

  /** `null` when a fault in `paravent.yaml` may have hidden it. */
  defaultSystem(root: string): string | null | undefined {
    const settings = this.settings.get(root)?.settings;
    return (
      settings?.values.system ?? (settings?.dropped.some(([key = 'system']) => key === 'system') ? null : undefined)
    );
  }

  /** Whether an opened folder holds this file or, for a `.gitignore`, obeys it. */
  needs(path: string): boolean {
    const ruled = isGitignore(path) ? parentOf(path) : undefined;
    return [...this.opened].some(
      (folder) => isWithin(folder, path) || (ruled !== undefined && isWithin(ruled, folder)),
    );
  }

  /** Whether a folder is worth looking into. */
  enters(folder: string): boolean {
    const { opened, ignored } = this.ground(folder);
    return opened !== undefined && !ignored;
  }

  /** `undefined` for a file that is ignored, or outside every opened folder. */
  rootOf(path: string): string | undefined {
    const { marked, opened, ignored, rules } = this.ground(parentOf(path) ?? '');
    // Ignoring the settings alone would change the rules of the sheets beside them.
    const leftAlone = ignored || (rules.length > 0 && kindOf(path) !== 'settings' && isIgnored(rules, path, false));
    return opened === undefined || (leftAlone && !this.pinned.has(path)) ? undefined : (marked ?? opened);
  }

  private changed(): void {
    this.opened = new Set([...this.tops].flat());
    this.grounds.clear();
    this.version++;
  }

  private ground(folder: string): Ground {
    let ground = this.grounds.get(folder);
    if (!ground) this.grounds.set(folder, (ground = this.survey(folder)));
    return ground;
  }

  private survey(folder: string): Ground {
    const parent = parentOf(folder);
    const above: Ground = parent === undefined ? { ignored: false, rules: [] } : this.ground(parent);
    const isOpened = this.opened.has(folder);
    // Whoever opens an ignored folder wants it checked: the rules that hide it whole no longer count.
    const inherited = isOpened ? above.rules.filter((rule) => !isIgnored([rule], folder, true)) : above.rules;
    const own = [this.settings.get(folder)?.settings?.values.ignore?.join('\n'), this.gitignores.get(folder)]
      .filter((text) => text !== undefined)
      .map((text) => ({ folder, patterns: ignore({ allowRelativePaths: true }).add(text) }));
    return {
      marked: this.settings.has(folder) ? folder : above.marked,
      opened: isOpened ? folder : above.opened,
      ignored:
        !isOpened && (above.ignored || SKIPPED_FOLDERS.has(baseName(folder)) || isIgnored(above.rules, folder, true)),
      rules: [...own, ...inherited],
    };
  }
}
