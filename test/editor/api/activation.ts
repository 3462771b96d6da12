import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { extension, test } from '../support/api';

test('The editor finds a text for every title of the manifest', async () => {
  assert.doesNotMatch(JSON.stringify(extension.packageJSON.contributes), /"%[\w.]+%"/);
});

test('Every command of the manifest is registered', async () => {
  const registered = await vscode.commands.getCommands();
  const declared: string[] = extension.packageJSON.contributes.commands.map(({ command }: vscode.Command) => command);
  assert.deepEqual(
    declared.filter((command) => !registered.includes(command)),
    [],
  );
});
