import * as vscode from 'vscode';
import type { NewFile } from '../../campaign/scaffold';
import { Refusal } from '../../engine/refusal';
import { t } from '../../text/translate';
import type { Campaigns } from '../campaigns/campaigns';
import { formOpensFirst } from '../form/opens-as';
import { showForm } from '../form/showing';
import { focusedForm } from '../tabs';

/** The names in a folder. One that does not exist yet holds none. */
export async function entriesOf(folder: vscode.Uri): Promise<string[]> {
  return vscode.workspace.fs.readDirectory(folder).then(
    (entries) => entries.map(([name]) => name),
    () => [],
  );
}

/** Creates files as one edit, which fails rather than replace a file, and waits until the campaign knows them. */
export async function createFiles(campaigns: Campaigns, folder: vscode.Uri, files: readonly NewFile[]): Promise<void> {
  const edit = new vscode.WorkspaceEdit();
  for (const { name, text } of files) {
    edit.createFile(vscode.Uri.joinPath(folder, name), { contents: new TextEncoder().encode(text) });
  }
  if (!(await vscode.workspace.applyEdit(edit))) {
    throw new Refusal(
      t('Nothing could be written in {folder}. Check that it is not read-only.', { folder: folder.fsPath }),
    );
  }
  await campaigns.settled(...files.map(({ name }) => vscode.Uri.joinPath(folder, name)));
}

/** Someone who works in a form goes on in one. */
export async function showNewSheet(uri: vscode.Uri): Promise<void> {
  if (formOpensFirst() || focusedForm()) await showForm(uri);
  else await vscode.window.showTextDocument(uri, { preview: false });
}
