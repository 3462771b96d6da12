import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { clickThrough, eventually, type Workbench } from '../support/clicks';
import { showSideBar, treeItem } from '../support/side-bar';
import { TablePage } from '../support/table-page';

const TROUPE = `name: Ana   # l'aînée
life: 20
skills: {Tir: 60}
---
name: 'Béa'
life: 30    # robuste
skills: {Tir: 45}
`;
const OLD = '# Écrit sous Windows\r\nname: Cléo\r\nlife: 40  \r\nskills: {Tir: 50}';

const setup = {
  files: {
    'paravent.yaml': 'system: forum-d100\n',
    'troupe.character.yaml': TROUPE,
    'cleo.character.yaml': Buffer.from(OLD, 'latin1'),
  },
  // Saving a closed sheet through the editor would run these.
  settings: { 'files.trimTrailingWhitespace': true, 'files.insertFinalNewline': true },
};

function tabs({ page }: Workbench) {
  return page.locator('.tabs-container .tab');
}

async function titleButton({ page }: Workbench, name: string) {
  await page.locator('.editor-group-container.active .editor-actions').getByRole('button', { name }).click();
}

async function typeOnLife(page: TablePage, name: string, typed: string) {
  const box = page.frame.getByRole('textbox', { name: `Change Life of ${name}` });
  await box.fill(typed);
  await box.press('Enter');
  return box;
}

async function expectLife({ frame }: TablePage, value: number) {
  await frame.locator(`[role="meter"][aria-label="Life"][aria-valuenow="${value}"]`).waitFor();
}

clickThrough("A sheet's editor has the undo, the unsaved mark and the hot exit of its text", setup, async (editor) => {
  const unsaved = editor.page.locator('.tab.dirty');
  await editor.open('troupe.character.yaml', 6);
  await editor.lens(/Roll/).waitFor();
  await titleButton(editor, 'Open as a Form');
  let form = await TablePage.of(editor, 'sheet-file');
  const listed = form.frame.getByRole('group', { name: 'Sheets of this file' });
  await listed.getByRole('button', { name: 'Béa', pressed: true }).waitFor();
  await listed.getByRole('button', { name: 'Ana', pressed: false }).waitFor();
  await eventually(async () => assert.equal(await tabs(editor).count(), 1));

  await form.button('Play').click();
  await typeOnLife(form, 'Béa', '-7');
  await expectLife(form, 23);
  await unsaved.waitFor();
  await editor.page.keyboard.press('Control+z');
  await expectLife(form, 30);
  await unsaved.waitFor({ state: 'detached' });

  await typeOnLife(form, 'Béa', '-4');
  await expectLife(form, 26);
  await editor.backedUp('current: 26');
  await editor.reload();
  form = await TablePage.of(editor, 'sheet-file');
  await expectLife(form, 26);
  assert.equal(editor.read('troupe.character.yaml'), TROUPE);
  await editor.command('File: Save');
  const wounded = TROUPE.replace('life: 30', 'life: { max: 30, current: 26 }');
  await eventually(async () => assert.equal(editor.read('troupe.character.yaml'), wounded));
  await unsaved.waitFor({ state: 'detached' });

  await titleButton(editor, 'Open as YAML');
  await editor.page.locator('.statusbar', { hasText: /Ln [45], Col 1/ }).waitFor();
  await eventually(async () => assert.equal(await tabs(editor).count(), 1));

  // A sheet that is not open is found, wounded and mended from the panel, in its own encoding.
  await editor.command('Paravent: Open Table');
  const table = await TablePage.of(editor);
  await table.frame.getByRole('combobox', { name: 'Find a character' }).fill('cleo');
  await editor.page.keyboard.press('Enter');
  const box = await typeOnLife(table, 'Cléo', '-15');
  await expectLife(table, 25);
  const bytes = () => readFileSync(join(editor.folder, 'cleo.character.yaml'), 'latin1');
  assert.equal(bytes(), OLD.replace('life: 40', 'life: { max: 40, current: 25 }'));
  assert.ok(await box.evaluate((element) => element.matches(':focus') && document.hasFocus()));
  await editor.screenshot('sheet-editor-closed-sheet');
  await table.frame.locator('.last-change').getByRole('button', { name: 'Undo' }).click();
  await expectLife(table, 40);
  assert.equal(bytes(), OLD);
  assert.deepEqual(await tabs(editor).allInnerTexts(), ['troupe.character.yaml', 'Table']);
});

const formsFirst = { ...setup, settings: { 'paravent.sheets.opensAs': 'form' } };

clickThrough(
  'With the setting, a sheet opens as a form from the side bar and the Explorer',
  formsFirst,
  async (editor) => {
    await showSideBar(editor);
    await treeItem(editor, 'Béa').click();
    const form = await TablePage.of(editor, 'sheet-file');
    await form.frame.getByRole('button', { name: 'Béa', pressed: true }).waitFor();
    await treeItem(editor, 'Ana').click();
    await form.frame.getByRole('button', { name: 'Ana', pressed: true }).waitFor();

    await editor.command('View: Close All Editors');
    await tabs(editor).waitFor({ state: 'detached' });
    await editor.open('cleo.character.yaml');
    await (await TablePage.of(editor, 'sheet-file')).frame.getByRole('article', { name: 'Cléo' }).waitFor();
  },
);
