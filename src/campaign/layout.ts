import { isGitignore, kindOf } from './file-kind';
import { tracks, type NameRules, type Repository } from './git/repository';
import { broadPatterns, gitPatterns, IgnoreRules } from './ignore-rules';
import { baseName, foldersAbove, isWithin, parentOf } from './paths';
import type { Inclusion, SourceFile } from './source-file';

const WITHOUT_REPOSITORY: NameRules = { ignoresCase: true, composes: false };

/** What holds for everything in one folder. */
interface Ground {
  /** The nearest folder with a `paravent.yaml`. */
  readonly marked?: string;
  /** The nearest folder that was opened. */
  readonly opened?: string;
  /** The root of the repository that it is in. */
  readonly repository?: string;
  /** The `ignore` lists alone. They also hold for tracked files. */
  readonly listed: IgnoreRules;
  /** Those lists and the `.gitignore` files, read broadly. */
  readonly broad: IgnoreRules;
  /** Those lists and git's patterns, read as git does. */
  readonly git: IgnoreRules;
}

const OUTSIDE: Ground = { listed: new IgnoreRules(), broad: new IgnoreRules(), git: new IgnoreRules() };

/** Which campaign a path belongs to, and whether Paravent leaves it alone. */
export class Layout {
  /** Each opened folder, with the root of its campaign when that lies above it. */
  private readonly tops = new Map<string, string>();
  private opened = new Set<string>();
  private readonly pinned = new Set<string>();
  private readonly gitignores = new Map<string, string>();
  private readonly repositories = new Map<string, Repository>();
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

  /** The folders that were opened, and the roots of their campaigns. */
  get openFolders(): string[] {
    return [...this.opened];
  }

  /** A file that someone asks for by name is checked even if it is ignored. So is a folder that only git ignores. */
  pin(path: string): void {
    this.pinned.add(path);
    this.changed();
  }

  setRepository(root: string, repository: Repository | undefined): void {
    const before = this.repositories.get(root);
    // Git writes its index all the time, and that rarely changes what is ignored.
    const isSame = before && repository ? this.ignoreAlike(before, repository) : before === repository;
    if (repository) this.repositories.set(root, repository);
    else this.repositories.delete(root);
    if (!isSame) this.changed();
  }

  get repositoryRoots(): string[] {
    return [...this.repositories.keys()];
  }

  /** The files that decide what is ignored and that a scan does not meet: git's own, and those above the opened folders. */
  outerRules(): { path: string; root: string }[] {
    return [...this.repositories.values()].flatMap(({ root, sources }) => {
      const above = this.openFolders.flatMap(foldersAbove).filter((folder) => isWithin(root, folder));
      const gitignores = above.filter((folder) => !this.enters(folder)).map((folder) => `${folder}/.gitignore`);
      return [...new Set([...sources, ...gitignores])].map((path) => ({ path, root }));
    });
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

  /** Whether an opened folder holds this file or, for a `.gitignore` or a `.git`, obeys it. */
  needs(path: string): boolean {
    const ruled = isGitignore(path) || baseName(path) === '.git' ? parentOf(path) : undefined;
    return this.openFolders.some(
      (folder) => isWithin(folder, path) || (ruled !== undefined && isWithin(ruled, folder)),
    );
  }

  /** Whether a folder is worth looking into. */
  enters(folder: string): boolean {
    return this.inclusionOf(folder, true) !== undefined;
  }

  /** `undefined` for a path that is ignored, or outside every opened folder. */
  inclusionOf(path: string, isFolder = false): Inclusion | undefined {
    const parent = parentOf(path) ?? '';
    const ground = this.ground(isFolder ? path : parent);
    if (ground.opened === undefined) return undefined;
    if (!isFolder && this.pinned.has(path)) return 'checked';
    // Ignoring the settings alone would change the rules of the sheets beside them.
    if (!isFolder && kindOf(path) === 'settings') return this.inclusionOf(parent, true);
    const ignores = (rules: IgnoreRules): boolean => (isFolder ? rules.ignoresAll : rules.ignores(path, false));
    const gitKeeps = !ignores(ground.git) || (this.isTracked(path) && !ignores(ground.listed));
    if (ignores(ground.broad)) return gitKeeps ? 'lenient' : undefined;
    return gitKeeps ? 'checked' : 'unchecked';
  }

  /** The root of the campaign that a file would belong to. */
  rootOf(path: string): string | undefined {
    const { marked, opened } = this.ground(parentOf(path) ?? '');
    return marked ?? opened;
  }

  private isTracked(path: string): boolean {
    const root = this.ground(parentOf(path) ?? '').repository;
    const repository = root === undefined ? undefined : this.repositories.get(root);
    return repository !== undefined && tracks(repository, path);
  }

  private ignoreAlike(one: Repository, other: Repository): boolean {
    const rules = (repository: Repository): string => JSON.stringify({ ...repository, tracked: undefined });
    const onlyIn = ({ tracked }: Repository, rest: Repository): string[] =>
      [...tracked].flatMap(([form, path]) => (rest.tracked.has(form) ? [] : `${one.root}/${path}`));
    const matters = (path: string): boolean => this.ground(parentOf(path) ?? '').git.ignores(path, false);
    return rules(one) === rules(other) && ![...onlyIn(one, other), ...onlyIn(other, one)].some(matters);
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
    const above = parent === undefined ? OUTSIDE : this.ground(parent);
    const isOpened = this.opened.has(folder);
    const listed = above.listed.enter(folder, isOpened);
    let git = above.git.enter(folder, isOpened || this.pinned.has(folder));

    // A repository inside another has none of the outer one's patterns.
    const starting = git.ignoresAll ? undefined : this.repositories.get(folder);
    if (starting) git = new IgnoreRules([...listed.patterns, gitPatterns(folder, starting.exclude, starting)]);
    const repository = starting ? folder : above.repository;
    const names = (repository === undefined ? undefined : this.repositories.get(repository)) ?? WITHOUT_REPOSITORY;

    const list = this.settings.get(folder)?.settings?.values.ignore;
    const own = list && broadPatterns(folder, list.join('\n'));
    const gitignore = this.gitignores.get(folder);
    return {
      marked: this.settings.has(folder) ? folder : above.marked,
      opened: isOpened ? folder : above.opened,
      repository,
      listed: listed.with(own),
      broad: above.broad.enter(folder, isOpened).with(own, gitignore ? broadPatterns(folder, gitignore) : undefined),
      git: git.with(own, gitignore ? gitPatterns(folder, gitignore, names) : undefined),
    };
  }
}
