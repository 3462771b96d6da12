import * as vscode from 'vscode';
import { encode } from '../../campaign/encoding';
import { baseName } from '../../campaign/paths';
import { applyEdits } from '../../campaign/ranges';
import type { FileEdit } from '../../campaign/source-file';
import { Refusal } from '../../engine/refusal';
import { messageOf } from '../../table/saving/save-queue';
import { t } from '../../text/translate';
import type { CheckedEdit } from '../authoring/edits';
import { uriOf } from '../campaigns/paths';

/** The editor gives all of a document's lines one ending, so saving through it would change the others. */
export function hasMixedLineEnds({ file, document }: CheckedEdit): boolean {
  return !document.isDirty && document.getText() !== file.text;
}

/** Writes past the editor, in the file's own encoding. */
export async function writeToDisk({ file, edits }: FileEdit): Promise<void> {
  try {
    await vscode.workspace.fs.writeFile(uriOf(file.path), encode(applyEdits(file.text, edits), file.encoding));
  } catch (error) {
    const facts = { file: baseName(file.path), problem: messageOf(error) };
    throw new Refusal(t('{file} could not be written: {problem}', facts));
  }
}
