import assert from 'node:assert/strict';
import { expectAccessible } from '../support/axe';
import { clickThrough, eventually, type Workbench } from '../support/clicks';
import { FormPage } from '../support/form-page';
import { TablePage } from '../support/table-page';

const BASE = `name: Garde
rank: 2
attributes: { Vigueur: 4, Agilité: 4, Intelligence: 3, Psychisme: 3 }
life: 300
cosmos: 100
actions: 2
`;
const BEFORE = `# Le chef de la garde
name: 'Chef'
extends: Garde
rank: trois   # à revoir
skills:
  Esquive: 2
  Nage: 1
couleur: bleu
x-couleur-des-yeux: vert
`;
const AFTER = `# Le chef de la garde
name: 'Capitaine'
extends: Garde
rank: 4   # à revoir
skills:
  Course: 6
  Esquive: 2
  Prière: 3
x-couleur-des-yeux: vert
life: { current: 120 }
armor: Écailles
god: true
items:
  - { name: Fiole, effect: [{ value: -2, to: attack }] }
notes: |-
  Deux
  lignes
`;

const setup = {
  files: {
    'paravent.yaml': 'system: saint-seiya\n',
    'garde.character.yaml': BASE,
    'chef.character.yaml': BEFORE,
    'ecailles.armor.yaml': 'name: Écailles\nextra-actions: 1\n',
    'duel.encounter.yaml': 'name: Duel\nsides: { A: [Chef], B: [Garde] }\n',
  },
};

async function openForm(editor: Workbench, file: string) {
  await editor.open(file);
  await editor.page.locator('.editor-actions').getByRole('button', { name: 'Open as a Form' }).click();
  return new FormPage((await TablePage.of(editor, 'sheet-file')).frame);
}

clickThrough('A faulty variant is mended and filled in through its form', setup, async (editor) => {
  const { keyboard } = editor.page;
  const form = await openForm(editor, 'chef.character.yaml');
  const { frame } = form;
  const hasFocus = (name: string) => form.control(name).and(frame.locator(':focus')).waitFor();

  assert.equal(await form.control('Rank').inputValue(), 'trois');
  assert.equal(await form.control('Rank').getAttribute('aria-invalid'), 'true');
  await expectAccessible(editor, frame);
  await form.click('Remove “couleur”');
  await form.fill({ Rank: 4, Vigueur: 6, 'Life: Current': 120 });
  await form.click('Reset Vigueur to the inherited value: 4');
  await hasFocus('Vigueur');
  assert.equal(await form.control('Vigueur').inputValue(), '4');

  // No key waits for the edit before it.
  await form.control('Name of Nage').fill('Course');
  await keyboard.press('Tab');
  await keyboard.type('6');
  await form.control('New in Skills').focus();
  await keyboard.type('prie');
  for (const key of ['ArrowDown', 'Enter', '3', 'Enter']) await keyboard.press(key);
  await form.settled();
  await hasFocus('New in Skills');
  await form.control('Course').press('Alt+ArrowUp');
  await form.settled();
  await hasFocus('Course');

  // A redrawing leaves what is half typed.
  await form.control('Armor').pressSequentially('eca');
  editor.write('garde.character.yaml', BASE.replace('actions: 2', 'actions: 3'));
  await eventually(async () => assert.equal(await form.control('Actions').inputValue(), '3'));
  await hasFocus('Armor');
  assert.equal(await form.control('Armor').inputValue(), 'eca');
  await frame.getByRole('option', { name: 'Écailles' }).click();
  await form.root.getByText('Actions per turn 4').waitFor();

  await form.fill({ God: true });
  for (const item of ['Corde', 'Clou', 'Fiole']) await form.add('Items', item);
  await form.button('Remove Corde').dblclick();
  await form.settled();
  await form.click('Remove Clou');
  const vial = form.group('Items', 'Fiole');
  await vial.add('Effect', '');
  await vial.group('Effect 1').fill({ Value: -2, 'Applies to': 'attack' });
  await form.fill({ Notes: 'Deux\nlignes', Name: 'Capitaine' });
  await expectAccessible(editor, frame);

  assert.equal(await editor.page.locator('.tabs-container .tab').count(), 1);
  await editor.command('File: Save All');
  await eventually(async () => assert.equal(editor.read('chef.character.yaml'), AFTER));
  assert.match(editor.read('duel.encounter.yaml'), /A: \[Capitaine\]/);

  editor.write('chef.character.yaml', 'name: Capitaine\nskills: { a: [\n');
  await frame.getByRole('button', { name: 'chef.character.yaml, line 2' }).first().waitFor();
  editor.write('chef.character.yaml', '');
  await frame.getByRole('button', { name: 'Start the sheet' }).click();
  await eventually(async () => assert.equal(await form.control('Name').inputValue(), 'Chef'));
});

