import assert from 'node:assert/strict';
import { expectAccessible } from '../support/axe';
import { clickThrough, eventually } from '../support/clicks';
import { TablePage } from '../support/table-page';

const knight = (name: string, lines: string) =>
  `name: ${name}\nplayer: Place 1\nactions: 1\ndamage: 10\nrank: 1\nattributes: { Vigueur: 4, Agilité: 2, Intelligence: 3, Psychisme: 3 }\n${lines}`;

const files = {
  'paravent.yaml': 'system: saint-seiya\nhouse-rules:\n  saint-seiya:\n    xp-cost: if(is-skill, 3, score * 2)\n',
  'ana.character.yaml': knight('Ana', 'skills: { Pistage: 2 }\nlife: 400\ncosmos: { max: 100, current: 10 }\n'),
  'bo.character.yaml': knight('Bo', 'xp: 1\nlife: 300\ncosmos: { max: 100, current: 50 }\n'),
  'cleo.character.yaml': knight('Cléo', 'life: beaucoup\ncosmos: 100\n'),
  'ombre.character.yaml': 'name: Ombre\nextends: Ana\n',
};

clickThrough(
  'The party is rolled for, wounded, rested and given experience, which is then spent',
  { files, open: 'ombre.character.yaml' },
  async (editor) => {
    const { keyboard } = editor.page;
    const written = (file: string, pattern: RegExp) =>
      eventually(() => assert.match(editor.read(`${file}.character.yaml`), pattern));
    await editor.lens('Skills…').click();
    await editor.pick('Pistage');
    await editor.pick('Intelligence');
    await editor.pick('15');
    await editor.notification('Ombre, Intelligence + Pistage').waitFor();
    await editor.command('Notifications: Clear All Notifications');

    await editor.command('Paravent: Open Table');
    const table = await TablePage.of(editor);
    const { frame } = table;
    const card = (name: string) => frame.locator('.members').getByRole('listitem', { name, exact: true });
    await table.button('Party').click();
    await card('Cléo').getByText('Cléo has a mistake to mend.').waitFor();
    assert.equal(await frame.locator('.member').count(), 3);

    await table.realDice();
    const form = frame.getByRole('group', { name: 'Roll for the party' });
    await table.fill(form, { Attribute: 'Intelligence', Skill: 'Pistage', Difficulty: 12 });
    await table.button('Roll the dice', form).click();
    await table.throwDice([9]);
    const results = frame.getByRole('region', { name: 'Results' });
    // 9 + Intelligence 3 + Pistage 2.
    await results.getByText('14 vs 12: success by 2').waitFor();
    await results.locator('li', { hasText: /^Bo did not roll.*Pistage/ }).waitFor();
    await expectAccessible(editor, frame);

    await card('Bo').getByRole('textbox', { name: 'Change Life of Bo' }).fill('-30');
    await keyboard.press('Enter');
    await written('bo', /life: \{ max: 300, current: 270 \}/);
    await table.tab('Rest');
    await table.button('Rest one action: Cosmos').click();
    // Psychisme 3 × 5.
    await written('ana', /current: 25/);
    await written('bo', /current: 65/);
    await card('Ana').getByRole('checkbox').uncheck();
    await table.button('Full rest').click();
    await frame.getByText('Full rest: Bo', { exact: true }).waitFor();
    assert.match(editor.read('ana.character.yaml'), /current: 25/);
    await table.button('Full rest').click();
    await table.refusal.getByText('Nobody needs a rest.').waitFor();

    await table.tick(frame.getByRole('checkbox', { name: 'Everyone' }), true);
    await table.tab('Experience');
    await frame.getByRole('spinbutton', { name: 'Experience for each' }).fill('10');
    await keyboard.press('Enter');
    await written('ana', /xp: 10/);
    await table.button('XP 11', card('Bo')).click();
    const dialog = frame.getByRole('dialog');
    await dialog.getByRole('combobox').selectOption({ label: 'Vigueur (4)' });
    await dialog.getByText('Bo: Vigueur 4 → 5, Experience 11 → 3').waitFor();
    await table.fill(dialog, { Price: 12 });
    await dialog.getByText('Bo has 11 experience, and this takes 12.').waitFor();
    await expectAccessible(editor, frame);
    await table.fill(dialog, { Price: 6 });
    await keyboard.press('Enter');
    await written('bo', /Vigueur: 5,[^]*xp: 5\n/);

    await table.button('Bo', card('Bo')).click();
    await table.button('Experience 5').click();
    await dialog.getByRole('combobox').selectOption({ label: 'A new skill…' });
    await table.fill(dialog, { 'Name of the skill': 'Pistage' });
    await dialog.getByText('Bo: Pistage 0 → 1, Experience 5 → 2').waitFor();
    await table.button('Spend', dialog).dblclick();
    await written('bo', /xp: 2\n[^]*Pistage: 1/);
    await table.button('Undo').click();
    await written('bo', /^(?![^]*Pistage)[^]*xp: 5\n/);
  },
);
