import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdtempSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import * as vscode from 'vscode';
import { gitIn } from '../../support/git';
import { campaign, eventually, extension, test } from '../support/api';
import { ARMOR, codeOf, KNIGHT, ours, shows } from '../support/findings';

async function retype(uri: vscode.Uri, before: string, after: string) {
  const editor = await vscode.window.showTextDocument(uri);
  const { document } = editor;
  const start = document.getText().indexOf(before);
  await editor.edit((edit) =>
    edit.replace(new vscode.Range(document.positionAt(start), document.positionAt(start + before.length)), after),
  );
  return document;
}

test('The findings of a closed file follow another file as it is created, changed, renamed and deleted', async () => {
  const at = campaign({ 'ikki.character.yaml': KNIGHT });
  const [knight, armor] = [at('ikki.character.yaml'), at('phénix.ARMOR.yml').fsPath];
  await shows(knight, 'unknown-reference');
  assert.deepEqual(ours(knight)[0].range, new vscode.Range(7, 7, 7, 13));
  writeFileSync(armor, ARMOR);
  await shows(knight);
  writeFileSync(armor, ARMOR.replace('Phénix', 'Cygne'));
  await shows(knight, 'unknown-reference');
  writeFileSync(armor, ARMOR);
  await shows(knight);
  renameSync(armor, `${armor}.old`);
  await shows(knight, 'unknown-reference');
  rmSync(knight.fsPath);
  await shows(knight);
});

test('Findings follow a folder that is renamed, ignored or deleted', async () => {
  const at = campaign({ 'héros/ikki.character.yaml': KNIGHT });
  const [before, after] = [at('héros/ikki.character.yaml'), at('pnj/ikki.character.yaml')];
  await shows(before, 'unknown-reference');
  renameSync(at('héros').fsPath, at('pnj').fsPath);
  await shows(after, 'unknown-reference');
  await shows(before);
  writeFileSync(at('.gitignore').fsPath, 'pnj/\n');
  await shows(after);
  rmSync(at('.gitignore').fsPath);
  await shows(after, 'unknown-reference');
  rmSync(at('pnj').fsPath, { recursive: true });
  await shows(after);
});

test('Unsaved text wins over the disk until it is reverted, and the disk wins again once it is saved', async () => {
  const at = campaign({ 'ikki.character.yaml': KNIGHT, 'phenix.armor.yaml': ARMOR });
  const [knight, armor] = [at('ikki.character.yaml'), at('phenix.armor.yaml')];
  await retype(armor, 'Phénix', 'Cygne');
  await shows(knight, 'unknown-reference');
  writeFileSync(armor.fsPath, `${ARMOR}# from git\n`);
  // A later change on the disk shows that the one above was taken in.
  writeFileSync(at('witness.armor.yaml').fsPath, '');
  await shows(at('witness.armor.yaml'), 'empty-file');
  await shows(knight, 'unknown-reference');
  await vscode.commands.executeCommand('workbench.action.files.revert');
  await shows(knight);
  await (await retype(armor, 'Phénix', 'Cygne')).save();
  await shows(knight, 'unknown-reference');
  writeFileSync(armor.fsPath, ARMOR);
  await shows(knight);
});

test('Findings follow git from one branch to another, with many files changed at once', async () => {
  const names = Array.from({ length: 60 }, (_, index) => `${index}.armor.yaml`);
  const at = campaign({ 'ikki.character.yaml': KNIGHT, 'phenix.armor.yaml': ARMOR });
  const git = gitIn(at().fsPath);
  const commit = () => [git('add', '-A'), git('commit', '-m', 'A session')];
  git('init', '-b', 'sound');
  commit();
  git('switch', '-c', 'broken');
  rmSync(at('phenix.armor.yaml').fsPath);
  for (const name of names) writeFileSync(at(name).fsPath, '');
  commit();
  const broken = () => ['ikki.character.yaml', ...names].filter((name) => ours(at(name)).length > 0).length;
  await eventually(() => assert.equal(broken(), 61));
  git('switch', 'sound');
  await eventually(() => assert.equal(broken(), 0));
  git('switch', 'broken');
  await eventually(() => assert.equal(broken(), 61));
});

