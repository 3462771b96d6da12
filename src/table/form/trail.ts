// An edit says what the form showed. It is made only if the sheet is still so, or differs by the form's own edits alone.
import { childOf } from '../../campaign/fields';
import { fieldsOf, type Sheet } from '../../campaign/sheet';
import type { Path } from '../../engine/game';
import { hashOf } from '../../text/hash';
import type { FormChange } from '../protocol/form';
import type { Slot } from './slots';

const MOST_KEPT = 200;

/** A short stand-in for a value. */
export function markOf(value: unknown): string {
  const text = JSON.stringify([value]);
  return `${text.length}:${hashOf(text).toString(36)}`;
}

/** Tells a sheet from the others of its file. Its place counts only where its name is not enough. */
export function sheetMark({ name, file, index }: Sheet): string {
  const hasTwin = file.sheets.some((other) => other.name === name && other.index !== index);
  return markOf(hasTwin ? [name, index, file.sheets.length] : name);
}

/** For a field at the top of a sheet, with all that it holds. `sheet` may be a later version of the slot's. */
export function fieldMark({ step, inherited, of }: Slot, sheet = of.sheet): string {
  return markOf([childOf(fieldsOf(sheet), step)?.data, inherited]);
}

export interface Footprint {
  /** What was changed: a sheet, or one of its fields. */
  readonly subject: string;
  readonly before: string;
  readonly after: string;
  readonly path: Path;
  readonly change: FormChange;
}

/** Where `path` is once a change is made. `undefined` when it went with it. */
function shifted(path: Path, { path: changed, change }: Footprint): Path | undefined {
  const depth = changed.length - 1;
  const [step, at] = [path[depth], changed[depth]];
  if (step === undefined || changed.slice(0, depth).some((other, index) => other !== path[index])) return path;
  if (change.do === 'rename') return step === at ? path.with(depth, change.key.trim()) : path;
  if (change.do === 'remove' && step === at) return undefined;
  if (typeof step !== 'number' || typeof at !== 'number') return path;
  if (change.do === 'remove') return step > at ? path.with(depth, step - 1) : path;
  if (change.do !== 'move') return path;
  return step === at ? path.with(depth, at + change.by) : step === at + change.by ? path.with(depth, at) : path;
}

/** The last edits of one form. Someone who types fast makes the next before the form shows the one before. */
export class Trail {
  private footprints: Footprint[] = [];

  leave(footprint: Footprint): void {
    if (footprint.before !== footprint.after) this.footprints = [...this.footprints.slice(1 - MOST_KEPT), footprint];
  }

  /** Where a path that was shown under one mark is now. `undefined` if it is gone, or something else has changed. */
  follow(subject: string, shown: string, now: string, path: Path = []): Path | undefined {
    const own = this.footprints.filter((footprint) => footprint.subject === subject);
    let [mark, reached]: [string, Path | undefined] = [shown, path];
    for (const footprint of shown === now ? [] : own.slice(own.findLastIndex(({ before }) => before === shown))) {
      if (footprint.before === mark) [mark, reached] = [footprint.after, reached && shifted(reached, footprint)];
    }
    return mark === now ? reached : undefined;
  }
}
