import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import * as vscode from 'vscode';
import { writeFight } from '../../../src/table/saving/fight-file';
import { Journal } from '../../../src/table/journal/journal';
import { seededDice } from '../../../src/engine/dice/dice';
import { Ruleset } from '../../../src/engine/ruleset';
import { forumD100 } from '../../../src/engine/systems/forum-d100';
import { campaign, eventually, test } from '../support/api';

const run = vscode.commands.executeCommand;
const bytesAt = (uri) => readFileSync(uri.fsPath);
const utf16 = (text) => Buffer.from(`\ufeff${text}`, 'utf16le');

/** A saved fight in which each of these characters went from 20 life to 15. */
function fightOf(...names) {
  const entrants = names.map((name) => ({
    side: name,
    character: { sheet: { system: 'forum-d100', name, life: 20 }, techniques: [] },
  }));
  const journal = Journal.start('Rixe', new Ruleset(forumD100), entrants);
  for (const target of names) journal.play({ do: 'damage', target, amount: 5 }, { dice: seededDice(1) });
  return writeFight({ journal, started: '2026-03-14T20:30:00+01:00' });
}

/** Runs a command once, and accepts its preview. No event tells when that is up, and Enter does nothing until then. */
async function accepting(command) {
  let done = false;
  const running = Promise.resolve(run(command)).finally(() => (done = true));
  await eventually(async () => {
    await run('workbench.action.acceptSelectedQuickOpenItem');
    assert.ok(done);
  });
  await running;
}

const ana = "\ufeff# Héroïne   \r\nsystem: forum-d100\r\nname:   'Ana'\r\nlife:   20   # solide\r\ndodge:  40 %";
const eve = 'system: forum-d100\nname: Ève\nlife: { max: 20, current: "20" }\n';
const wounded = (text) => text.replace('"20"', '"15"').replace(/(life: +)20/, '$1{ max: 20, current: 15 }');

test('Applying a fight changes only the gauges of its sheets, and one undo takes it all back', async () => {
  const files = { 'ana.character.yaml': ana, 'eve.character.yaml': utf16(eve), 'a.fight.jsonl': fightOf('Ana', 'Ève') };
  const at = campaign(files);
  const settings = vscode.workspace.getConfiguration('files');
  await settings.update('trimTrailingWhitespace', true, vscode.ConfigurationTarget.Global);
  try {
    await vscode.window.showTextDocument(at('ana.character.yaml'));
    await run('paravent.openFight', at('a.fight.jsonl'));
    await accepting('paravent.applyToSheets');
  } finally {
    await settings.update('trimTrailingWhitespace', undefined, vscode.ConfigurationTarget.Global);
  }
  assert.equal(bytesAt(at('ana.character.yaml')).toString(), wounded(ana));
  assert.deepEqual(bytesAt(at('eve.character.yaml')), utf16(wounded(eve)));

  const texts = () =>
    Promise.all(
      ['ana', 'eve'].map(async (name) =>
        (await vscode.workspace.openTextDocument(at(`${name}.character.yaml`))).getText(),
      ),
    );
  await run('undo');
  await eventually(async () => assert.deepEqual(await texts(), [ana.slice(1), eve]));
});

test('A full rest keeps the line ends of a file that mixes them, and the editor can undo it', async () => {
  const tired = 'system: forum-d100\r\nname: Ana\nlife: { max: 20, current: 3 }\r\n';
  const uri = campaign({ 'ana.character.yaml': tired })('ana.character.yaml');
  const { document } = await vscode.window.showTextDocument(uri);
  await accepting('paravent.fullRest');
  assert.equal(bytesAt(uri).toString(), tired.replace('3', '20'));
  await eventually(() => assert.match(document.getText(), /current: 20/));
  await run('undo');
  await eventually(() => assert.match(document.getText(), /current: 3/));
});

test("A full rest does not save a sheet over the user's unsaved typing", async () => {
  const tired = 'system: forum-d100\nname: Ana\nlife: { max: 20, current: 3 }\n';
  const uri = campaign({ 'ana.character.yaml': tired })('ana.character.yaml');
  const editor = await vscode.window.showTextDocument(uri);
  await editor.edit((edit) => edit.insert(new vscode.Position(0, 0), '# Brouillon\n'));
  await accepting('paravent.fullRest');
  assert.equal(editor.document.getText(), `# Brouillon\n${tired.replace('3', '20')}`);
  assert.equal(bytesAt(uri).toString(), tired);
});
