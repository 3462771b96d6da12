import * as vscode from 'vscode';
import { decode } from '../../campaign/encoding';
import { t } from '../../text/translate';

// Paravent finds a file's encoding from its bytes, where the editor follows `files.encoding`. They can disagree.

const GARBLED = /[\uFFFD\0]/;

function shownName(encoding: string): string {
  return encoding === 'windows1252' ? 'Windows-1252' : encoding.startsWith('utf16') ? 'UTF-16' : 'UTF-8';
}

/** The editor's name for the file's own encoding, when the one that it uses gives another text. */
async function missedEncoding(document: vscode.TextDocument): Promise<string | undefined> {
  const { uri, encoding } = document;
  if (encoding.startsWith('utf8') && !GARBLED.test(document.getText())) return undefined;
  const bytes = await vscode.workspace.fs.readFile(uri).then(undefined, () => undefined);
  const ours = bytes && decode(bytes);
  if (!ours || GARBLED.test(ours.text)) return undefined;
  const own = ours.encoding.replace('-bare', '');
  if (own === encoding) return undefined;
  // The editor refuses to decode what it takes for a binary file.
  const theirs = await vscode.workspace.decode(bytes, { encoding }).then(undefined, () => undefined);
  return theirs === ours.text ? undefined : own;
}

export async function isMisread(document: vscode.TextDocument): Promise<boolean> {
  return (await missedEncoding(document)) !== undefined;
}

/** Whether Paravent would read `text` back, once the editor has saved it in this document's encoding. */
export async function survivesSaving({ encoding }: vscode.TextDocument, text: string): Promise<boolean> {
  if (encoding.startsWith('utf') || /^[\0-\x7f]*$/.test(text)) return true;
  return decode(await vscode.workspace.encode(text, { encoding })).text === text;
}

async function offerToReopen(
  documents: readonly vscode.TextDocument[],
  encoding: string,
  modal: boolean,
): Promise<boolean> {
  const facts = {
    files: documents.map(({ uri }) => vscode.workspace.asRelativePath(uri)).join(', '),
    encoding: shownName(encoding),
  };
  const warning = t('The editor does not read {files} as {encoding}, so an edit could destroy accents.', facts);
  const reopen = t('Reopen as {encoding}', facts);
  const areSaved = (): boolean => documents.every(({ isDirty }) => !isDirty);
  if (areSaved() && (await vscode.window.showWarningMessage(warning, { modal }, reopen)) !== reopen) return false;
  // Asked again: the user may have typed while the offer was on screen.
  if (!areSaved()) {
    const advice = t('Copy your changes, run “File: Revert File”, then reopen it as {encoding}.', facts);
    void vscode.window.showWarningMessage(`${warning} ${advice}`);
    return false;
  }
  for (const { uri } of documents) await vscode.workspace.openTextDocument(uri, { encoding });
  return true;
}

/** Offers to reopen those that the editor misread, with one question for each encoding. Gives whether none is left. */
export async function reopenMisread(documents: readonly vscode.TextDocument[], modal = true): Promise<boolean> {
  const missed = await Promise.all(documents.map(missedEncoding));
  for (const encoding of new Set(missed)) {
    const misread = documents.filter((_, index) => missed[index] === encoding);
    if (encoding !== undefined && !(await offerToReopen(misread, encoding, modal))) return false;
  }
  return true;
}
