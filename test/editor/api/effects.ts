import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { TEMPLE } from '../../language/temple';
import { campaign, eventually, test } from '../support/api';

const TECHNIQUES = 'temple.technique.yaml';

test('A misspelled condition is underlined, completed, and then renamed in every file', async () => {
  const at = campaign({ ...TEMPLE, [TECHNIQUES]: TEMPLE[TECHNIQUES].replace('- Gelé', '- Gellé') });
  const uri = at(TECHNIQUES);
  const document = await vscode.workspace.openTextDocument(uri);
  await eventually(() => assert.equal(vscode.languages.getDiagnostics(uri).length, 1));
  const [{ range, severity, message }] = vscode.languages.getDiagnostics(uri);
  assert.deepEqual([document.getText(range), severity], ['Gellé', vscode.DiagnosticSeverity.Warning]);
  assert.match(message, /Did you mean “Gelé”/);

  const place = range.start.translate(0, 2);
  const { items } = await vscode.commands.executeCommand<vscode.CompletionList>(
    'vscode.executeCompletionItemProvider',
    uri,
    place,
  );
  assert.ok(items.some(({ insertText }) => insertText === 'Gelé'));
  const editor = await vscode.window.showTextDocument(document);
  await editor.edit((edit) => edit.replace(range, 'Gelé'));
  await eventually(() => assert.deepEqual(vscode.languages.getDiagnostics(uri), []));

  await vscode.workspace.applyEdit(
    await vscode.commands.executeCommand<vscode.WorkspaceEdit>(
      'vscode.executeDocumentRenameProvider',
      uri,
      place,
      'Transi',
    ),
  );
  for (const [name, text] of Object.entries(TEMPLE))
    assert.equal((await vscode.workspace.openTextDocument(at(name))).getText(), text.replaceAll('Gelé', 'Transi'));
});
