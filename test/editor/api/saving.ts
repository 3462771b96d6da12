import assert from 'node:assert/strict';
import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import * as vscode from 'vscode';
import { campaign, eventually, extension, test } from '../support/api';

const run = vscode.commands.executeCommand;
const namesIn = (uri) => (existsSync(uri.fsPath) ? readdirSync(uri.fsPath).sort() : []);
const textAt = (uri) => readFileSync(uri.fsPath, 'utf8');
const fixture = () => readFileSync(`${extension.extensionPath}/test/fixtures/fights/forum-d100.fight.jsonl`, 'utf8');

async function ambush() {
  const at = campaign({}, 'test/fixtures/samples/forum-d100');
  await vscode.window.showTextDocument(at('embuscade.encounter.yaml'));
  return { at, start: () => run('paravent.startFight', at('embuscade.encounter.yaml')) };
}

async function withSetting(key, value, work) {
  const settings = vscode.workspace.getConfiguration('paravent.fights');
  await settings.update(key, value, vscode.ConfigurationTarget.Global);
  try {
    await work();
  } finally {
    await settings.update(key, undefined, vscode.ConfigurationTarget.Global);
  }
}

test('Starting a fight saves it at once, and starting it again replaces nothing', async () => {
  const { at, start } = await ambush();
  await start();
  const [first] = namesIn(at('fights'));
  assert.match(first, /^\d{4}-\d\d-\d\d-embuscade.*\.fight\.jsonl$/);
  await start();
  assert.deepEqual(namesIn(at('fights')), [first.replace('.fight', '-2.fight'), first]);
});

test('A double click on the lens starts one fight', async () => {
  const { at, start } = await ambush();
  await Promise.all([start(), start()]);
  assert.equal(namesIn(at('fights')).length, 1);
});

test('The settings move fights within the campaign or out of it, but never above it', async () => {
  const { at, start } = await ambush();
  await withSetting('location', 'private', start);
  assert.deepEqual(namesIn(at('fights')), []);
  await withSetting('folder', 'mj/combats été', start);
  assert.equal(namesIn(at('mj/combats été')).length, 1);
  await withSetting('folder', '../ailleurs', start);
  assert.deepEqual([namesIn(at('../ailleurs')).length, namesIn(at('fights')).length], [0, 1]);
});

test('A folder of fights that links out of the campaign gets nothing', async () => {
  const { at, start } = await ambush();
  mkdirSync(at('../lié').fsPath);
  symlinkSync(at('../lié').fsPath, at('fights').fsPath, 'junction');
  await start();
  assert.deepEqual(namesIn(at('../lié')), []);
});

test('An undo is saved, and a file that changed elsewhere is then left as it is', async () => {
  const at = campaign({ 'fights/a.fight.jsonl': fixture() });
  const uri = at('fights/a.fight.jsonl');
  await vscode.window.showTextDocument(at('paravent.yaml'));
  await run('paravent.openFight', uri);
  await run('paravent.undo');
  await eventually(() => assert.match(textAt(uri), /\n\{"undone":true\}\n/));

  writeFileSync(uri.fsPath, '<<<<<<< HEAD\n');
  await run('paravent.redo');
  await eventually(() => assert.equal(textAt(at(`fights/${namesIn(at('fights'))[0]}`)), fixture()));
  assert.equal(textAt(uri), '<<<<<<< HEAD\n');
});
