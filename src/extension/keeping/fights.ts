import * as vscode from 'vscode';
import { baseName, isWithin, parentOf } from '../../campaign/paths';
import type { Entrant } from '../../engine/fight/enlist';
import { Refusal } from '../../engine/refusal';
import type { Ruleset } from '../../engine/ruleset';
import { Journal } from '../../table/journal/journal';
import { messageOf } from '../../table/saving/save-queue';
import { SavedFight } from '../../table/saving/saved-fight';
import { t } from '../../text/translate';
import type { Campaigns } from '../campaigns/campaigns';
import { FightList, type FightSummary } from './fight-list';
import { warn } from './notify';
import { OpenFight } from './open-fight';
import { SaveAlarm } from './save-alarm';
import type { Storage } from './storage';

const CURRENT = 'paravent.currentFight';

interface Bookmark {
  readonly root: string;
  readonly uri: string;
}

/** The fight on the table, and those that are paused in their files. */
export class Fights implements vscode.Disposable {
  current: OpenFight | undefined;
  /** Resolves once the fight that was on the table before a reload is back. */
  readonly restored: Promise<void>;

  private readonly changed = new vscode.EventEmitter<void>();
  /** Fires for another current fight, a move in it, or news of its saving. */
  readonly onDidChange = this.changed.event;

  private readonly saved: FightList;
  private readonly alarm = new SaveAlarm();
  /** The fights whose last moves are not on disk yet, on the table or not. */
  private readonly unsettled = new Set<OpenFight>();
  /** The fight whose first save is under way. */
  private starting: { readonly key: string; readonly saved: Promise<void> } | undefined;

  constructor(
    private readonly memory: vscode.Memento,
    private readonly campaigns: Campaigns,
    private readonly storage: Storage,
  ) {
    this.saved = new FightList(storage);
    this.restored = this.restore();
  }

  /** The fight that was on the table stays in its file. Resolves once the first save has ended, well or not. */
  async start(root: string, title: string, rules: Ruleset, entrants: readonly Entrant[]): Promise<void> {
    // A double click asks twice, and both fights would race for one file name.
    const key = JSON.stringify([root, title]);
    if (this.starting?.key !== key) {
      const saved = this.preview(root, Journal.start(title, rules, entrants)).save();
      this.starting = { key, saved: saved.finally(() => (this.starting = undefined)) };
    }
    await this.starting.saved;
  }

  /** Puts a script or a simulated fight on the table. It gets a file only once a command is played in it. */
  preview(root: string, journal: Journal): OpenFight {
    const file = { journal, started: localTime(new Date()) };
    return this.seat(this.hold(root, SavedFight.create(this.storage.location(root), file)));
  }

  /** Rejects with a `Refusal` that says what is wrong with the file, and then leaves the table as it is. */
  async open(uri: string): Promise<void> {
    this.seat(await this.peek(uri));
  }

  pause(): void {
    this.current = undefined;
    void this.memory.update(CURRENT, undefined);
    this.changed.fire();
  }

  async list(): Promise<FightSummary[]> {
    await this.campaigns.ready;
    return this.saved.of(this.roots());
  }

  /** Reads a saved fight without putting it on the table. */
  async peek(uri: string): Promise<OpenFight> {
    await this.campaigns.ready;
    return this.load({ root: this.rootOf(uri), uri });
  }

  dispose(): void {
    this.changed.dispose();
  }

  private roots(): string[] {
    return this.campaigns.library.campaigns().map(({ root }) => root);
  }

  private rootOf(uri: string): string {
    const roots = this.roots().sort((one, other) => other.length - one.length);
    const folder = parentOf(uri) ?? uri;
    return roots.find((root) => isWithin(root, uri) || this.storage.foldersOf(root).includes(folder)) ?? folder;
  }

  private async load({ root, uri }: Bookmark): Promise<OpenFight> {
    const ahead = [...this.unsettled].find((fight) => fight.uri === uri);
    try {
      return ahead ?? this.hold(root, await SavedFight.open(this.storage.location(root), uri));
    } catch (cause) {
      throw new Refusal(t('{file}: {problem}', { file: baseName(uri), problem: messageOf(cause) }), { cause });
    }
  }

  private hold(root: string, saved: SavedFight): OpenFight {
    const fight = new OpenFight(root, saved, this.campaigns, () => this.heard(fight));
    saved.onSaved = () => this.heard(fight);
    return fight;
  }

  private seat(fight: OpenFight): OpenFight {
    this.current = fight;
    this.heard(fight);
    return fight;
  }

  private heard(fight: OpenFight): void {
    const { root, uri, saveState: save, journal } = fight;
    if (save.state === 'saving' || save.state === 'failed') this.unsettled.add(fight);
    else this.unsettled.delete(fight);
    this.alarm.watch(fight, journal.opening.title, save, () => fight.save());
    if (fight === this.current && uri !== undefined && this.memory.get<Bookmark>(CURRENT)?.uri !== uri)
      void this.memory.update(CURRENT, { root, uri } satisfies Bookmark);
    this.changed.fire();
  }

  private async restore(): Promise<void> {
    const bookmark = this.memory.get<Bookmark>(CURRENT);
    if (!bookmark) return;
    try {
      const fight = await this.load(bookmark);
      if (!this.current) this.seat(fight);
    } catch (error) {
      warn(t('The last fight could not be reopened. {reason}', { reason: messageOf(error) }));
      if (!this.current) this.pause();
    }
  }
}

/** With its offset, so that the file of an evening's fight bears that evening's date. */
function localTime(now: Date): string {
  const offset = -now.getTimezoneOffset();
  const digits = (minutes: number): string => new Date(minutes * 60_000).toISOString().slice(11, 16);
  const local = new Date(now.getTime() + offset * 60_000).toISOString().slice(0, 19);
  return `${local}${offset < 0 ? '-' : '+'}${digits(Math.abs(offset))}`;
}