test('Other YAML files get nothing, unless they look like a sheet under a wrong name', async () => {
  const at = campaign({ 'compose.yaml': 'name: [oops\nrank: 99\n', 'ikki.yaml': KNIGHT });
  await shows(at('ikki.yaml'), 'wrong-suffix');
  await vscode.window.showTextDocument(at('compose.yaml'));
  assert.deepEqual(await vscode.commands.executeCommand('vscode.executeCodeLensProvider', at('compose.yaml')), []);
  assert.deepEqual(ours(at('compose.yaml')), []);
});

test('A sheet opened from outside the workspace is checked against its own folder, which is watched', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'paravent-loose-'));
  const knight = vscode.Uri.file(join(folder, 'ikki.character.yaml'));
  try {
    writeFileSync(knight.fsPath, KNIGHT);
    await vscode.window.showTextDocument(knight);
    await shows(knight, 'unknown-reference');
    await eventually(() => {
      // Written again at each try, since nothing tells when a new watcher has started.
      writeFileSync(join(folder, 'phenix.armor.yaml'), ARMOR);
      assert.deepEqual(ours(knight), []);
    });
  } finally {
    rmSync(folder, { recursive: true });
  }
});

test('A syntax fault that the YAML extension shows is not shown twice', async () => {
  const uri = campaign({ 'a.armor.yaml': `${ARMOR}description: Or : massif\ncolor: red\n` })('a.armor.yaml');
  await shows(uri, 'unquoted-text', 'unknown-key');
  const other = vscode.languages.createDiagnosticCollection();
  other.set(uri, [
    Object.assign(new vscode.Diagnostic(new vscode.Range(3, 13, 3, 24), 'Nested mappings'), { source: 'YAML' }),
  ]);
  await shows(uri, 'unknown-key');
  other.dispose();
  await shows(uri, 'unquoted-text', 'unknown-key');
});

test('The editor reports exactly what `paravent validate` does on a broken campaign', async () => {
  const at = campaign({
    'paravent.yaml': 'house-rules:\n  saint-seiya:\n    initiative: 1d10 +\nseverity:\n  unknown-key: warning\n',
    'ikki.character.yaml': `${KNIGHT.replace('rank: 1', 'rank: 7')}colour: red\nrolls:\n  𝔞: Viguer vs 9\n`.replaceAll(
      '\n',
      '\r\n',
    ),
    'twin.character.yaml': Buffer.from(
      `\ufeff${KNIGHT.replace('life: 9', 'life: { max: 9, current: 10 }')}`,
      'utf16le',
    ),
    'old/écu.armor.yaml': Buffer.from('system: saga\nname: Écu\nprotection: épaisse\n', 'latin1'),
    'tabs.technique.yaml': 'system: saint-seiya\nnom: Ailes\nuse: attack\ncost: 5\neffect:\n\tvalue: 1\n',
    'duel.encounter.yaml': 'system: saint-seiya\nname: Duel\nsides: { A: [Iki], B: [Ikki] }\n',
    'notes.md': 'Un `roll: 2d` et `roll: Personne: 1d6`.\n',
    'stray.yaml': ARMOR,
    '.gitignore': 'drafts/\n',
    'drafts/x.armor.yaml': '',
    'node_modules/y.armor.yaml': '',
  });
  const cli = [
    join(extension.extensionPath, 'dist', 'cli.js'),
    'validate',
    '--format',
    'json',
    '--lang',
    vscode.env.language,
  ];
  const { stdout } = spawnSync(process.execPath, cli, {
    cwd: at().fsPath,
    encoding: 'utf8',
    env: { ...process.env, ELECTRON_RUN_AS_NODE: '1' },
  });
  const expected = JSON.parse(stdout).findings.map(({ file, line, column, severity, code, message }) =>
    [file, line, column, severity, code, message].join(' '),
  );
  assert.equal(new Set(expected.map((line) => line.split(' ')[0])).size, 8);
  await eventually(() => {
    const inCampaign = vscode.languages.getDiagnostics().filter(([uri]) => uri.path.startsWith(`${at().path}/`));
    const shown = inCampaign.flatMap(([uri]) =>
      ours(uri).map((found) => {
        const file = relative(at().fsPath, uri.fsPath).replaceAll('\\', '/');
        const { line, character } = found.range.start;
        return [
          file,
          line + 1,
          character + 1,
          vscode.DiagnosticSeverity[found.severity].toLowerCase(),
          codeOf(found),
          found.message,
        ].join(' ');
      }),
    );
    assert.deepEqual(shown.toSorted(), expected.toSorted());
  });
});