clickThrough("The editor's keys act on what is half typed, and notes are written at a pause", setup, async (editor) => {
  const { keyboard } = editor.page;
  const unsaved = editor.page.locator('.tab.dirty');
  const form = await openForm(editor, 'garde.character.yaml');

  await form.fill({ Rank: 3 });
  await form.control('Life').focus();
  await keyboard.type('9');
  await keyboard.press('Control+z');
  await eventually(async () => assert.equal(await form.control('Life').inputValue(), '300'));

  await form.control('Life').fill('350');
  await keyboard.press('Control+s');
  const saved = BASE.replace('rank: 2', 'rank: 3').replace('life: 300', 'life: 350');
  await eventually(async () => assert.equal(editor.read('garde.character.yaml'), saved));
  await unsaved.waitFor({ state: 'detached' });

  await form.click('Notes');
  await keyboard.type('Il garde ');
  await unsaved.waitFor();
  await form.settled();
  await keyboard.type('la porte');
  await keyboard.press('Control+s');
  await eventually(async () => assert.equal(editor.read('garde.character.yaml'), `${saved}notes: Il garde la porte\n`));

  // After an undo, the cursor is where the change was.
  await unsaved.waitFor({ state: 'detached' });
  await keyboard.press('Home');
  await keyboard.insertText('Le soir, ');
  await unsaved.waitFor();
  await form.settled();
  await keyboard.press('Control+z');
  await eventually(async () => assert.equal(await form.control('Notes').inputValue(), 'Il garde la porte'));
  await keyboard.type('1. ');
  assert.equal(await form.control('Notes').inputValue(), '1. Il garde la porte');
});

clickThrough(
  'A new name is undone in closed files too, and closing a tab keeps what was typed',
  setup,
  async (editor) => {
    const { page } = editor;
    const expectText = (file: string, text: string) => eventually(() => assert.equal(editor.read(file), text));
    const form = await openForm(editor, 'garde.character.yaml');

    await form.control('Name').fill('Soldat');
    await page.keyboard.press('Enter');
    await expectText('garde.character.yaml', BASE.replace('Garde', 'Soldat'));
    await expectText('chef.character.yaml', BEFORE.replace('extends: Garde', 'extends: Soldat'));
    await form.settled();
    await page.keyboard.press('Control+z');
    await expectText('chef.character.yaml', BEFORE);
    await expectText('garde.character.yaml', BASE);
    await expectText('duel.encounter.yaml', setup.files['duel.encounter.yaml']);

    // Another file has changed since, so the undo is offered for this one alone, and declined.
    await form.fill({ Name: 'Sentinelle' });
    editor.write('chef.character.yaml', 'name: Chef\nextends: Sentinelle\n');
    await form.control('Name').press('Control+z');
    await page.locator('.monaco-dialog-box').getByRole('button', { name: 'Cancel' }).click();
    await eventually(async () => assert.equal(await form.control('Name').inputValue(), 'Sentinelle'));

    await page.locator('.tab.dirty').waitFor({ state: 'detached' });
    await form.control('Life').fill('333');
    await editor
      .tab('garde.character.yaml')
      .getByRole('button', { name: /^Close/ })
      .click();
    await expectText('garde.character.yaml', BASE.replace('Garde', 'Sentinelle').replace('300', '333'));
    assert.equal(await page.locator('.tabs-container .tab').count(), 0);
  },
);
