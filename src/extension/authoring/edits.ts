import * as vscode from 'vscode';
import { canEncode } from '../../campaign/encoding';
import type { FileEdit } from '../../campaign/source-file';
import { Refusal } from '../../engine/refusal';
import { t } from '../../text/translate';
import { editableDocument } from '../campaigns/encoding';
import { uriOf } from '../campaigns/paths';
import { toRange } from './convert';

export function toWorkspaceEdit(changes: readonly FileEdit[]): vscode.WorkspaceEdit {
  const edit = new vscode.WorkspaceEdit();
  for (const { file, edits } of changes) {
    for (const { range, text } of edits) edit.replace(uriOf(file.path), toRange(file, range), text);
  }
  return edit;
}

/** Throws a `Refusal` when one of the edits would lose characters, so that none of them is made. */
export async function checkEncodings(changes: readonly FileEdit[]): Promise<void> {
  for (const { file, edits } of changes) {
    const uri = uriOf(file.path);
    const name = vscode.workspace.asRelativePath(uri);
    if (file.text.includes('\uFFFD'))
      throw new Refusal(t('{file} holds characters that could not be read. Mend them first.', { file: name }));
    if (file.encoding.startsWith('utf8')) continue;
    if (!edits.every(({ text }) => canEncode(text, file.encoding)))
      throw new Refusal(
        t('{file} is in Windows-1252, which cannot hold this text. Save it as UTF-8 first.', { file: name }),
      );
    if (!(await editableDocument(uri)))
      throw new Refusal(t('Nothing was changed, since {file} is still open in the wrong encoding.', { file: name }));
  }
}
