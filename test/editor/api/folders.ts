import assert from 'node:assert/strict';
import { cpSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import * as vscode from 'vscode';
import { gitIn } from '../../support/git';
import { campaign, eventually, test } from '../support/api';
import { ARMOR, KNIGHT, ours, shows } from '../support/findings';

const OTHER = ARMOR.replace('Phénix', 'Cygne');

for (const file of ['a.armor.yaml', 'bronze/du nord/a.armor.yaml']) {
  test(`Findings follow a folder that is swapped or restored, and later edits of armures/${file}`, async () => {
    const at = campaign({
      'ikki.character.yaml': KNIGHT,
      '.gitignore': 'old/\nbackup/\n',
      [`armures/${file}`]: OTHER,
      [`backup/${file}`]: ARMOR,
    });
    const knight = at('ikki.character.yaml');
    const path = (relative: string) => at(relative).fsPath;
    const replacements = [
      () => [renameSync(path('armures'), path('old')), renameSync(path('backup'), path('armures'))],
      () => {
        writeFileSync(path(`old/${file}`), ARMOR);
        rmSync(path('armures'), { recursive: true });
        cpSync(path('old'), path('armures'), { recursive: true });
      },
      () => [rmSync(path('armures'), { recursive: true }), renameSync(path('old'), path('armures'))],
    ];
    await shows(knight, 'unknown-reference');
    for (const replace of replacements) {
      replace();
      await shows(knight);
      writeFileSync(path(`armures/${file}`), OTHER);
      await shows(knight, 'unknown-reference');
    }
  });
}

test('A roll follows a folder that is swapped for another', async () => {
  const knight = (vigueur: number) => KNIGHT.replace('armor: Phénix\n', '').replace('2', String(vigueur));
  const at = campaign({
    '.gitignore': 'old/\nbackup/\n',
    'note.md': '`roll: Ikki: Vigueur vs 100`',
    'héros/ikki.character.yaml': knight(1),
    'backup/ikki.character.yaml': knight(9).replace('Vigueur: 9', 'Vigueur: 99'),
  });
  await vscode.window.showTextDocument(at('note.md'));
  const lens = async () => {
    const lenses = await vscode.commands.executeCommand<vscode.CodeLens[]>(
      'vscode.executeCodeLensProvider',
      at('note.md'),
      9,
    );
    return lenses.map(({ command }) => command?.title).join();
  };
  await eventually(async () => assert.match(await lens(), /<1%/));
  renameSync(at('héros').fsPath, at('old').fsPath);
  renameSync(at('backup').fsPath, at('héros').fsPath);
  await eventually(async () => assert.match(await lens(), /(100|>99)%/));
});

test('Findings follow folders that git removes and brings back, its index and its info/exclude', async () => {
  const at = campaign({ 'ikki.character.yaml': KNIGHT, 'armures/nord/a.armor.yaml': ARMOR, '.gitignore': 'pnj/' });
  const [knight, extra, git] = [at('ikki.character.yaml'), at('pnj/vide.armor.yaml'), gitIn(at().fsPath)];
  git('init', '-b', 'whole');
  git('add', '-A');
  git('commit', '-m', 'A session');
  git('switch', '-c', 'bare');
  git('rm', '-r', 'armures');
  git('commit', '-m', 'Another');
  await shows(knight, 'unknown-reference');
  git('checkout', 'whole');
  await shows(knight);
  writeFileSync(at('armures/nord/a.armor.yaml').fsPath, OTHER);
  await shows(knight, 'unknown-reference');

  mkdirSync(at('pnj').fsPath);
  writeFileSync(extra.fsPath, '');
  git('add', '--force', 'pnj');
  await shows(extra, 'empty-file');
  assert.equal(ours(extra)[0].severity, vscode.DiagnosticSeverity.Warning);
  git('rm', '--cached', '-r', 'pnj', 'ikki.character.yaml');
  await shows(extra);
  writeFileSync(at('.git/info/exclude').fsPath, 'ikki.*\n');
  await shows(knight);
});

test('The quick fix renames a copy and a text file, and replaces no file', async () => {
  const at = campaign({
    'paravent.yaml': 'system: saga',
    'a.armor.yaml': 'name: A',
    'a.armor copy.yaml': 'name: B',
    'c.armor.yaml.txt': 'name: C',
    'a.armor.yaml.txt': 'name: D',
  });
  const fix = async (name: string) => {
    await shows(at(name), 'wrong-suffix');
    await vscode.window.showTextDocument(at(name));
    const [action] = await vscode.commands.executeCommand<vscode.CodeAction[]>(
      'vscode.executeCodeActionProvider',
      at(name),
      ours(at(name))[0].range,
      'quickfix',
    );
    return vscode.workspace.applyEdit(action.edit!);
  };
  assert.deepEqual([await fix('a.armor copy.yaml'), await fix('c.armor.yaml.txt')], [true, true]);
  assert.equal(await fix('a.armor.yaml.txt'), false);
  const texts = ['a', 'a copy', 'c'].map((stem) => readFileSync(at(`${stem}.armor.yaml`).fsPath, 'utf8'));
  assert.deepEqual(texts, ['name: A', 'name: B', 'name: C']);
  await shows(at('a.armor copy.yaml'));
});
