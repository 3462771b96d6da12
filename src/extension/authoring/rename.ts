import * as vscode from 'vscode';
import type { FileEdit } from '../../campaign/source-file';
import { Refusal } from '../../engine/refusal';
import type { CampaignFile } from '../../language/campaign-file';
import { t } from '../../text/translate';
import { isMisread, reopenMisread } from '../campaigns/encoding';
import { uriOf } from '../campaigns/paths';
import { toOffset, toRange } from './convert';
import { SHEETS_AND_NOTES, type ProviderContext } from './context';
import { checkEdits, planFor, toWorkspaceEdit } from './edits';

/** In a misread document, the cursor is not where the library's text would have it. */
async function atCursor<Answer>(
  context: ProviderContext,
  document: vscode.TextDocument,
  position: vscode.Position,
  answer: (campaignFile: CampaignFile, offset: number) => Answer,
): Promise<Answer | undefined> {
  const isOurs = await context.about(document, ({ file }) => file.kind !== 'notes' || file.rolls.length > 0);
  if (isOurs && (await isMisread(document))) {
    void reopenMisread([document], false);
    throw new Refusal(t('Reopen the file in its own encoding first'));
  }
  return planFor(context, document, (campaignFile) => answer(campaignFile, toOffset(campaignFile.file, position)));
}

/** Other names in such a file may have been lost too, and saving it would make that final. */
function assertReadable(changes: readonly FileEdit[]): void {
  const { file } = changes.find((change) => change.file.text.includes('\uFFFD')) ?? {};
  if (!file) return;
  const name = vscode.workspace.asRelativePath(uriOf(file.path));
  throw new Refusal(t('{file} holds characters that could not be read. Mend them first.', { file: name }));
}

async function agreesTo(warnings: readonly string[], name: string): Promise<boolean> {
  const goOn = t('Rename anyway');
  const options = { modal: true, detail: warnings.join('\n\n') };
  return (await vscode.window.showWarningMessage(t('Rename to “{name}”?', { name }), options, goOn)) === goOn;
}

async function renameEdit(
  context: ProviderContext,
  document: vscode.TextDocument,
  position: vscode.Position,
  name: string,
): Promise<vscode.WorkspaceEdit | undefined> {
  const { version } = document;
  const agreed = new Set<string>();
  for (;;) {
    const plan = await atCursor(context, document, position, (campaignFile, offset) => {
      if (document.version !== version) throw new Refusal(t('The file changed meanwhile, so nothing was renamed.'));
      return context.service.rename(campaignFile, offset, name);
    });
    if (!plan) return undefined;
    assertReadable(plan.changes);
    if (plan.warnings.some((warning) => !agreed.has(warning))) {
      if (!(await agreesTo(plan.warnings, name))) return new vscode.WorkspaceEdit();
      for (const warning of plan.warnings) agreed.add(warning);
      // The campaign may have changed while the question was on screen.
      continue;
    }
    const checked = await checkEdits(context.campaigns, plan.changes);
    if (checked === 'declined')
      throw new Refusal(t('Nothing was renamed, since a file is still open in the wrong encoding.'));
    if (checked !== 'stale') return toWorkspaceEdit(checked);
  }
}

/** The editor shows the message of a `Refusal`. */
export function offerRename(context: ProviderContext): vscode.Disposable {
  return vscode.languages.registerRenameProvider(SHEETS_AND_NOTES, {
    prepareRename: (document, position) =>
      atCursor(context, document, position, (campaignFile, offset) => {
        const found = context.service.prepareRename(campaignFile, offset);
        return found && { range: toRange(campaignFile.file, found.range), placeholder: found.name };
      }),
    provideRenameEdits: (document, position, name) => renameEdit(context, document, position, name),
  });
}
