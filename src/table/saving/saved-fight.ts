import { baseName } from '../../campaign/paths';
import { Refusal } from '../../engine/refusal';
import { normalizeName } from '../../text/names';
import { t } from '../../text/translate';
import type { Journal } from '../journal/journal';
import { FIGHT_SUFFIX, readFight, writeFight, type FightFile } from './fight-file';
import { listSaved, ReadOnly, readSaved, writeSaved, type SaveState, type SaveLocation } from './files';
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
  /** Called each time that saving ends, well or not. */
  onSaved?: () => void;
  private readonly queue: SaveQueue;

  private constructor(
    private readonly location: SaveLocation,
    readonly journal: Journal,
    readonly started: string,
    private file?: { readonly path: string; readonly bytes: Uint8Array },
  ) {
    this.queue = new SaveQueue(
      () => this.write(),
      () => this.onSaved?.(),
      { state: file ? 'saved' : 'unsaved' },
    );
  }

  /** It gets its file at the first `save`. */
  static create(location: SaveLocation, { journal, started }: FightFile): SavedFight {
    return new SavedFight(location, journal, started);
  }

  /** Rejects with a `Refusal` that says what is wrong with the file. Opening writes nothing. */
  static async open(location: SaveLocation, path: string): Promise<SavedFight> {
    const bytes = await readSaved(location.files, path);
    if (!bytes) throw new Refusal(t('This file no longer exists.'));
    const { journal, started, torn } = readFight(bytes);
    const saved = new SavedFight(location, journal, started, { path, bytes });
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

  private tell(notice: string): void {
    this.notices = [...this.notices, notice];
  }

  private async write(): Promise<void> {
    const bytes = writeFight(this);
    const old = this.file;
    try {
      if (old && (await writeSaved(this.location.files, old.path, bytes, old.bytes))) {
        this.file = { path: old.path, bytes };
        return;
      }
      const file = await this.createIn(this.location.folders().preferred, bytes);
      if (!old) return;
      this.tell(
        t('{old} was changed outside this window, and is left as it is. This fight goes on in {file}.', {
          old: baseName(old.path),
          file,
        }),
      );
    } catch (error) {
      if (!(error instanceof ReadOnly)) throw error;
      const file = await this.createIn(this.location.folders().fallback, bytes);
      this.tell(
        t("The fight's folder cannot be written to. It is saved in the editor's own storage, as {file}.", { file }),
      );
    }
  }

  /** Gives the name that it found free. */
  private async createIn(folder: string, bytes: Uint8Array): Promise<string> {
    const { files } = this.location;
    const taken = new Set((await listSaved(files, folder)).map((name) => name.toLowerCase()));
    for (let copy = 1; ; copy++) {
      const name = `${stemOf(this)}${copy > 1 ? `-${copy}` : ''}${FIGHT_SUFFIX}`;
      const path = `${folder}/${name}`;
      if (taken.has(name) || !(await writeSaved(files, path, bytes, undefined))) continue;
      this.file = { path, bytes };
      return name;
    }
  }
}
