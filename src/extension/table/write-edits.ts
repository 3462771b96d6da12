import * as vscode from 'vscode';
import { encode } from '../../campaign/encoding';
import { baseName } from '../../campaign/paths';
import { applyEdits, type TextEdit } from '../../campaign/ranges';
import type { SourceFile } from '../../campaign/source-file';
import { Refusal } from '../../engine/refusal';
import { t } from '../../text/translate';
import { toWorkspaceEdit } from '../authoring/edits';
import type { Campaigns } from '../campaigns/campaigns';
import { editableDocument } from '../campaigns/encoding';
import { pathOf, uriOf } from '../campaigns/paths';

interface Target {
  readonly file: SourceFile;
  readonly edits: readonly TextEdit[];
  readonly document: vscode.TextDocument;
  /** It had no unsaved change of the user's, so saving it saves only ours. */
  readonly clean: boolean;
}

function withLineFeeds(text: string): string {
  return text.replace(/\r\n?/g, '\n');
}

/** The editor gives all of a document's lines one ending, so saving through it would change the others. */
function hasMixedLineEnds({ file, document, clean }: Target): boolean {
  return clean && document.getText() !== file.text;
}

async function show(document: vscode.TextDocument): Promise<void> {
  const shown = vscode.window.visibleTextEditors.find((editor) => editor.document === document);
  await vscode.window.showTextDocument(document, {
    preview: false,
    viewColumn: shown?.viewColumn ?? vscode.ViewColumn.One,
  });
}

/** Each sheet is shown, which keeps its undo history, and saved without the formatters that would rewrite the rest. */
async function finish(target: Target, direct: boolean): Promise<void> {
  const { file, edits, document, clean } = target;
  await show(document);
  if (direct) await vscode.workspace.fs.writeFile(document.uri, encode(applyEdits(file.text, edits), file.encoding));
  else if (clean && vscode.window.activeTextEditor?.document === document)
    await vscode.commands.executeCommand('workbench.action.files.saveWithoutFormatting');
}

/** Makes the edits of all the files as one. Nothing is written when a file is misread or has changed meanwhile. */
export async function writeEdits(
  campaigns: Campaigns,
  byFile: ReadonlyMap<SourceFile, readonly TextEdit[]>,
): Promise<'written' | 'stale' | 'declined'> {
  const targets: Target[] = [];
  for (const [file, edits] of byFile) {
    const document = await editableDocument(uriOf(file.path));
    if (!document) return 'declined';
    targets.push({ file, edits, document, clean: !document.isDirty });
  }
  const uris = targets.map(({ document }) => document.uri);
  await campaigns.settled(...uris);
  if (targets.some(({ file, document }) => campaigns.library.file(pathOf(document.uri))?.text !== file.text))
    return 'stale';

  const direct = new Set(targets.filter(hasMixedLineEnds));
  const astray = targets.find(({ file, document }) => withLineFeeds(document.getText()) !== withLineFeeds(file.text));
  if (astray) {
    const file = baseName(astray.file.path);
    throw new Refusal(t('The editor and the disk disagree on {file}. Reopen it, then try again.', { file }));
  }
  const edit = toWorkspaceEdit(targets.filter((target) => !direct.has(target)));
  if (edit.size > 0 && !(await vscode.workspace.applyEdit(edit)))
    throw new Refusal(t('The editor refused the edit. Is a sheet read-only?'));
  for (const target of targets) await finish(target, direct.has(target));
  // The editor saves the sheet that has the focus, and a click elsewhere can take that away.
  const unsaved = targets.filter((target) => target.clean && !direct.has(target) && target.document.isDirty);
  if (unsaved.length > 0) {
    const files = unsaved.map(({ file }) => baseName(file.path)).join(', ');
    void vscode.window.showWarningMessage(t('Changed in the editor, but still to be saved: {files}.', { files }));
  }
  await campaigns.settled(...uris);
  return 'written';
}
