import assert from 'node:assert/strict';
import type { Locator } from 'playwright-core';
import { expectAccessible } from '../support/axe';
import { clickThrough, eventually } from '../support/clicks';
import { TablePage } from '../support/table-page';

const FILE = 'bronzes.character.yaml';
const SCION = 'system: scion\nname: Solveig\nlegend: 2\nwillpower: 5\nattributes: { Force: 2 }\n';

clickThrough(
  'Between fights, characters are wounded, tended, rested and given things from their sheets',
  {
    campaign: 'test/fixtures/temple',
    files: { 'solveig.character.yaml': SCION },
    open: 'paravent.yaml',
    settings: { 'paravent.realDice': true },
  },
  async (editor) => {
    await editor.command('Paravent: Open Table');
    const table = await TablePage.of(editor);
    const { frame } = table;
    const { keyboard } = editor.page;
    const form = (name: string): Locator => frame.getByRole('group', { name, exact: true });
    const told = (text: string | RegExp): Promise<void> => frame.getByText(text).first().waitFor();
    const type = async (name: string, text: string): Promise<void> => {
      await frame.getByRole('textbox', { name }).fill(text);
      await keyboard.press('Enter');
    };
    const show = async (name: string): Promise<void> => {
      await frame.getByRole('combobox', { name: 'Find a character' }).fill(name);
      await frame.getByRole('option', { name }).first().click();
      await frame.getByRole('article', { name }).waitFor();
    };

    await show('Orsane');
    await type('Change Life of Orsane', '-150');
    await keyboard.type('-150\n');
    await told('Orsane: Life 250 → 100');
    await type('Change Life of Orsane', 'dix');
    await told('“dix” is not a whole number.');
    await keyboard.press('Escape');
    // Vigueur 6 × 10.
    await table.button('Rest: Life +60').click();
    await told('Orsane: Life 100 → 160');
    await type('Change Armor of Orsane', '0');
    await table.button('Repair the armor of Orsane').click();
    await told('Orsane: Armor 0 → 200');

    await table.button('Add a condition to Orsane').click();
    await table.button('Gelé', form('New condition')).click();
    await expectAccessible(editor, frame);
    await table.button('Add it').click();
    await table.button('End Gelé').waitFor();
    await table.button('Use Eau de la source').click();
    await form('Use Eau de la source').getByRole('combobox').press('Enter');
    await told('Orsane: Life 160 → 260, Eau de la source 2 → 1');
    await table.button('Give Eau de la source').click();
    await table.fill(form('Give Eau de la source'), { 'Given to': 'Néréis' });
    await editor.screenshot('upkeep-gift');
    await table.button('Give it').click();
    await told('Néréis: Eau de la source 0 → 1');
    // It was the last one, and its buttons went with it.
    await frame.locator('article :focus').waitFor();
    await table.button('End Gelé').click();
    await told('Orsane: Gelé ends');

    await show('Néréis');
    await table.button('Use Source claire').click();
    await table.fill(form('Use Source claire'), { 'Used on': 'Orsane' });
    await expectAccessible(editor, frame);
    await editor.screenshot('upkeep-technique');
    await table.button('Roll and use it').click();
    // 5 + Psychisme 7 + Technique spéciale 6 reaches 15. It costs 30% of 240, and heals 100 + 2d10.
    await table.throwDice([5], [3, 4]);
    await told('Néréis: Cosmos 240 → 168 · Orsane: Life 260 → 367');
    await eventually(() => assert.match(editor.read(FILE), /^life: \{ max: 400, current: 367 \}$/m));

    await show('Solveig');
    await frame.getByRole('checkbox', { name: /^Box 2/ }).click();
    await told('Solveig: Bashing wounds 0 → 2');
    await frame.getByRole('combobox', { name: 'Kind of wound to mark on Solveig' }).selectOption('lethal');
    await frame.getByRole('checkbox', { name: /^Box 3/ }).press('Space');
    await frame.getByRole('checkbox', { name: 'Box 1, −0, lethal', checked: true }).waitFor();
    await frame.getByRole('checkbox', { name: /^Box 2/ }).click();
    await told('Solveig: Bashing wounds 2 → 1');
    await expectAccessible(editor, frame);
    await editor.screenshot('upkeep-track');
  },
);
