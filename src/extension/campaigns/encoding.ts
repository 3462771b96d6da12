import * as vscode from 'vscode';
import { decode } from '../../campaign/encoding';
import { t } from '../../text/translate';

const GARBLED = /[\uFFFD\0]/;

export function looksGarbled(document: vscode.TextDocument): boolean {
  return GARBLED.test(document.getText());
}

/** The editor's name for the file's real encoding, when it read the file in another and lost characters. */
async function missedEncoding(document: vscode.TextDocument): Promise<string | undefined> {
  if (!looksGarbled(document)) return undefined;
  const onDisk = await vscode.workspace.fs.readFile(document.uri).then(decode, () => undefined);
  return onDisk && !GARBLED.test(onDisk.text) ? onDisk.encoding.replace('-bare', '') : undefined;
}

export async function isMisread(document: vscode.TextDocument): Promise<boolean> {
  return (await missedEncoding(document)) !== undefined;
}

/**
 * The document, if it is safe to edit. VS Code reads a Windows-1252 file as UTF-8, and saving it then destroys its
 * accents: this offers to reopen such a file, and gives `undefined` when it stays misread.
 */
export async function editableDocument(uri: vscode.Uri, modal = true): Promise<vscode.TextDocument | undefined> {
  const document = await vscode.workspace.openTextDocument(uri);
  const encoding = await missedEncoding(document);
  if (encoding === undefined) return document;
  const names = {
    file: vscode.workspace.asRelativePath(uri),
    encoding: encoding === 'windows1252' ? 'Windows-1252' : 'UTF-16',
  };
  const warning = t('{file} is in {encoding}, but the editor misread it. Saving it would destroy its accents.', names);
  const reopen = t('Reopen as {encoding}', names);
  if (!document.isDirty && (await vscode.window.showWarningMessage(warning, { modal }, reopen)) !== reopen) {
    return undefined;
  }
  // Asked again: the user may have typed while the offer was on screen.
  if (!document.isDirty) return vscode.workspace.openTextDocument(uri, { encoding });
  const advice = t('Copy your changes, run “File: Revert File”, then reopen it as {encoding}.', names);
  void vscode.window.showWarningMessage(`${warning} ${advice}`);
  return undefined;
}
