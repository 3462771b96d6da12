import * as vscode from 'vscode';
import type { Fix } from '../../campaign/findings';
import type { SourceFile } from '../../campaign/source-file';
import type { CampaignFile } from '../../language/campaign-file';
import { isMisread } from '../campaigns/encoding';
import { uriOf } from '../campaigns/paths';
import { toOffset } from './convert';
import { SHEETS_AND_NOTES, type ProviderContext } from './context';
import { toDiagnostic } from './diagnostics';
import { toWorkspaceEdit } from './edits';
import { reopenAction } from './misread';

const CREATORS = {
  character: 'paravent.newCharacter',
  armor: 'paravent.newArmor',
  technique: 'paravent.newTechnique',
  encounter: 'paravent.newEncounter',
};

const { QuickFix, SourceFixAll } = vscode.CodeActionKind;

function toAction(
  file: SourceFile,
  { title, edits, create, rename }: Fix,
  kind: vscode.CodeActionKind,
): vscode.CodeAction {
  const uri = uriOf(file.path);
  const action = new vscode.CodeAction(title, kind);
  action.edit = toWorkspaceEdit([{ file, edits }]);
  if (rename !== undefined) action.edit.renameFile(uri, vscode.Uri.joinPath(uri, '..', rename));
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
  const actions = fixes.map(({ fix, finding, preferred }) =>
    Object.assign(toAction(file, fix, QuickFix), {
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
      const actions = await context.about(document, (campaignFile) => {
        if (!wantsAll) return actionsAt(context, campaignFile, range);
        const all = context.service.fixAll(campaignFile);
        return all ? [toAction(campaignFile.file, all, SourceFixAll.append('paravent'))] : [];
      });
      if (!actions?.length || !(await isMisread(document))) return actions;
      return wantsAll ? [] : [reopenAction(document.uri)];
    },
  };
  // Any YAML or text file may be a sheet under a wrong name, whose fix is to rename it.
  return vscode.languages.registerCodeActionsProvider([...SHEETS_AND_NOTES, 'yaml', 'plaintext'], provider, {
    providedCodeActionKinds: [QuickFix, SourceFixAll],
  });
}
