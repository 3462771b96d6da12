import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import * as vscode from 'vscode';
import { campaign, eventually, test } from '../support/api';

const SAMPLES = 'test/fixtures/samples/saint-seiya';
const AETHYS = 'aethys.character.yaml';

/** Asks a provider, one character into the first `text` of the file. */
async function ask<Answer>(provider: string, uri: vscode.Uri, text?: string, ...rest: unknown[]) {
  const document = await vscode.workspace.openTextDocument(uri);
  const position = text === undefined ? [] : [document.positionAt(document.getText().indexOf(text) + 1)];
  return vscode.commands.executeCommand<Answer>(`vscode.execute${provider}Provider`, uri, ...position, ...rest);
}

async function opened(files = {}) {
  const at = campaign(files, SAMPLES);
  await eventually(async () => assert.equal((await ask<unknown[]>('Definition', at(AETHYS), 'Armure')).length, 1));
  return at;
}

async function fixesFor(uri: vscode.Uri) {
  await eventually(() => assert.notEqual(vscode.languages.getDiagnostics(uri).length, 0));
  return ask<vscode.CodeAction[]>(
    'CodeAction',
    uri,
    undefined,
    vscode.languages.getDiagnostics(uri)[0].range,
    'quickfix',
  );
}

test('Lenses roll from a sheet and from a note, and the setting thins them out', async () => {
  const at = await opened({ 'notes.md': '`roll: 1d4 vs 4`' });
  const commands = async (name: string) =>
    (await ask<vscode.CodeLens[]>('CodeLens', at(name))).map(({ command }) => command!);
  const named = (await commands(AETHYS)).find(({ title }) => title === 'Roll vs 15 · 30%');
  assert.deepEqual(named?.arguments, [
    {
      uri: at(AETHYS).toString(),
      character: 'Aethys',
      expression: 'Intelligence + Mythologie vs 15',
      label: "Se souvenir d'une légende",
    },
  ]);
  assert.equal((await commands('notes.md'))[0].title, 'Roll 1d4 vs 4 · 25%');
  const settings = vscode.workspace.getConfiguration('paravent');
  await settings.update('lenses', 'rolls', vscode.ConfigurationTarget.Global);
  try {
    await eventually(async () => assert.equal((await commands(AETHYS)).length, 2));
  } finally {
    await settings.update('lenses', undefined, vscode.ConfigurationTarget.Global);
  }
});

test('Hovers and inlay hints explain the Cosmos cap', async () => {
  const uri = (await opened())(AETHYS);
  const [hover] = await ask<vscode.Hover[]>('Hover', uri, 'rank:');
  assert.match((hover.contents[0] as vscode.MarkdownString).value, /\(Psychisme 7 \+ rank 3\) × 5/);
  const [hint] = await ask<vscode.InlayHint[]>('InlayHint', uri, undefined, new vscode.Range(0, 0, 5, 0));
  assert.deepEqual([hint.label, hint.position], ['Cosmos per turn: 50', new vscode.Position(3, 7)]);
});

test('Completion works in unsaved text that does not parse, whatever the case of the file’s name', async () => {
  const uri = (await opened({ 'B.Character.YML': 'system: saint-seiya\r\n' }))('B.Character.YML');
  const editor = await vscode.window.showTextDocument(uri);
  await editor.edit((edit) => edit.insert(new vscode.Position(1, 0), 'name: "B\ntechniques: [Pl'));
  const { items } = await ask<vscode.CompletionList>('CompletionItem', uri, 'Pl');
  assert.deepEqual(
    items.map(({ insertText }) => insertText),
    ["Mur d'Obsidienne", 'Pluie de Plumes'],
  );
});

test('References, the outline and workspace symbols cover closed files', async () => {
  const at = await opened({ 'x.armor.yaml': 'system: saga\nname: Égide unique\n' });
  const places = await ask<vscode.Location[]>('Reference', at(AETHYS), 'Aethys');
  assert.deepEqual(
    places.map(({ uri }) => uri.path),
    [at(AETHYS).path, at('duel.encounter.yaml').path],
  );
  assert.equal((await ask<vscode.DocumentSymbol[]>('DocumentSymbol', at(AETHYS)))[0].name, 'Aethys');
  const symbols = await vscode.commands.executeCommand<vscode.SymbolInformation[]>(
    'vscode.executeWorkspaceSymbolProvider',
    'egide uniq',
  );
  assert.deepEqual(
    symbols.map(({ name }) => name),
    ['Égide unique'],
  );
});

test('A rename reaches closed files, and a name that is taken is refused', async () => {
  const at = await opened();
  const rename = async (name: string) => {
    await vscode.workspace.openTextDocument(at(AETHYS));
    return vscode.commands.executeCommand<vscode.WorkspaceEdit>(
      'vscode.executeDocumentRenameProvider',
      at(AETHYS),
      new vscode.Position(2, 8),
      name,
    );
  };
  await assert.rejects(rename('morvax'), /already called/);
  await vscode.workspace.applyEdit(await rename('Éole'));
  assert.match(
    (await vscode.workspace.openTextDocument(at('duel.encounter.yaml'))).getText(),
    /character: Éole, armored/,
  );
});

test('Quick fixes mend a name, create a missing armor and rename a stray file', async () => {
  const variant = (name: string, armor: string) =>
    `system: saint-seiya\nname: ${name}\nextends: Morvax\narmor: ${armor}\n`;
  const at = await opened({
    'b.character.yaml': variant('B', 'Armure de la Colomb'),
    'c.character.yaml': variant('C', 'Dragon'),
    'd.yaml': variant('D', ''),
  });
  for (const name of ['b.character.yaml', 'c.character.yaml', 'd.yaml']) {
    const [{ edit, command }] = await fixesFor(at(name));
    if (edit) await vscode.workspace.applyEdit(edit);
    if (command) await vscode.commands.executeCommand(command.command, ...(command.arguments ?? []));
    await eventually(() => assert.deepEqual(vscode.languages.getDiagnostics(at(name)), []));
  }
  assert.equal(readFileSync(at('d.character.yaml').fsPath, 'utf8'), variant('D', ''));
});

test('A Windows-1252 file that the editor misread gets no edit until it is reopened', async () => {
  const uri = (await opened({ 'x.armor.yaml': Buffer.from('system: saga\nname: Écu\nprotektion: 1\n', 'latin1') }))(
    'x.armor.yaml',
  );
  assert.deepEqual(
    (await fixesFor(uri)).map(({ command, edit }) => [command?.command, edit]),
    [['paravent.reopenInOwnEncoding', undefined]],
  );
  await vscode.workspace.openTextDocument(uri, { encoding: 'windows1252' });
  const [{ command }] = await fixesFor(uri);
  await vscode.commands.executeCommand(command!.command, ...command!.arguments!);
  await (await vscode.workspace.openTextDocument(uri)).save();
  assert.equal(readFileSync(uri.fsPath, 'latin1'), 'system: saga\nname: Écu\nprotection: 1\n');
});
