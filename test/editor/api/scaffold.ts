import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import * as vscode from 'vscode';
import { campaign, eventually, test } from '../support/api';

test('A new sheet goes beside those of its kind, and never replaces a file of the same name', async () => {
  const taken = 'system: saga\nname: Une autre\nprotection: 1\n';
  const at = campaign({ 'équipement/a-b.armor.yaml': taken, 'note.md': '`roll: 1d1!`' });
  const findings = (path: string) => vscode.languages.getDiagnostics(at(path));
  await eventually(() => assert.equal(findings('note.md').length, 1));

  const request = { name: 'a: b', system: 'saga', near: at('note.md').toString() };
  await vscode.commands.executeCommand('paravent.newArmor', request);

  const { document } = vscode.window.activeTextEditor!;
  assert.equal(document.uri.toString(), at('équipement/a-b-2.armor.yaml').toString());
  assert.match(readFileSync(document.uri.fsPath, 'utf8'), /^system: saga\nname: "a: b"$/m);
  assert.deepEqual(findings('équipement/a-b-2.armor.yaml'), []);
  assert.equal(readFileSync(at('équipement/a-b.armor.yaml').fsPath, 'utf8'), taken);
});
