import { baseName } from '../../campaign/paths';
import { Refusal } from '../../engine/refusal';
import { normalizeName } from '../../text/names';
import { t } from '../../text/translate';
import type { Journal } from '../journal/journal';
import { FIGHT_SUFFIX, readFight, writeFight, type FightFile, type FightMarks } from './fight-file';
import { sameBytes, type SaveState } from './files';
import { waitingNotice, type SaveLocation } from './save-location';
import { SaveQueue } from './save-queue';

/** The day and the title, in letters that every file system and URI takes as they are. */
function stemOf({ started, journal }: FightFile): string {
  const words = normalizeName(`${started.slice(0, 10)} ${journal.opening.title}`).match(/[a-z0-9]+/g) ?? ['fight'];
  return words.join('-').slice(0, 80);
}

/** Keeps a journal in its file. It only ever replaces the bytes that it read or wrote: else it moves to a new file. */
export class SavedFight implements FightFile {
  /** What the user should know about the file, oldest first. */
  notices: readonly string[] = [];
  applied?: FightFile['applied'];
  /** Called each time that saving ends, well or not. */
  onSaved?: () => void;
  private readonly queue: SaveQueue;
  private waiting = false;

  private constructor(
    private location: SaveLocation,
    readonly journal: Journal,
    readonly started: string,
    public marks: FightMarks,
    private file?: { readonly path: string; readonly bytes: Uint8Array },
  ) {
    this.queue = new SaveQueue(
      () => this.write(),
      () => this.onSaved?.(),
      { state: file ? 'saved' : 'unsaved' },
    );
  }

  /** It gets its file at the first `save`. */
  static create(location: SaveLocation, { journal, started, marks = {} }: FightFile): SavedFight {
    return new SavedFight(location, journal, started, marks);
  }

  /** Rejects with a `Refusal` that says what is wrong with the file. Opening writes nothing. */
  static async open(location: SaveLocation, path: string): Promise<SavedFight> {
    const bytes = await location.read(path);
    if (!bytes) throw new Refusal(t('This file no longer exists.'));
    const { journal, started, applied, marks = {}, torn } = readFight(bytes);
    const saved = new SavedFight(location, journal, started, marks, { path, bytes });
    saved.applied = applied;
    if (torn) saved.tell(t('The last save was cut short. The fight is back as it was just before that command.'));
    return saved;
  }

  get path(): string | undefined {
    return this.file?.path;
  }

  get status(): SaveState {
    return this.queue.status;
  }

  /** Also the way to retry after a failure. */
  save(): Promise<void> {
    return this.queue.request();
  }

  settled(): Promise<void> {
    return this.queue.settled();
  }

  /** Follows its file, which has moved with its campaign. False when `path` is not that file. */
  async moveTo(location: SaveLocation, path: string): Promise<boolean> {
    const bytes = await location.read(path);
    if (!bytes || !sameBytes(bytes, this.file?.bytes)) return false;
    [this.location, this.file] = [location, { path, bytes }];
    return true;
  }

  private tell(notice: string): void {
    this.notices = [...this.notices, notice];
  }

  private async write(): Promise<void> {
    const bytes = writeFight(this);
    const old = this.file;
    if (old && (await this.writeAt(old.path, bytes, old.bytes))) return;
    const file = await this.writeNewFile(bytes);
    if (!old) return;
    await this.location.dropWaiting(old.path, old.bytes);
    this.tell(
      t('{old} was changed outside this window, and is left as it is. This fight goes on in {file}.', {
        old: baseName(old.path),
        file,
      }),
    );
  }

  /** False when the file holds something else than `known`. */
  private async writeAt(path: string, bytes: Uint8Array, known?: Uint8Array): Promise<boolean> {
    const outcome = await this.location.write(path, bytes, known);
    if (outcome === 'changed-elsewhere') return false;
    this.file = { path, bytes };
    const notice = waitingNotice(baseName(path));
    if (outcome === 'written') this.notices = this.notices.filter((told) => told !== notice);
    else if (!this.waiting) this.tell(notice);
    this.waiting = outcome === 'waiting';
    return true;
  }

  /** Gives the name that it found free. */
  private async writeNewFile(bytes: Uint8Array): Promise<string> {
    const folder = this.location.folder();
    const taken = new Set((await this.location.list(folder)).map((name) => name.toLowerCase()));
    for (let copy = 1; ; copy++) {
      const name = `${stemOf(this)}${copy > 1 ? `-${copy}` : ''}${FIGHT_SUFFIX}`;
      if (!taken.has(name) && (await this.writeAt(`${folder}/${name}`, bytes))) return name;
    }
  }
}
