import { Campaign } from './campaign';
import { Contents, isFolderFault, sameContent, type ReadFailure } from './contents';
import { isGitignore, kindOf } from './file-kind';
import { sureFixes, type Finding, type Fix } from './findings';
import { USUAL_GAMES, type Games } from './games';
import { Layout } from './layout';
import { compareText, isWithin, parentOf } from './paths';
import { SourceFile, type Inclusion } from './source-file';

const NO_FINDINGS = '[]';

interface Placed {
  readonly file: SourceFile;
  readonly campaign: Campaign;
  readonly inclusion: Inclusion;
}

/**
 * The one validator, for the editor and the command line. It holds the files of any number of campaigns and does no
 * I/O: `scan.ts` fills it. Changes are only noted, and are read and checked when something is asked.
 */
export class Library {
  readonly layout = new Layout();
  private readonly contents = new Contents();
  private readonly placed = new Map<string, Placed>();
  private readonly byRoot = new Map<string, Campaign>();
  private readonly settingsPaths = new Set<string>();
  private readonly unread = new Set<string>();
  private readonly unchecked = new Set<string>();
  private readonly published = new Map<string, string>();
  /** The other spellings under which files were opened, with the one that the library uses. */
  private readonly spellings = new Map<string, string>();
  /** The files that have the name of an image, each with the campaign that lists it. */
  private readonly images = new Map<string, Campaign | undefined>();
  private layoutVersion = 0;

  /** What the disk holds at `path`, or why it cannot be read. */
  set(path: string, content: Uint8Array | string | ReadFailure): void {
    if (!kindOf(path) && !isGitignore(path) && !isFolderFault(content)) return;
    this.respell(path, path);
    this.contents.save(path, content);
    this.changed(path);
  }

  /** The disk holds a file that could be proposed as a portrait. */
  setImage(path: string): void {
    this.placeImage(path, true);
  }

  /** Something happened to a file or a folder of the disk, so the portraits that are there have to be read again. */
  touch(path: string): void {
    for (const { checker } of this.byRoot.values()) checker.portraits.touch(path);
  }

  /** A file, or a folder with all that it held, is gone from the disk. `except` names the files that are still there. */
  remove(path: string, except?: ReadonlySet<string>): void {
    const isFile = this.contents.isSaved(path) && !this.contents.isFolder(path);
    for (const gone of isFile ? [path] : this.contents.paths()) {
      if (!isWithin(path, gone) || except?.has(gone)) continue;
      this.contents.save(gone, undefined);
      this.changed(gone);
    }
    for (const gone of isFile ? [] : this.images.keys())
      if (isWithin(path, gone) && !except?.has(gone)) this.placeImage(gone, false);
    for (const root of this.layout.repositoryRoots)
      if (isWithin(path, `${root}/.git`) && !except?.has(`${root}/.git`)) this.layout.setRepository(root, undefined);
  }

  /** The paths that were found on the disk. */
  savedPaths(): Set<string> {
    return new Set([...this.contents.paths().filter((path) => this.contents.isSaved(path)), ...this.images.keys()]);
  }

  /** The disk takes `typed` for the file that it lists as `listed`. From now on, so does the library. */
  respell(typed: string, listed: string): void {
    const before = this.spelling(typed);
    if (before === listed) return;
    if (typed === listed) this.spellings.delete(typed);
    else this.spellings.set(typed, listed);
    this.contents.moveEdit(before, listed);
    this.changed(before);
    this.changed(listed);
  }

  spelling(typed: string): string {
    return this.spellings.get(typed) ?? typed;
  }

  /** Unsaved text, which wins over the disk until `revert`. */
  edit(typed: string, text: string): void {
    const path = this.spelling(typed);
    if (!kindOf(path) && !isGitignore(path)) return;
    this.contents.edit(path, text);
    this.changed(path);
  }

  revert(typed: string): void {
    const path = this.spelling(typed);
    this.contents.edit(path, undefined);
    this.changed(path);
  }

  /** The reverse of `openFolder`. */
  close(folder: string): void {
    const top = this.layout.close(folder);
    const known = [
      ...this.contents.paths(),
      ...this.images.keys(),
      ...this.layout.repositoryRoots.map((root) => `${root}/.git`),
    ];
    this.remove(top, new Set(known.filter((path) => this.layout.needs(path))));
  }

  /** Whether Paravent leaves this file alone, because it is ignored or outside every opened folder. */
  isIgnored(path: string): boolean {
    return this.layout.inclusionOf(path) === undefined;
  }

