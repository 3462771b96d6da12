import * as vscode from 'vscode';
import type { SourceFile } from '../../campaign/source-file';
import type { QuickFix } from '../../language/fixes';
import { isMisread } from '../campaigns/encoding';
import { uriOf } from '../campaigns/paths';
import { toOffset } from './convert';
import { SHEETS_AND_NOTES, type Desk } from './desk';
import { toDiagnostic } from './diagnostics';
import { toWorkspaceEdit } from './edits';
import { reopenAction } from './misread';

const CREATORS = {
  character: 'paravent.newCharacter',
  armor: 'paravent.newArmor',
  technique: 'paravent.newTechnique',
  encounter: 'paravent.newEncounter',
};

function toAction(extension: vscode.Uri, file: SourceFile, { finding, fix, preferred }: QuickFix): vscode.CodeAction {
  const { title, edits, create, rename } = fix;
  const uri = uriOf(file.path);
  const action = new vscode.CodeAction(title, vscode.CodeActionKind.QuickFix);
  action.diagnostics = [toDiagnostic(extension, file, finding)];
  action.isPreferred = preferred;
  action.edit = toWorkspaceEdit([{ file, edits }]);
  if (rename !== undefined) action.edit.renameFile(uri, vscode.Uri.joinPath(uri, '..', rename));
  if (create) {
    const { kind, name, system } = create;
    action.command = { title, command: CREATORS[kind], arguments: [{ name, system, near: uri.toString() }] };
  }
  return action;
}

export function offerFixes(desk: Desk, extension: vscode.Uri): vscode.Disposable {
  const provider: vscode.CodeActionProvider = {
    async provideCodeActions(document, { start, end }) {
      const actions = await desk.about(document, (page) => {
        const range = { start: toOffset(page.file, start), end: toOffset(page.file, end) };
        return desk.service.quickFixes(page, range).map((fix) => toAction(extension, page.file, fix));
      });
      return actions?.length && (await isMisread(document)) ? [reopenAction(document.uri)] : actions;
    },
  };
  // Any YAML file may be a sheet under a wrong name, whose fix is to rename it.
  return vscode.languages.registerCodeActionsProvider([...SHEETS_AND_NOTES, { language: 'yaml' }], provider, {
    providedCodeActionKinds: [vscode.CodeActionKind.QuickFix],
  });
}
