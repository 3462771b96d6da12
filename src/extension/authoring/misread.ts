import * as vscode from 'vscode';
import { t } from '../../text/translate';
import type { Campaigns } from '../campaigns/campaigns';
import { reopenMisread } from '../campaigns/encoding';

const REOPEN = 'paravent.reopenInOwnEncoding';

/** Stands in for every other fix of a document that the editor misread. */
export function reopenAction(uri: vscode.Uri): vscode.CodeAction {
  const action = new vscode.CodeAction(t('Reopen the file in its own encoding first'), vscode.CodeActionKind.QuickFix);
  action.command = { title: action.title, command: REOPEN, arguments: [uri] };
  return action;
}

/** Warns once, when such a document comes on screen, which is before anyone types in it. */
export function watchForMisreading(campaigns: Campaigns): vscode.Disposable[] {
  const seen = new WeakSet<vscode.TextDocument>();
  const look = async (editors: readonly vscode.TextEditor[]): Promise<void> => {
    await campaigns.settled();
    for (const { document } of editors) {
      const file = campaigns.fileAt(document.uri);
      const isOurs = file && file.kind !== 'yaml' && (file.kind !== 'notes' || file.rolls.length > 0);
      if (isOurs && !seen.has(document)) void reopenMisread([document], false);
      seen.add(document);
    }
  };
  void look(vscode.window.visibleTextEditors);
  return [
    vscode.window.onDidChangeVisibleTextEditors(look),
    vscode.commands.registerCommand(REOPEN, async (uri: vscode.Uri) =>
      reopenMisread([await vscode.workspace.openTextDocument(uri)]),
    ),
  ];
}
