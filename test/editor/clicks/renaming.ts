import assert from 'node:assert/strict';
import { clickThrough, eventually, type Workbench } from '../support/clicks';

const hero = (name: string) => `name: ${name}\nlife: 20\n`;
const duel = (name: string) => `name: Duel\nsides: { Héros: [Ève], Méchants: [${name}] }\n`;
const broken = (name: string) =>
  `name: Rixe\nsides: { A: [Eve], B: [${name}] }\nscript:\n  - { do: hide, target: Morvax\n`;
const tired = (life: number) => `{ name: Ève, description: Héroïne épuisée, life: { max: 20, current: ${life} } }\n`;

async function rename(editor: Workbench, file: string, name: string) {
  const { page } = editor;
  await editor.open(file, 1);
  // The tab comes before its text, and a key pressed between the two is lost.
  await page.locator('.view-line', { hasText: 'Morvax' }).click();
  await page.keyboard.press('End');
  await page.keyboard.press('F2');
  await page.locator('.rename-box input').fill(name);
  await page.keyboard.press('Enter');
}

clickThrough(
  'With Windows-1252 as the editor’s encoding, a copy is renamed alone, and a rename and a rest keep UTF-8 files whole',
  {
    settings: { 'files.encoding': 'windows1252' },
    files: {
      'paravent.yaml': 'system: forum-d100\n',
      'copy.character.yaml': hero('Morvax'),
      'morvax.character.yaml': hero('Morvax'),
      'eve.character.yaml': tired(3),
      'duel.encounter.yaml': duel('Morvax'),
      'rixe.encounter.yaml': broken('Morvax'),
    },
  },
  async (editor) => {
    const dialog = editor.page.locator('.monaco-dialog-box');
    const answer = (name: string) => dialog.getByRole('button', { name }).click();
    const texts = () =>
      ['morvax.character', 'duel.encounter', 'rixe.encounter'].map((name) => editor.read(`${name}.yaml`));

    await editor.open('copy.character.yaml');
    await editor.underlines().first().waitFor();
    await rename(editor, 'copy.character.yaml', 'Sosie');
    await editor.page.locator('.view-line', { hasText: 'Sosie' }).waitFor();
    await editor.command('File: Save All Files');
    await eventually(() => assert.equal(editor.read('copy.character.yaml'), hero('Sosie')));

    await rename(editor, 'morvax.character.yaml', 'Tharn');
    await dialog.getByText('rixe.encounter.yaml:4').waitFor();
    await editor.screenshot('rename-warning');
    await answer('Cancel');
    await rename(editor, 'morvax.character.yaml', 'Tharn');
    await answer('Rename anyway');
    await dialog.getByText('does not read duel.encounter.yaml as UTF-8').waitFor();
    await editor.screenshot('rename-encoding');
    await answer('Cancel');
    await editor.notification('Nothing was renamed').waitFor();
    assert.deepEqual(texts(), [hero('Morvax'), duel('Morvax'), broken('Morvax')]);

    await rename(editor, 'morvax.character.yaml', 'Tharn');
    await answer('Rename anyway');
    await answer('Reopen as UTF-8');
    await eventually(() => assert.deepEqual(texts(), [hero('Tharn'), duel('Tharn'), broken('Tharn')]));

    await editor.command('Paravent: Full Rest');
    await editor.page.locator('.quick-input-widget').getByRole('button', { name: 'OK' }).click();
    await answer('Reopen as UTF-8');
    await eventually(() => assert.equal(editor.read('eve.character.yaml'), tired(20)));
  },
);
