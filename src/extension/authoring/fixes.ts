import * as vscode from 'vscode';
import type { Fix } from '../../campaign/findings';
import type { FileEdit, SourceFile } from '../../campaign/source-file';
import { Refusal } from '../../engine/refusal';
import type { CampaignFile } from '../../language/campaign-file';
import { t } from '../../text/translate';
import type { Campaigns } from '../campaigns/campaigns';
import { isMisread } from '../campaigns/encoding';
import { uriOf } from '../campaigns/paths';
import { showingRefusal } from '../table/prompts';
import { toOffset } from './convert';
import { SHEETS_AND_NOTES, type ProviderContext } from './context';
import { toDiagnostic } from './diagnostics';
import { applyChecked, checkEdits, planFor } from './edits';
import { reopenAction } from './misread';

const CREATORS = {
  character: 'paravent.newCharacter',
  armor: 'paravent.newArmor',
  technique: 'paravent.newTechnique',
  encounter: 'paravent.newEncounter',
};

const APPLY_FIX = 'paravent.applyFix';

const { QuickFix, SourceFixAll } = vscode.CodeActionKind;

/** A fix is a command and not a ready edit, because the file can change while the menu of fixes is open. */
async function applyFix(campaigns: Campaigns, changes: readonly FileEdit[]): Promise<void> {
  const checked = await checkEdits(campaigns, changes);
  if (checked === 'stale') throw new Refusal(t('The file has changed since this fix was offered. Ask for it again.'));
  if (checked !== 'declined') await applyChecked(checked);
}

function toAction(
  file: SourceFile,
  { title, edits, create, rename }: Fix,
  kind: vscode.CodeActionKind,
  changes: readonly FileEdit[] = [{ file, edits }],
): vscode.CodeAction {
  const uri = uriOf(file.path);
  const action = new vscode.CodeAction(title, kind);
  if (edits.length > 0) action.command = { title, command: APPLY_FIX, arguments: [changes] };
  if (rename !== undefined) {
    action.edit = new vscode.WorkspaceEdit();
    action.edit.renameFile(uri, vscode.Uri.joinPath(uri, '..', rename));
  }
  if (create) {
    const { name, system } = create;
    action.command = { title, command: CREATORS[create.kind], arguments: [{ name, system, near: uri.toString() }] };
  }
  return action;
}

function actionsAt(
  { service }: ProviderContext,
  campaignFile: CampaignFile,
  { start, end }: vscode.Range,
): vscode.CodeAction[] {
  const { file } = campaignFile;
  const fixes = service.quickFixes(campaignFile, { start: toOffset(file, start), end: toOffset(file, end) });
  const actions = fixes.map(({ fix, finding, changes, preferred }) =>
    Object.assign(toAction(file, fix, QuickFix, changes), {
      diagnostics: [toDiagnostic(file, finding)],
      isPreferred: preferred,
    }),
  );
  const all = service.fixAll(campaignFile);
  const doesMore = all && fixes.some(({ fix }) => fix.safe && fix.edits.length < all.edits.length);
  return doesMore ? [...actions, toAction(file, all, QuickFix)] : actions;
}

export function offerFixes(context: ProviderContext): vscode.Disposable {
  const provider: vscode.CodeActionProvider = {
    async provideCodeActions(document, range, { only }) {
      const wantsAll = only?.intersects(SourceFixAll) ?? false;
      const offer = (campaignFile: CampaignFile): vscode.CodeAction[] => {
        if (!wantsAll) return actionsAt(context, campaignFile, range);
        const all = context.service.fixAll(campaignFile);
        return all ? [toAction(campaignFile.file, all, SourceFixAll.append('paravent'))] : [];
      };
      const actions = await planFor(context, document, offer);
      if (actions || wantsAll) return actions;
      const isWithheld = (await context.about(document, offer))?.length && (await isMisread(document));
      return isWithheld ? [reopenAction(document.uri)] : [];
    },
  };
  return vscode.Disposable.from(
    // Any YAML or text file may be a sheet under a wrong name, whose fix is to rename it.
    vscode.languages.registerCodeActionsProvider([...SHEETS_AND_NOTES, 'yaml', 'plaintext'], provider, {
      providedCodeActionKinds: [QuickFix, SourceFixAll],
    }),
    vscode.commands.registerCommand(APPLY_FIX, (changes: readonly FileEdit[]) =>
      showingRefusal(() => applyFix(context.campaigns, changes)),
    ),
  );
}
