import assert from 'node:assert/strict';
import { clickThrough, type Workbench } from '../support/clicks';
import { clickOnItem, showSideBar, treeItem } from '../support/side-bar';
import { TablePage } from '../support/table-page';

/** Writes a campaign, then checks, rolls, simulates and fights in it. */
async function doTheMainJob(editor: Workbench, name: string) {
  const { page, panel } = editor;
  await showSideBar(editor);
  await editor.command('Paravent: New Campaign');
  await editor.pick('Saint Seiya');
  await editor.answer("The campaign's title", 'Ailleurs');
  await editor.tab('hero.character.yaml').waitFor();

  await page.keyboard.insertText('rnak: 3\n');
  await treeItem(editor, /^Hero.*has errors/).waitFor();
  await editor.underlines().first().waitFor();
  await editor.command('File: Revert File');
  await treeItem(editor, /^Hero$/).waitFor();

  await editor.lens('Roll vs 15').click();
  await editor.notification(/Lift a boulder.*\d/).waitFor();
  await editor.command('Notifications: Clear All Notifications');

  await clickOnItem(editor, 'First duel', 'Simulate Encounter');
  await panel.getByText('Fights played: 10000').waitFor();
  await editor.screenshot(`${name}-simulation`);

  await clickOnItem(editor, 'First duel', 'Start Fight');
  await (await TablePage.of(editor)).play('Roll initiative');
  await treeItem(editor, 'Saved fights').waitFor();
  await editor.screenshot(`${name}-fight`);
}

clickThrough(
  'The browser entry does the main job in a virtual folder',
  { webWorker: true, virtual: true },
  async (editor) => {
    await doTheMainJob(editor, 'web');
    await editor.command('Developer: Show Running Extensions');
    const entry = editor.page.locator('.runtime-extensions-editor .monaco-list-row', { hasText: 'Paravent' });
    assert.match(await entry.innerText(), /web worker/);
    assert.doesNotMatch(await entry.innerText(), /uncaught/);
  },
);

clickThrough('The main job needs no trust in the folder', { untrusted: true }, async (editor) => {
  await editor.page.locator('.statusbar').getByText('Restricted Mode').waitFor();
  await doTheMainJob(editor, 'untrusted');
});
