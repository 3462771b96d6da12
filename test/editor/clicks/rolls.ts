import assert from 'node:assert/strict';
import { clickThrough, eventually } from '../support/clicks';
import { TablePage } from '../support/table-page';

const ANA = 'name: Ana\nlife: 20\nskills: { Tir: 40 }\nrolls:\n  Visé: Tir + 10%\n  Au dé: 1d100 vs 40\n';
const files = {
  'paravent.yaml': 'system: forum-d100\n',
  'ana.character.yaml': ANA,
  'loup.character.yaml': 'name: Loup\nlife: 9\n',
  'notes.md': '> Elle vise : `roll: Ana:\n> Visé`.\n\n<!-- `roll: Personne: 1d6` -->\n',
};

clickThrough(
  'A note rolls a named roll while its sheet is sound, and the panel takes 00, -10% and a new side',
  { files, open: 'notes.md' },
  async (editor) => {
    await editor.lens('Roll Ana: Visé under 50 · 50%').click();
    await editor.notification(/Ana, Visé/).waitFor();
    editor.write('ana.character.yaml', ANA.replace('Tir: 40', 'Tir: beaucoup'));
    await editor.lens(/^Roll Ana: Visé$/).waitFor();
    editor.write('ana.character.yaml', ANA);
    await editor.lens('50%').waitFor();

    await editor.open('ana.character.yaml');
    await editor.underlines('warning').first().waitFor();
    await editor.lens('Roll under 50 · 50%').waitFor();
    await editor.command('Paravent: Open Table');
    const table = await TablePage.of(editor);
    await table.realDice();
    await table.button(/^Au dé/).click();
    await table.frame.locator('.roll-form .banner.warning').getByText('write “40”').waitFor();
    await table.button('Roll the dice').click();
    const faces = table.frame.getByRole('dialog').getByRole('textbox');
    await faces.fill('00');
    await faces.press('Enter');
    await table.frame.locator('.last-roll').getByText('100 vs 40').waitFor();
    await table.frame.locator('.last-roll .line-warning').waitFor();
    await editor.screenshot('rolls-plain-dice');

    await table.tab('Fight');
    await table.fill(table.frame.getByRole('group', { name: 'New fight' }), { 'Add a fighter': 'Loup' });
    const wolf = table.frame.getByRole('listitem', { name: 'Loup', exact: true });
    await table.fill(wolf, { Side: 'New side…', 'Name of the side': 'Meute' });
    await editor.screenshot('rolls-line-up');
    await table.button('Start the fight').click();
    await table.expectLog('Loup joins the fight for Meute.');

    await table.change('Loup');
    await table.button('Add an effect').click();
    const modifier = table.offer('Add an effect').getByRole('spinbutton', { name: 'Modifier' });
    await modifier.focus();
    await modifier.pressSequentially('-10%');
    await eventually(async () => assert.equal(await modifier.inputValue(), '-10'));
    await table.play('Add an effect', { fields: { Name: 'Peur' } });
    await table.tab('Actions');
    await table.change('Loup');
    await table.offer('Deal damage').getByRole('spinbutton').pressSequentially('10%');
    await table.offer('Deal damage').getByText('no percentage').waitFor();
    await editor.screenshot('rolls-percent');
    await table.play('Add a fighter', { fields: { Character: 'Loup', Side: 'Players' } });
    await table.expectLog('Loup 2 joins the fight for Players.');
    await table.tab('Game master');
    await table.play('Add a fighter', { fields: { Character: 'Loup', 'Or a new side': 'Errants' } });
    await table.expectLog('Loup 3 joins the fight for Errants.');
  },
);

const ROAD = '| 2d6kh1 | Route |\n| --- | --- |\n| 1-3 | 1d4+1 loups |\n| 5+ | Rien |\n\n`roll: 4d6kh3 # Force`\n';

clickThrough(
  'A random table is rolled from its lens, and its gap is underlined until it is filled',
  { files: { ...files, 'notes.md': ROAD }, open: 'notes.md' },
  async (editor) => {
    await editor.underlines('warning').first().waitFor();
    editor.write('notes.md', ROAD.replace('5+ | Rien', '4+ | 1d4+1 loups'));
    await editor.underlines('warning').waitFor({ state: 'detached' });
    await editor.lens(/Route/).click();
    await editor.notification(/[1-6] → [2-5] \(1d4\+1\) loups · Route · d6 \[.*dropped/).waitFor();
    await editor.lens(/Force/).click();
    await editor.notification(/\d+ · Force · d6 \[.*dropped/).waitFor();
  },
);
