import * as vscode from 'vscode';
import { baseName } from '../../campaign/paths';
import type { TextEdit } from '../../campaign/ranges';
import type { SourceFile } from '../../campaign/source-file';
import type { EditOutcome, Prompts } from '../../table/session/host';
import { t } from '../../text/translate';
import { applyChecked, checkEdits } from '../authoring/edits';
import type { Campaigns } from '../campaigns/campaigns';
import { showForm, showsAsForm } from '../form/showing';
import { focusedFile } from '../tabs';
import { hasMixedLineEnds, writeToDisk } from './disk-edits';

/** Showing a sheet keeps its undo history. */
async function show(document: vscode.TextDocument): Promise<void> {
  if (showsAsForm(document.uri)) return showForm(document.uri);
  const shown = vscode.window.visibleTextEditors.find((editor) => editor.document === document);
  await vscode.window.showTextDocument(document, {
    preview: false,
    viewColumn: shown?.viewColumn ?? vscode.ViewColumn.One,
  });
}

/** Makes the edits of all the files as one. Nothing is written when a file is misread or has changed meanwhile. */
export async function writeEdits(
  campaigns: Campaigns,
  prompts: Prompts,
  byFile: ReadonlyMap<SourceFile, readonly TextEdit[]>,
): Promise<EditOutcome> {
  const changes = Array.from(byFile, ([file, edits]) => ({ file, edits }));
  let checked = await checkEdits(campaigns, changes);
  if (typeof checked !== 'string' && checked.some(hasMixedLineEnds)) {
    // These must be on screen before they are written, and showing them takes time.
    for (const { document } of checked.filter(hasMixedLineEnds)) await show(document);
    checked = await checkEdits(campaigns, changes);
  }
  if (typeof checked === 'string') return checked;

  const direct = checked.filter(hasMixedLineEnds);
  const edited = checked.filter((edit) => !direct.includes(edit));
  // With no unsaved change of the user's, saving a sheet saves only ours.
  const toSave = edited.filter(({ document }) => !document.isDirty);
  await applyChecked(edited);
  await Promise.all(direct.map(writeToDisk));
  for (const edit of edited) {
    await show(edit.document);
    // Formatters would rewrite the rest of the file.
    if (toSave.includes(edit) && focusedFile()?.toString() === edit.document.uri.toString())
      await vscode.commands.executeCommand('workbench.action.files.saveWithoutFormatting');
  }
  // The editor saves the sheet that has the focus, and a click elsewhere can take that away.
  const unsaved = toSave.filter(({ document }) => document.isDirty);
  if (unsaved.length > 0) {
    const files = unsaved.map(({ file }) => baseName(file.path)).join(', ');
    void prompts.notify('warning', t('Changed in the editor, but still to be saved: {files}.', { files }));
  }
  await campaigns.settled(...checked.map(({ document }) => document.uri));
  return 'written';
}
