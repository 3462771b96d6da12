import { baseName } from '../../campaign/paths';
import { Refusal } from '../../engine/refusal';
import { inLanguage, language, t } from '../../text/translate';
import type { LastEdit } from '../protocol/updates';
import { changesOf, editsFor, isSameChange, reversed, type FileChange, type FileEdits } from './file-changes';
import type { SessionHost } from './host';

export interface PlannedEdit {
  /** What the user is told: `Orsane: Life 400 → 370`. */
  readonly summary: string;
  readonly edits: FileEdits;
}

interface MadeEdit extends LastEdit {
  readonly files: readonly FileChange[];
}

/** What the editor's own history does to a file. */
export type HistoryStep = 'undo' | 'redo';

/** A change that reached several files. */
interface Spanning {
  readonly summary: string;
  readonly files: readonly FileChange[];
  /** The last step that each file has taken in it, by path. */
  readonly steps: Map<string, HistoryStep>;
}

function changesIn({ files }: Spanning, step: HistoryStep): readonly FileChange[] {
  return step === 'undo' ? files.map(reversed) : files;
}

const MOST_UNDOS = 50;
/** A file that changes under this many plans in a row is being written by something else. */
const MOST_PLANS = 5;

/** The changes made from a sheet, its form or the party page. They are made one at a time, with no preview. */
export class SheetEdits {
  private queue: Promise<unknown> = Promise.resolve();
  private made: MadeEdit[] = [];
  private spanning: Spanning[] = [];
  private count = 0;
  /** The id of the last change that a previewed write has followed. */
  private overtaken = 0;

  constructor(
    private readonly host: SessionHost,
    private readonly changed: () => void,
  ) {}

  /**
   * There is none once its files have changed in another way, as by the editor's own undo. With `within`, there is none
   * either if it left that file alone. Without, there is none once it is overtaken.
   */
  last(within?: string): LastEdit | null {
    const last = this.made.at(-1);
    const stands = last?.files.every(({ path, after }) => this.host.library.file(path)?.text === after);
    const concerns =
      within === undefined ? last && last.id > this.overtaken : last?.files.some(({ path }) => path === within);
    return last && stands && concerns ? { id: last.id, summary: last.summary } : null;
  }

  /** Sheets have been written after a preview. The panel's Undo would seem to take that back, and take back something else. */
  overtake(): void {
    this.overtaken = this.count;
    this.changed();
  }

  /**
   * `plan` runs once every earlier change is made, and again if a file changes before its edits are. So it must look its
   * sheets up each time, and throw a `Refusal` if they no longer suit. Gives the plan that was carried out.
   */
  make<Planned extends PlannedEdit>(plan: () => Planned): Promise<Planned> {
    const spoken = language();
    return this.inTurn(async () => {
      const { planned, files } = await this.write(() => inLanguage(spoken, plan));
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
      await this.restore(last.summary, () => last.files.map(reversed));
      this.made.pop();
    });
  }

  save(path: string): Promise<void> {
    return this.inTurn(() => this.host.editor.save(path));
  }

  /** Resolves once the changes asked for so far are made or refused. */
  async settled(): Promise<void> {
    await this.queue;
  }

  /** The editor's undo or redo has made this change to one file. If it is part of a larger one, the other files follow. */
  async follow(step: HistoryStep, change: FileChange): Promise<void> {
    const whole = this.spanning.findLast((each) => changesIn(each, step).some((one) => isSameChange(one, change)));
    if (!whole) return;
    const { summary, files, steps } = whole;
    steps.set(change.path, step);
    const isBehind = ({ path, after }: FileChange): boolean =>
      steps.get(path) !== step && this.host.library.file(path)?.text !== after;
    await this.inTurn(async () => {
      if (steps.get(change.path) !== step) return;
      try {
        await this.restore(summary, () => changesIn(whole, step).filter(isBehind));
        for (const { path } of files) steps.set(path, step);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        await this.splitOrRefuse(whole, change);
      }
      await this.saveAll(files);
    });
  }

  /** When the other files cannot follow, the one that moved is put back, unless the user wants it to go alone. */
  private async splitOrRefuse(whole: Spanning, change: FileChange): Promise<void> {
    const question = t(
      '“{change}” also reached other files, which have changed since and cannot follow. Go on in {file} alone?',
      { change: whole.summary, file: baseName(change.path) },
    );
    const hasMovedOn = (): boolean => this.host.library.file(change.path)?.text !== change.after;
    if ((await this.host.prompts.confirm(question, t('This file alone'))) || hasMovedOn())
      this.spanning = this.spanning.filter((other) => other !== whole);
    else {
      whole.steps.delete(change.path);
      await this.restore(whole.summary, () => [reversed(change)]);
    }
  }

  private async restore(summary: string, changes: () => readonly FileChange[]): Promise<void> {
    await this.write(() => ({ summary, edits: editsFor(this.host.library, changes()) }));
  }

  /** Were one of them closed unsaved, half of a gift or of a new name would be left on the disk. */
  private async saveAll(files: readonly FileChange[]): Promise<void> {
    for (const { path } of files) await this.host.editor.save(path);
  }

  private async keepTogether(summary: string, files: readonly FileChange[]): Promise<void> {
    this.spanning = [...this.spanning.slice(1 - MOST_UNDOS), { summary, files, steps: new Map() }];
    await this.saveAll(files);
  }

  private async write<Planned extends PlannedEdit>(
    plan: () => Planned,
  ): Promise<{ planned: Planned; files: FileChange[] }> {
    for (let plans = 0; plans < MOST_PLANS; plans++) {
      await this.host.settled();
      const planned = plan();
      const edits = new Map([...planned.edits].filter(([, list]) => list.length > 0));
      const outcome = edits.size === 0 ? 'written' : await this.host.editor.edit(edits);
      if (outcome === 'written') {
        const files = changesOf(planned.edits);
        if (files.length > 1) await this.keepTogether(planned.summary, files);
        return { planned, files };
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
