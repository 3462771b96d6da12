// Changes to sheets as whole texts, which is how they are remembered and taken back.
import type { Library } from '../../campaign/library';
import { baseName } from '../../campaign/paths';
import { applyEdits, editBetween, type TextEdit } from '../../campaign/ranges';
import type { SourceFile } from '../../campaign/source-file';
import { Refusal } from '../../engine/refusal';
import { t } from '../../text/translate';

export interface FileChange {
  readonly path: string;
  readonly before: string;
  readonly after: string;
}

export type FileEdits = ReadonlyMap<SourceFile, readonly TextEdit[]>;

export function changesOf(edits: FileEdits): FileChange[] {
  return Array.from(edits, ([{ path, text }, list]) => ({ path, before: text, after: applyEdits(text, list) })).filter(
    ({ before, after }) => before !== after,
  );
}

export function reversed({ path, before, after }: FileChange): FileChange {
  return { path, before: after, after: before };
}

export function isSameChange(one: FileChange, other: FileChange): boolean {
  return one.path === other.path && one.before === other.before && one.after === other.after;
}

/** Throws a `Refusal` for a file that no longer holds the text that its change starts from. */
export function editsFor(library: Library, changes: readonly FileChange[]): FileEdits {
  return new Map(
    changes.map(({ path, before, after }) => {
      const file = library.file(path);
      if (file?.text !== before)
        throw new Refusal(t('{file} has changed since, so nothing was taken back.', { file: baseName(path) }));
      return [file, [editBetween(before, after)]];
    }),
  );
}
