import { baseName, isWithin, parentOf, relativeTo } from '../../campaign/paths';
import { Refusal } from '../../engine/refusal';
import { t } from '../../text/translate';
import { Journal } from '../journal/journal';
import type { FightMarks } from '../saving/fight-file';
import { localTime } from '../saving/local-time';
import { messageOf } from '../saving/save-queue';
import { SavedFight } from '../saving/saved-fight';
import type { LineUp } from '../view/line-up';
import type { FightListing } from '../view/lobby';
import { rootsOf } from '../view/lookup';
import { FightList } from './fight-list';
import type { SessionHost } from './host';
import { OpenFight } from './open-fight';
import { SaveAlarm } from './save-alarm';
import type { Storage } from './storage';

const CURRENT = 'paravent.currentFight';

interface Bookmark {
  readonly root: string;
  readonly uri: string;
}

/** The fight on the table, and those that are paused in their files. */
export class Fights {
  current: OpenFight | undefined;
  /** Resolves once the fight that was on the table before a reload is back. */
  readonly restored: Promise<void>;

  private readonly saved: FightList;
  private readonly alarm: SaveAlarm;
  /** The fights whose last moves are not on disk yet, on the table or not. */
  private readonly unsaved = new Set<OpenFight>();
  /** The fight whose first save is under way. */
  private starting: { readonly key: string; readonly saved: Promise<void> } | undefined;

  /** `changed` hears of another current fight, of a move in it, and of news of its saving. */
  constructor(
    private readonly host: SessionHost,
    private readonly storage: Storage,
    private readonly changed: () => void,
  ) {
    this.saved = new FightList(storage);
    this.alarm = new SaveAlarm(host.prompts);
    this.restored = this.restore();
  }

  /** Throws a `Refusal` when there is none. */
  get onTable(): OpenFight {
    if (!this.current) throw new Refusal(t('No fight is on the table.'));
    return this.current;
  }

  /** The fight on the table, if it is being played in the campaign at `root`. A replay has no hold on sheets. */
  playedIn(root: string): OpenFight | undefined {
    const { current } = this;
    return current?.root === root && !current.isReplay ? current : undefined;
  }

  /** The fight that was on the table stays in its file. Resolves once the first save has ended, well or not. */
  async start({ root, title, rules, entrants, encounter }: LineUp): Promise<void> {
    // A double click asks twice, and both fights would race for one file name.
    const key = JSON.stringify([root, title]);
    if (this.starting?.key !== key) {
      const saved = this.replay(root, Journal.start(title, rules, entrants), { encounter }).save();
      this.starting = { key, saved: saved.finally(() => (this.starting = undefined)) };
    }
    await this.starting.saved;
  }

  /** Puts a script or a simulated fight on the table. It gets a file only once a command is played in it. */
  replay(root: string, journal: Journal, marks?: FightMarks): OpenFight {
    const file = { journal, marks, started: localTime(this.host.clock.now()) };
    return this.putOnTable(this.follow(root, SavedFight.create(this.storage.location(root), file)));
  }

  /** Rejects with a `Refusal` that says what is wrong with the file, and then leaves the table as it is. */
  async open(uri: string, root?: string): Promise<void> {
    this.putOnTable(await this.peek(uri, root));
  }

  pause(): void {
    this.current = undefined;
    this.host.memory.update(CURRENT, undefined);
    this.changed();
  }

  async settled(): Promise<void> {
    await Promise.all([...this.unsaved].map(({ file }) => file.settled()));
  }

  async list(): Promise<FightListing[]> {
    await this.host.settled();
    const roots = rootsOf(this.host.library);
    for (const root of roots) await this.storage.location(root).bringBack();
    return this.saved.of(roots);
  }

  /** Reads a saved fight without putting it on the table. Its campaign is the one that holds it, unless `root` says. */
  async peek(uri: string, root?: string): Promise<OpenFight> {
    await this.host.settled();
    return this.load({ root: root ?? this.rootOf(uri), uri });
  }

  /** Keeps the fight on the table with its file, when its campaign's folder was renamed. */
  async followRenaming(): Promise<void> {
    const fight = this.current;
    const uri = fight?.file.path;
    if (!fight || uri === undefined) return;
    for (const { root, uri: path } of this.movedTo({ root: fight.root, uri })) {
      if (!(await fight.file.moveTo(this.storage.location(root), path))) continue;
      fight.root = root;
      this.noteChange(fight);
      return;
    }
  }

  /** Where a fight's file may be now, if its campaign is no longer open under the same path. */
  private movedTo({ root: old, uri }: Bookmark): Bookmark[] {
    const roots = rootsOf(this.host.library);
    const pathIn = (root: string): string =>
      isWithin(old, uri)
        ? `${root}/${relativeTo(old, uri)}`
        : `${this.storage.location(root).privateFolder}/${baseName(uri)}`;
    return roots.includes(old) ? [] : roots.map((root) => ({ root, uri: pathIn(root) }));
  }

  private rootOf(uri: string): string {
    const roots = rootsOf(this.host.library).sort((one, other) => other.length - one.length);
    const folder = parentOf(uri) ?? uri;
    return roots.find((root) => isWithin(root, uri) || this.storage.foldersOf(root).includes(folder)) ?? folder;
  }

  private async load({ root, uri }: Bookmark): Promise<OpenFight> {
    const ahead = [...this.unsaved].find(({ file }) => file.path === uri);
    try {
      return ahead ?? this.follow(root, await SavedFight.open(this.storage.location(root), uri));
    } catch (cause) {
      throw new Refusal(t('{file}: {problem}', { file: baseName(uri), problem: messageOf(cause) }), { cause });
    }
  }

  private follow(root: string, file: SavedFight): OpenFight {
    const fight = new OpenFight(root, file, this.host, () => this.noteChange(fight));
    return fight;
  }

  private putOnTable(fight: OpenFight): OpenFight {
    this.current = fight;
    this.noteChange(fight);
    return fight;
  }

  private get bookmark(): Bookmark | undefined {
    return this.host.memory.get(CURRENT) as Bookmark | undefined;
  }

  private noteChange(fight: OpenFight): void {
    const { root, journal } = fight;
    const { path: uri, status } = fight.file;
    if (status.state === 'saving' || status.state === 'failed') this.unsaved.add(fight);
    else this.unsaved.delete(fight);
    this.alarm.watch(fight, journal.opening.title, status, () => fight.save());
    if (fight === this.current && uri !== undefined && this.bookmark?.uri !== uri)
      this.host.memory.update(CURRENT, { root, uri } satisfies Bookmark);
    this.changed();
  }

  private async restore(): Promise<void> {
    const { bookmark } = this;
    if (!bookmark) return;
    await this.host.settled();
    const problems: string[] = [];
    for (const place of [bookmark, ...this.movedTo(bookmark)]) {
      const fight = await this.load(place).catch((error: unknown) => void problems.push(messageOf(error)));
      if (!fight) continue;
      if (!this.current) this.putOnTable(fight);
      return;
    }
    const warning = t('The last fight could not be reopened. {reason}', { reason: problems[0] ?? '' });
    void this.host.prompts.notify('warning', warning);
    if (!this.current) this.pause();
  }
}