  file(path: string): SourceFile | undefined {
    this.catchUp();
    return this.placed.get(this.spelling(path))?.file;
  }

  /** In the order of their paths. */
  files(): SourceFile[] {
    this.catchUp();
    return Array.from(this.placed.values(), ({ file }) => file).sort((one, other) => compareText(one.path, other.path));
  }

  campaignOf(path: string): Campaign | undefined {
    this.catchUp();
    return this.placed.get(this.spelling(path))?.campaign;
  }

  /** Those that hold a sheet or a `paravent.yaml`. */
  campaigns(): Campaign[] {
    this.catchUp();
    return [...this.byRoot.values()].filter(isInUse).sort((one, other) => compareText(one.root, other.root));
  }

  /** In reading order, up to the limit for one file. */
  findings(path: string): Finding[] {
    this.catchUp();
    const placed = this.placed.get(this.spelling(path));
    if (!placed || placed.inclusion === 'unchecked') return [];
    const { file, campaign, inclusion } = placed;
    const use = file.kind === 'notes' || file.kind === 'folder' ? useOf(campaign) : 'full';
    if (use === 'none') return [];
    const findings = campaign.checker.findings(file);
    if (findings.length === 0 || (inclusion === 'checked' && use === 'full' && !isIdleGame(placed))) return findings;
    return findings.map((found) => (found.severity === 'error' ? { ...found, severity: 'warning' } : found));
  }

  /** The fixes that have only one reading, those of the findings that are too many to list included. */
  sureFixes(path: string): Fix[] {
    const placed = this.findings(path).length > 0 ? this.placed.get(this.spelling(path)) : undefined;
    return placed && !isIdleGame(placed) ? sureFixes(placed.campaign.checker.allFindings(placed.file)) : [];
  }

  /** Whether `takeChanges` has files left to check. */
  get busy(): boolean {
    this.catchUp();
    return this.unchecked.size > 0;
  }

  /** The paths whose findings differ from the last call. With `limit`, it checks that many files and leaves the rest. */
  takeChanges(limit = Infinity): string[] {
    this.catchUp();
    const changed: string[] = [];
    let checked = 0;
    for (const path of this.unchecked) {
      if (checked++ >= limit) break;
      this.unchecked.delete(path);
      // With their lines, which may move while their offsets stay.
      const file = this.placed.get(path)?.file;
      const now = JSON.stringify(
        this.findings(path).map(({ fixes, ...found }) => [found, file?.positionAt(found.range.start)]),
      );
      if (now !== (this.published.get(path) ?? NO_FINDINGS)) changed.push(path);
      if (now === NO_FINDINGS) this.published.delete(path);
      else this.published.set(path, now);
    }
    return changed;
  }

  /** Reads the files that changed. Every question does this first. */
  catchUp(): void {
    while (this.unread.size > 0 || this.layoutVersion !== this.layout.version) {
      if (this.layoutVersion !== this.layout.version) {
        this.layoutVersion = this.layout.version;
        for (const path of this.contents.paths()) this.unread.add(path);
        for (const path of this.images.keys()) this.placeImage(path, true);
      }
      // The games decide how the settings are read, and both how the sheets are.
      for (const path of this.unread) if (kindOf(path) === 'game') this.placeGame(path);
      if (this.layoutVersion !== this.layout.version) continue;
      for (const path of this.unread) this.place(path);
      this.unread.clear();
    }
  }

  private placeGame(path: string): void {
    const gamesOf = ({ checker }: Campaign): Games => checker.gameFiles.games;
    const before = new Map(Array.from(this.byRoot.values(), (campaign) => [campaign, gamesOf(campaign)]));
    this.place(path);
    for (const campaign of this.byRoot.values()) {
      if (gamesOf(campaign) === (before.get(campaign) ?? USUAL_GAMES)) continue;
      for (const file of campaign.checker.files) this.unread.add(file.path);
      this.readSettings(campaign.root);
    }
  }

  private gamesAt(root: string): Games {
    return this.byRoot.get(root)?.checker.gameFiles.games ?? USUAL_GAMES;
  }

  private changed(path: string): void {
    this.unread.add(path);
    const folder = parentOf(path) ?? '';
    if (isGitignore(path)) this.layout.setGitignore(folder, this.contents.get(path)?.text);
    if (kindOf(path) !== 'settings') return;
    if (this.contents.get(path)) this.settingsPaths.add(path);
    else this.settingsPaths.delete(path);
    this.readSettings(folder);
  }

