import * as vscode from 'vscode';
import { applyEdits } from '../../campaign/ranges';
import type { FileEdit, SourceFile } from '../../campaign/source-file';
import { Refusal } from '../../engine/refusal';
import type { CampaignFile } from '../../language/campaign-file';
import { t } from '../../text/translate';
import type { Campaigns } from '../campaigns/campaigns';
import { isMisread, reopenMisread, survivesSaving } from '../campaigns/encoding';
import { uriOf } from '../campaigns/paths';
import type { ProviderContext } from './context';
import { toRange } from './convert';

// Edits are planned on the library's text, and made on the editor's. Every edit passes through this file, which makes
// sure that the two are the same: a range that is right in one text cuts another in the wrong place.

/** An edit whose document was found to hold the text that it was planned on. */
export interface CheckedEdit extends FileEdit {
  readonly document: vscode.TextDocument;
}

function withLineFeeds(text: string): string {
  return text.replace(/\r\n?/g, '\n');
}

/** Line ends do not count: the editor makes them all alike, and ranges go by line and column. */
function holdsText(document: vscode.TextDocument, file: SourceFile): boolean {
  return !document.isClosed && withLineFeeds(document.getText()) === withLineFeeds(file.text);
}

function nameOf({ uri }: vscode.TextDocument): { file: string } {
  return { file: vscode.workspace.asRelativePath(uri) };
}

/** As `context.about`, for an answer that holds edits to the document. There is none for a text that is not the library's. */
export async function planFor<Plan>(
  context: ProviderContext,
  document: vscode.TextDocument,
  plan: (campaignFile: CampaignFile) => Plan,
): Promise<Plan | undefined> {
  const { campaigns } = context;
  const known = campaigns.fileAt(document.uri);
  if (known && (await isMisread(document))) return undefined;
  if (known && !holdsText(document, known)) await campaigns.settled(document.uri);
  return context.about(document, (campaignFile) =>
    holdsText(document, campaignFile.file) ? plan(campaignFile) : undefined,
  );
}

async function assertSavable({ file, edits, document }: CheckedEdit): Promise<void> {
  if (await survivesSaving(document, applyEdits(file.text, edits))) return;
  const facts = { ...nameOf(document), encoding: document.encoding };
  throw new Refusal(
    t('The editor saves {file} as {encoding}, which cannot hold this text. Save it as UTF-8 first.', facts),
  );
}

/**
 * Opens the documents of planned edits, which must then be made without waiting for anything else. Gives `stale` when a
 * file has changed and the edits must be planned again, and `declined` when the user keeps a document misread. Throws a
 * `Refusal` for what neither would mend.
 */
export async function checkEdits(
  campaigns: Campaigns,
  changes: readonly FileEdit[],
): Promise<CheckedEdit[] | 'stale' | 'declined'> {
  const uris = changes.map(({ file }) => uriOf(file.path));
  const isStale = (): boolean => changes.some(({ file }) => campaigns.library.file(file.path)?.text !== file.text);
  // The watcher may not have told yet of a file that was changed or deleted.
  await campaigns.settled(...uris);
  if (isStale()) return 'stale';
  const checked = await Promise.all(
    changes.map(async (change) => ({
      ...change,
      document: await vscode.workspace.openTextDocument(uriOf(change.file.path)),
    })),
  );
  if (!(await reopenMisread(checked.map(({ document }) => document)))) return 'declined';
  await Promise.all(checked.map(assertSavable));
  await campaigns.settled(...uris);
  if (isStale()) return 'stale';
  const astray = checked.find(({ document, file }) => !holdsText(document, file));
  if (astray)
    throw new Refusal(
      t('The editor and the disk disagree on {file}. Reopen it, then try again.', nameOf(astray.document)),
    );
  return checked;
}

export function toWorkspaceEdit(checked: readonly CheckedEdit[]): vscode.WorkspaceEdit {
  const edit = new vscode.WorkspaceEdit();
  for (const { file, edits, document } of checked) {
    for (const { range, text } of edits) edit.replace(document.uri, toRange(file, range), text);
  }
  return edit;
}

export async function applyChecked(checked: readonly CheckedEdit[]): Promise<void> {
  if (checked.length > 0 && !(await vscode.workspace.applyEdit(toWorkspaceEdit(checked))))
    throw new Refusal(t('The editor refused the edit. Is a sheet read-only?'));
}
