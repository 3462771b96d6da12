import * as vscode from 'vscode';
import type { TextEdit } from '../../campaign/ranges';
import type { FileEdit, SourceFile } from '../../campaign/source-file';
import type { EditOutcome } from '../../table/session/host';
import { applyChecked, checkEdits } from '../authoring/edits';
import type { Campaigns } from '../campaigns/campaigns';
import { uriOf } from '../campaigns/paths';
import { hasMixedLineEnds, writeToDisk } from './disk-edits';

/** The paths of the files that have a tab or an unsaved text. */
function heldByEditor(campaigns: Campaigns): Set<string | undefined> {
  const unsaved = vscode.workspace.textDocuments.filter(({ isDirty }) => isDirty);
  const files = [...campaigns.openFiles(), ...unsaved.map(({ uri }) => campaigns.fileAt(uri))];
  return new Set(files.map((file) => file?.path));
}

async function editOpenFiles(campaigns: Campaigns, changes: readonly FileEdit[]): Promise<EditOutcome> {
  const checked = await checkEdits(campaigns, changes);
  if (typeof checked === 'string') return checked;
  const direct = checked.filter(hasMixedLineEnds);
  await applyChecked(checked.filter((edit) => !direct.includes(edit)));
  await Promise.all(direct.map(writeToDisk));
  return 'written';
}

/**
 * Makes the edits of all the files or of none, with no tab opened and no focus taken. A closed file is written straight
 * to the disk: the editor would open a tab for it while it is unsaved, and run its formatters to save it.
 */
export async function editInPlace(
  campaigns: Campaigns,
  byFile: ReadonlyMap<SourceFile, readonly TextEdit[]>,
): Promise<EditOutcome> {
  const changes = Array.from(byFile, ([file, edits]) => ({ file, edits }));
  const uris = changes.map(({ file }) => uriOf(file.path));
  // The watcher may not have told yet of a file that was changed or deleted.
  await campaigns.settled(...uris);
  if (changes.some(({ file }) => campaigns.library.file(file.path)?.text !== file.text)) return 'stale';

  const held = heldByEditor(campaigns);
  const closed = changes.filter(({ file }) => !held.has(file.path));
  const written: SourceFile[] = [];
  let outcome: EditOutcome | undefined;
  try {
    for (const change of closed) {
      await writeToDisk(change);
      written.push(change.file);
    }
    outcome = await editOpenFiles(
      campaigns,
      changes.filter((change) => !closed.includes(change)),
    );
    return outcome;
  } finally {
    // Half of a gift would lose the item, or make two of it.
    if (outcome !== 'written') for (const file of written) await writeToDisk({ file, edits: [] });
    await campaigns.settled(...uris);
  }
}
