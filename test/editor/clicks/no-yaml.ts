import assert from 'node:assert/strict';
import { clickThrough, eventually, type Workbench } from '../support/clicks';
import { FormPage } from '../support/form-page';
import { showSideBar } from '../support/side-bar';
import { TablePage } from '../support/table-page';

/** The editor that shows this sheet. Those of the other tabs stay loaded behind it. */
function pageOf(editor: Workbench, name: string): Promise<TablePage> {
  return TablePage.of(editor, 'sheet-file', `article[aria-label="${name}"]`);
}

async function create(editor: Workbench, kind: string, name: string): Promise<FormPage> {
  await editor.command(`Paravent: New ${kind}`);
  await editor.answer('Its name', name);
  return new FormPage((await pageOf(editor, name)).frame);
}

function gaugeAt({ frame }: TablePage, gauge: string, value: number): Promise<void> {
  return frame.locator(`[role="meter"][aria-label="${gauge}"][aria-valuenow="${value}"]`).waitFor();
}

clickThrough(
  'From an empty folder and with no YAML, a knight is made, fights, is wounded, rests and is printed',
  { settings: { 'paravent.realDice': true } },
  async (editor) => {
    const { page } = editor;
    await showSideBar(editor);
    await page.getByRole('button', { name: 'New Campaign' }).click();
    await editor.pick('Saint Seiya');
    await editor.answer("The campaign's title", 'Le Lynx');
    await editor.tab('hero.character.yaml').waitFor();
    await page.locator('.editor-actions').getByRole('button', { name: 'Open as a Form' }).click();
    await pageOf(editor, 'Hero');

    const armor = await create(editor, 'Armor', 'Armure du Lynx');
    await armor.fill({ Protection: 25, Life: 100 });
    await editor.screenshot('no-yaml-armor');

    const technique = await create(editor, 'Technique', 'Griffe');
    await technique.fill({ Damage: 150, Description: 'Un éclair qui aveugle.' });
    await technique.group('Cost').fill({ cosmos: '25%' });
    await technique.add('Effect', 'Aveuglé');
    await technique.group('Effect', 'Aveuglé').fill({ Value: -1, 'Applies to': 'attack', Turns: 2 });
    await editor.screenshot('no-yaml-technique');

    const knight = await create(editor, 'Character', 'Ioné');
    await knight.fill({ Vigueur: 6, Psychisme: 7, Life: 500, Armor: 'Armure du Lynx', Player: 'Place 1' });
    await knight.add('Techniques', 'Griffe');
    await editor.screenshot('no-yaml-knight');

    await editor.command('Paravent: New Encounter');
    await editor.answer('Its name', 'La clairière');
    for (const [side, fighter] of Object.entries({ Heroes: 'Ioné', Opponents: 'Rival' })) {
      await page.getByPlaceholder(`${side}: tick`).waitFor();
      await editor.pick(fighter);
      await page.locator('.quick-input-widget').getByRole('button', { name: 'OK' }).click();
    }
    const encounter = await pageOf(editor, 'La clairière');
    await editor.screenshot('no-yaml-encounter');
    await editor.command('File: Save All');

    await encounter.button('Start the fight').dblclick();
    const table = await TablePage.of(editor);
    await table.play('Roll initiative', { dice: [[9, 2, 1, 8, 4, 3]] });
    await table.play('No raises');
    // Psychisme 7 + Technique spéciale 4 + 8 beats 15 by 4, so 150 + 2 × 4 − 20 goes through.
    await table.play(/^Technique · Griffe/);
    await table.play('No defense', { dice: [[8]] });
    await table.expectGauge('Rival', 'Life', 400 - 138);
    await table.expectGauge('Ioné', 'Cosmos', 150);
    // Agilité 5 + Arts martiaux 5 + 8 − 1 beats 15 by 2, so 70 + 2 × 2 − 25 goes through.
    await table.play('Attack');
    await table.play('No defense', { dice: [[8]] });
    await table.expectGauge('Ioné', 'Life', 500 - 49);
    await editor.screenshot('no-yaml-fight');

    await editor.command('Paravent: Apply to Sheets');
    await page.locator('.quick-input-list', { hasText: 'Life 500 → 451' }).waitFor();
    await page.keyboard.press('Enter');
    await table.message('Sheets updated').waitFor();
    assert.match(editor.read('ione.character.yaml'), /^life: \{ max: 500, current: 451 \}/m);
    await table.button('Pause').click();
    await table.button('Resume').waitFor();

    await page.locator('.tab[data-resource-name="ione.character.yaml"]').click();
    const sheet = await pageOf(editor, 'Ioné');
    await sheet.button('Play').click();
    await gaugeAt(sheet, 'Armor', 75);
    const life = sheet.frame.getByRole('textbox', { name: 'Change Life of Ioné' });
    await life.fill('-30');
    await life.press('Enter');
    await gaugeAt(sheet, 'Life', 421);
    // One action gives Vigueur × 10.
    await sheet.button('Rest: Life +60').click();
    await gaugeAt(sheet, 'Life', 481);
    await editor.screenshot('no-yaml-sheet');

    await sheet.button('Export').click();
    await editor.pick('HTML');
    await page.locator('.quick-input-widget').getByRole('button', { name: 'OK' }).click();
    await eventually(() => assert.match(editor.read('Ioné.html'), /<\/html>/));
    const paper = await page.context().newPage();
    await paper.setContent(editor.read('Ioné.html'));
    for (const text of ['Ioné', 'Place 1', 'Armure du Lynx', 'Griffe', 'Un éclair qui aveugle.', '481'])
      assert.ok((await paper.locator('body').innerText()).includes(text), text);
    const pdf = await paper.pdf({ preferCSSPageSize: true });
    assert.equal(pdf.toString('latin1').match(/\/Type \/Page\b/g)?.length, 1);
  },
);