  private readSettings(folder: string): void {
    const [path = ''] = [...this.settingsPaths].filter((other) => parentOf(other) === folder).sort();
    const [content, games] = [this.contents.get(path), this.gamesAt(folder)];
    const known = this.layout.settingsIn(folder);
    if (content && known?.path === path && known.games === games && sameContent(known.content, content)) return;
    this.layout.setSettings(folder, content && new SourceFile(path, 'settings', content, undefined, 'checked', games));
  }

  private read(path: string, root: string, inclusion: Inclusion, before?: SourceFile): SourceFile | undefined {
    const content = this.contents.get(path);
    const named = isFolderFault(content?.fault) && content?.fault?.kind !== 'folder' ? 'folder' : kindOf(path);
    if (!named || !content) return undefined;
    const settings = this.layout.settingsIn(root);
    if (settings?.path === path) return settings;
    const kind = named === 'settings' ? 'spare-settings' : named;
    // A game file owes nothing to its campaign, and would otherwise be read again for its own change.
    const [system, games] =
      kind === 'game' ? [undefined, USUAL_GAMES] : [this.layout.defaultSystem(root), this.gamesAt(root)];
    const isReadAlike = before?.kind === kind && before.defaultSystem === system && before.games === games;
    return isReadAlike && before.inclusion === inclusion && sameContent(before.content, content)
      ? before
      : new SourceFile(path, kind, content, system, inclusion, games);
  }

  private inclusionOf(path: string): Inclusion | undefined {
    const asFile = this.layout.inclusionOf(path);
    const asFolder = this.contents.isFolder(path) ? this.layout.inclusionOf(path, true) : 'checked';
    return asFolder === 'checked' ? asFile : asFile && asFolder;
  }

  private place(path: string): void {
    const before = this.placed.get(path);
    const root = this.layout.rootOf(path);
    const inclusion = this.inclusionOf(path);
    const file = inclusion && root !== undefined ? this.read(path, root, inclusion, before?.file) : undefined;
    const campaign = file && root !== undefined ? this.campaignAt(root) : undefined;
    if (before?.file === file && before?.campaign === campaign && before?.inclusion === (file && inclusion)) return;
    this.unchecked.add(path);
    if (file && campaign && inclusion) this.placed.set(path, { file, campaign, inclusion });
    else this.placed.delete(path);
    if (before && before.campaign !== campaign) this.swap(before.campaign, before.file, undefined);
    if (campaign) this.swap(campaign, before?.campaign === campaign ? before.file : undefined, file);
  }

  private placeImage(path: string, isThere: boolean): void {
    const before = this.images.get(path);
    const root = isThere && !this.isIgnored(path) ? this.layout.rootOf(path) : undefined;
    const campaign = root === undefined ? undefined : this.campaignAt(root);
    if (isThere) this.images.set(path, campaign);
    else this.images.delete(path);
    if (before === campaign) return;
    before?.checker.portraits.list(path, false);
    campaign?.checker.portraits.list(path, true);
  }

  private swap(campaign: Campaign, before: SourceFile | undefined, after: SourceFile | undefined): void {
    const use = useOf(campaign);
    campaign.checker.swap(before, after);
    for (const { path } of campaign.checker.gameFiles.all) this.unchecked.add(path);
    if (useOf(campaign) !== use) for (const { path } of campaign.checker.files) this.unchecked.add(path);
  }

  private campaignAt(root: string): Campaign {
    let campaign = this.byRoot.get(root);
    if (!campaign) {
      campaign = new Campaign(
        root,
        () => this.catchUp(),
        ({ path }) => this.unchecked.add(path),
      );
      this.byRoot.set(root, campaign);
    }
    return campaign;
  }
}

/** A game file that nothing plays breaks nothing, so its errors are shown as warnings. */
function isIdleGame({ file, campaign }: Placed): boolean {
  return file.game !== undefined && !campaign.checker.plays(file);
}

/** A folder with neither sheets nor settings is no campaign, and its Markdown files are none of Paravent's business. */
function isInUse({ checker }: Campaign): boolean {
  return checker.roster.size > 0 || checker.settingsFile !== undefined;
}

/** Where lenient sheets alone make a campaign, its notes are lenient too. */
function useOf(campaign: Campaign): 'none' | 'lenient' | 'full' {
  const { roster, settingsFile } = campaign.checker;
  if (settingsFile !== undefined || roster.size > roster.lenient) return 'full';
  return isInUse(campaign) ? 'lenient' : 'none';
}
