import { baseName } from '../../campaign/paths';
import { applyEdits, editBetween, type TextEdit } from '../../campaign/ranges';
import type { SourceFile } from '../../campaign/source-file';
import { Refusal } from '../../engine/refusal';
import { t } from '../../text/translate';
import type { LastEdit } from '../protocol/updates';
import type { SessionHost } from './host';

export interface PlannedEdit {
  /** What the user is told: `Orsane: Life 400 → 370`. */
  readonly summary: string;
  readonly edits: ReadonlyMap<SourceFile, readonly TextEdit[]>;
}

export interface FileChange {
  readonly path: string;
  readonly before: string;
  readonly after: string;
}

interface MadeEdit extends LastEdit {
  readonly files: readonly FileChange[];
}

function changesOf({ edits }: PlannedEdit): FileChange[] {
  return Array.from(edits, ([{ path, text }, list]) => ({ path, before: text, after: applyEdits(text, list) })).filter(
    ({ before, after }) => before !== after,
  );
}

function reversed({ path, before, after }: FileChange): FileChange {
  return { path, before: after, after: before };
}

const MOST_UNDOS = 50;
/** A file that changes under this many plans in a row is being written by something else. */
const MOST_PLANS = 5;

/** The changes made from a sheet, its form or the party page. They are made one at a time, with no preview. */
export class SheetEdits {
  private queue: Promise<unknown> = Promise.resolve();
  private made: MadeEdit[] = [];
  /** The changes that reached several files. */
  private spanning: (readonly FileChange[])[] = [];
  private count = 0;

  constructor(
    private readonly host: SessionHost,
    private readonly changed: () => void,
  ) {}

  /**
   * There is none once its files have changed in another way, as by the editor's own undo. With `within`, there is none
   * either if it left that file alone.
   */
  last(within?: string): LastEdit | null {
    const last = this.made.at(-1);
    const stands = last?.files.every(({ path, after }) => this.host.library.file(path)?.text === after);
    const concerns = within === undefined || last?.files.some(({ path }) => path === within);
    return last && stands && concerns ? { id: last.id, summary: last.summary } : null;
  }

  /**
   * `plan` runs once every earlier change is made, and again if a file changes before its edits are. So it must look its
   * sheets up each time, and throw a `Refusal` if they no longer suit. Gives the plan that was carried out.
   */
  make<Planned extends PlannedEdit>(plan: () => Planned): Promise<Planned> {
    return this.inTurn(async () => {
      const planned = await this.write(plan);
      const files = changesOf(planned);
      if (files.length > 0)
        this.made = [...this.made.slice(1 - MOST_UNDOS), { id: ++this.count, summary: planned.summary, files }];
      return planned;
    });
  }

  /** As `make`, for a request that answers nothing. */
  async apply(plan: () => PlannedEdit): Promise<void> {
    await this.make(plan);
  }

  /** The editor's undo reaches neither a closed file nor the panel. */
  undo(id: number): Promise<void> {
    return this.inTurn(async () => {
      const last = this.made.at(-1);
      if (last?.id !== id) throw new Refusal(t('This is no longer the last change, so nothing was taken back.'));
      await this.write(() => this.planOf(last.files.map(reversed)));
      this.made.pop();
    });
  }

  save(path: string): Promise<void> {
    return this.inTurn(() => this.host.editor.save(path));
  }

  /** The editor's undo or redo has made this change to one file. If it is part of a larger one, the other files follow. */
  follow(step: 'undo' | 'redo', { path, before, after }: FileChange): Promise<void> {
    return this.inTurn(async () => {
      const files = this.spanning
        .map((changes) => (step === 'undo' ? changes.map(reversed) : changes))
        .findLast((changes) =>
          changes.some((one) => one.path === path && one.before === before && one.after === after),
        );
      if (!files) return;
      const isBehind = (one: FileChange): boolean =>
        one.path !== path && this.host.library.file(one.path)?.text !== one.after;
      try {
        await this.write(() => this.planOf(files.filter(isBehind)));
        await this.saveAll(files);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        const names = { files: files.map((one) => baseName(one.path)).join(', '), file: baseName(path) };
        const warning = t('This change was made in {files}, and only {file} could follow. Check the others.', names);
        void this.host.prompts.notify('warning', warning);
      }
    });
  }

  private planOf(changes: readonly FileChange[]): PlannedEdit {
    const edits = changes.map(({ path, before, after }): [SourceFile, TextEdit[]] => {
      const file = this.host.library.file(path);
      if (file?.text !== before)
        throw new Refusal(t('{file} has changed since, so nothing was taken back.', { file: baseName(path) }));
      return [file, [editBetween(before, after)]];
    });
    return { summary: '', edits: new Map(edits) };
  }

  /** Were one of them closed unsaved, half of a gift or of a new name would be left on the disk. */
  private async saveAll(files: readonly FileChange[]): Promise<void> {
    for (const { path } of files) await this.host.editor.save(path);
  }

  private async write<Planned extends PlannedEdit>(plan: () => Planned): Promise<Planned> {
    for (let plans = 0; plans < MOST_PLANS; plans++) {
      await this.host.settled();
      const planned = plan();
      const edits = new Map([...planned.edits].filter(([, list]) => list.length > 0));
      const outcome = edits.size === 0 ? 'written' : await this.host.editor.edit(edits);
      if (outcome === 'written') {
        const files = changesOf(planned);
        if (files.length > 1) {
          this.spanning = [...this.spanning.slice(1 - MOST_UNDOS), files];
          await this.saveAll(files);
        }
        return planned;
      }
      if (outcome === 'declined') throw new Refusal(t('The editor misreads this file, so nothing was changed.'));
    }
    throw new Refusal(t('The file keeps changing, so nothing was written.'));
  }

  private inTurn<Result>(task: () => Promise<Result>): Promise<Result> {
    const result = this.queue.then(task).finally(this.changed);
    this.queue = result.catch(() => undefined);
    return result;
  }
}
