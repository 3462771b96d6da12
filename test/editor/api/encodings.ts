import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import * as vscode from 'vscode';
import { campaign, eventually, test } from '../support/api';

const run = vscode.commands.executeCommand;
const { openTextDocument } = vscode.workspace;

const HERO = 'system: forum-d100\nname: Morvax\nlife: 20\n';
const DUEL =
  'system: forum-d100\nname: Duel\nsides: { Héros: [Morvax], Ennemis: [{ character: Morvax, name: Écho }] }\n';
const ARMOR = 'system: saga\nname: Écu\nprotektion: 1\n';

async function withSetting(name: string, value: unknown, body: () => Promise<void>) {
  const set = (given: unknown) =>
    vscode.workspace.getConfiguration().update(name, given, vscode.ConfigurationTarget.Global);
  await set(value);
  try {
    await body();
  } finally {
    await set(undefined);
  }
}

async function known(uri: vscode.Uri, references: number) {
  await openTextDocument(uri);
  const find = () => run<unknown[]>('vscode.executeReferenceProvider', uri, new vscode.Position(1, 8));
  await eventually(async () => assert.equal((await find()).length, references));
}

async function rename(uri: vscode.Uri, name: string) {
  const edit = await run<vscode.WorkspaceEdit>(
    'vscode.executeDocumentRenameProvider',
    uri,
    new vscode.Position(1, 8),
    name,
  );
  await vscode.workspace.applyEdit(edit);
  for (const [changed] of edit.entries()) await (await openTextDocument(changed)).save();
}

async function fixesFor(uri: vscode.Uri, kind = 'quickfix') {
  await openTextDocument(uri);
  await eventually(() => assert.notEqual(vscode.languages.getDiagnostics(uri).length, 0));
  return run<vscode.CodeAction[]>('vscode.executeCodeActionProvider', uri, new vscode.Range(0, 0, 9, 0), kind);
}

const apply = ({ command }: vscode.CodeAction) => run(command!.command, ...command!.arguments!);

test('With Windows-1252 as the editor’s encoding, a rename is exact in every file that it reads right', async () => {
  const forms = {
    bom: (text: string) => Buffer.from(`\ufeff${text}`),
    crlf: (text: string) => Buffer.from(text.replaceAll('\n', '\r\n'), 'latin1'),
    le: (text: string) => Buffer.from(`\ufeff${text}`, 'utf16le'),
    be: (text: string) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
  };
  const files = (name: string) =>
    Object.entries(forms).map(
      ([key, form]) => [`${key}.encounter.yaml`, form(DUEL.replace('Duel', key).replaceAll('Morvax', name))] as const,
    );
  await withSetting('files.encoding', 'windows1252', async () => {
    const mixed = DUEL.replace('\n', '\r\n');
    const at = campaign({
      'm.character.yaml': HERO,
      'mixed.encounter.yaml': forms.bom(mixed),
      ...Object.fromEntries(files('Morvax')),
    });
    await known(at('m.character.yaml'), 11);
    await assert.rejects(rename(at('m.character.yaml'), 'Ōkami'), /cannot hold this text/);
    await rename(at('m.character.yaml'), 'Thärn');
    for (const [path, bytes] of files('Thärn')) assert.deepEqual(readFileSync(at(path).fsPath), bytes);
    assert.deepEqual(readFileSync(at('mixed.encounter.yaml').fsPath), forms.bom(DUEL.replaceAll('Morvax', 'Thärn')));
    assert.equal(readFileSync(at('m.character.yaml').fsPath, 'latin1'), HERO.replace('Morvax', 'Thärn'));
  });
});

test('A UTF-8 file that the editor reads as Windows-1252 gets no edit, saved or not', async () => {
  await withSetting('files.encoding', 'windows1252', async () => {
    const at = campaign({ 'x.armor.yaml': ARMOR, 'm.character.yaml': HERO, 'd.encounter.yaml': DUEL });
    const uri = at('x.armor.yaml');
    const assertNoEdit = async () => {
      assert.deepEqual(
        (await fixesFor(uri)).map(({ command }) => command?.command),
        ['paravent.reopenInOwnEncoding'],
      );
      assert.deepEqual(await fixesFor(uri, 'source.fixAll'), []);
      const { items } = await run<vscode.CompletionList>(
        'vscode.executeCompletionItemProvider',
        uri,
        new vscode.Position(0, 9),
      );
      assert.deepEqual(
        items.filter(({ kind }) => kind !== vscode.CompletionItemKind.Text),
        [],
      );
      await assert.rejects(rename(uri, 'Pavois'), /Reopen the file/);
    };
    await assertNoEdit();
    await (await vscode.window.showTextDocument(uri)).edit((edit) => edit.insert(new vscode.Position(3, 0), '# x\n'));
    await assertNoEdit();

    const duel = await vscode.window.showTextDocument(at('d.encounter.yaml'));
    await duel.edit((edit) => edit.insert(new vscode.Position(3, 0), '# x\n'));
    await known(at('m.character.yaml'), 3);
    await assert.rejects(rename(at('m.character.yaml'), 'Tharn'), /Nothing was renamed/);
    assert.equal(readFileSync(at('m.character.yaml').fsPath, 'utf8'), HERO);
  });
});

test('A rename plans again for a file that changed unseen, and edits unsaved text where it is now', async () => {
  // The setting restarts the editor's watcher, which would miss a campaign written meanwhile.
  const at = campaign({
    'm.character.yaml': HERO,
    'unwatched/d.encounter.yaml': DUEL,
    'n.md': '`roll: Morvax: 1d6`',
  });
  await known(at('m.character.yaml'), 4);
  await withSetting('files.watcherExclude', { '**/unwatched/**': true }, async () => {
    const note = await vscode.window.showTextDocument(at('n.md'));
    await note.edit((edit) => edit.insert(new vscode.Position(0, 0), 'Été : '));
    writeFileSync(at('unwatched/d.encounter.yaml').fsPath, `# Ajouté\n${DUEL}`);
    await rename(at('m.character.yaml'), 'Tharn');
    assert.equal(
      readFileSync(at('unwatched/d.encounter.yaml').fsPath, 'utf8'),
      `# Ajouté\n${DUEL.replaceAll('Morvax', 'Tharn')}`,
    );
    assert.equal(note.document.getText(), 'Été : `roll: Tharn: 1d6`');
  });
});

test('A fix that was offered for an older text changes nothing', async () => {
  const uri = campaign({ 'x.armor.yaml': ARMOR })('x.armor.yaml');
  const [old] = await fixesFor(uri);
  const editor = await vscode.window.showTextDocument(uri);
  await editor.edit((edit) => edit.insert(new vscode.Position(0, 0), '# Brouillon\n'));
  await apply(old);
  assert.equal(editor.document.getText(), `# Brouillon\n${ARMOR}`);
  await apply((await fixesFor(uri))[0]);
  assert.equal(editor.document.getText(), `# Brouillon\n${ARMOR.replace('protektion', 'protection')}`);
});

test('Fix All runs at a save', async () => {
  await withSetting('editor.codeActionsOnSave', { 'source.fixAll.paravent': 'explicit' }, async () => {
    const uri = campaign({ 'x.armor.yaml': 'system: saga\nname: Écu\n' })('x.armor.yaml');
    const editor = await vscode.window.showTextDocument(uri);
    await editor.edit((edit) => edit.insert(new vscode.Position(2, 0), 'protection:1\n'));
    await fixesFor(uri);
    await run('workbench.action.files.save');
    assert.equal(readFileSync(uri.fsPath, 'utf8'), 'system: saga\nname: Écu\nprotection: 1\n');
  });
});
