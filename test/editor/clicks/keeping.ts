import assert from 'node:assert/strict';
import { mkdirSync, readdirSync, readFileSync, rmdirSync } from 'node:fs';
import { join } from 'node:path';
import { clickThrough, eventually } from '../support/clicks';
import { TablePage } from '../support/table-page';

const activeRow = (editor) => editor.page.locator('.quick-input-list .monaco-list-row.focused:visible');

clickThrough(
  'A lens remembers its answers and takes real dice, and what a roll spent outlives a reload to reach the sheet',
  {
    campaign: 'test/fixtures/samples/saint-seiya',
    open: 'aethys.character.yaml',
    settings: { 'paravent.realDice': true },
  },
  async (editor) => {
    const { page } = editor;
    const skillLens = editor.lens(/^Mythologie$/);
    await skillLens.click();
    await editor.pick('Intelligence');
    await page.getByPlaceholder('Against which difficulty?').fill('22');
    await editor.pick('22');
    await editor.answer('Roll 1d10 and', '10');
    await editor.answer('So far: 10', '7');
    await editor.notification('24 vs 22: success by 2 · Aethys, Intelligence + Mythologie · d10 [10, 7]').waitFor();
    await page.locator('.monaco-editor.focused').waitFor();

    await skillLens.click();
    await activeRow(editor).filter({ hasText: 'Intelligence' }).waitFor();
    await page.keyboard.press('Enter');
    await activeRow(editor).filter({ hasText: '22' }).waitFor();
    await editor.screenshot('keeping-difficulty');
    await page.keyboard.press('Escape');

    await editor.open('pluie-de-plumes.technique.yaml');
    await editor.lens('Roll').click();
    await editor.answer('Roll 1d10 and', '9');
    await editor.notification('Cosmos −105').waitFor();

    await editor.command('Paravent: Open Table');
    await (await TablePage.of(editor)).tab('Rolls');
    await editor.reload();
    const table = await TablePage.of(editor);
    await table.tab('Rolls');
    await table.expectLog('24 vs 22');
    await table.button(/^Apply/).click();
    await page.locator('.quick-input-list', { hasText: 'Cosmos 228 → 123' }).waitFor();
    await page.keyboard.press('Enter');
    await eventually(() =>
      assert.match(editor.read('aethys.character.yaml'), /\ncosmos: \{ max: 228, current: 123 \}\n/),
    );
  },
);

const legacy = 'system: forum-d100\nname: Brigand # détrousseur\nlife: 12\n';

clickThrough(
  'A failed save is shown and retried, and a fight reaches a Windows-1252 sheet without harming its accents',
  {
    campaign: 'test/fixtures/samples/forum-d100',
    files: {
      'brigand.character.yaml': Buffer.from(legacy, 'latin1'),
      'rixe.encounter.yaml':
        'system: forum-d100\nname: Rixe\nsides: { A: [{ character: Lysandre, count: 2 }], B: [Brigand] }\n',
    },
    open: 'rixe.encounter.yaml',
  },
  async (editor) => {
    const { page } = editor;
    await editor.lens('Start the fight').click();
    const table = await TablePage.of(editor);
    const file = `fights/${readdirSync(join(editor.folder, 'fights'))[0]}`;
    // A folder in the place of the draft makes the write fail, whoever runs the test.
    const obstacle = join(editor.folder, `${file}.saving`);
    mkdirSync(obstacle);
    await table.gm('Brigand', 'Deal damage', { fields: { Amount: 5 } });
    await table.message('is not saved').waitFor();
    await editor.screenshot('keeping-failed-save');
    rmdirSync(obstacle);
    await table.message('is not saved').getByRole('button', { name: 'Retry' }).click();
    await eventually(() => assert.match(editor.read(file), /"from":12,"to":7/));

    await editor.command('Paravent: Apply to Sheets');
    await page.locator('.quick-input-list', { hasText: /Life 12 → 7.*Copies share the sheet of Lysandre/ }).waitFor();
    await editor.screenshot('keeping-preview');
    await page.keyboard.press('Enter');
    await page.locator('.monaco-dialog-box').getByRole('button', { name: 'Reopen as Windows-1252' }).click();
    const written = () => readFileSync(join(editor.folder, 'brigand.character.yaml'), 'latin1');
    await eventually(() => assert.equal(written(), legacy.replace('12', '{ max: 12, current: 7 }')));
    await editor.screenshot('keeping-applied');
  },
);
