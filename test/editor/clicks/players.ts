import assert from 'node:assert/strict';
import { clickThrough } from '../support/clicks';
import { TablePage } from '../support/table-page';

clickThrough(
  "The players' view follows the fight, is sent nothing hidden or secret, and comes back after a reload",
  { campaign: 'examples/saint-seiya', open: 'assaut.encounter.yaml', theme: 'high-contrast' },
  async (editor) => {
    const violations = [];
    editor.page.on('console', (message) => {
      if (message.location().url.endsWith('webview.js')) violations.push(message.text());
    });
    await editor.lens('Start the fight').click();
    const table = await TablePage.of(editor);
    await table.button("Players' view").click();
    await table.button("Open the players' view").click();
    let players = await TablePage.of(editor, 'players');
    await editor.command('View: Toggle Primary Side Bar Visibility');
    await players.expectGauge('Aethys', 'Life', 400);
    const tray = table.frame.locator('.tray');
    await table.fill(tray, { "The players' side": 'Renégats' });
    await players.fighter('Aethys').getByText('Unhurt').waitFor();
    await table.fill(tray, { "The players' side": 'Athéna' });
    await players.expectGauge('Aethys', 'Life', 400);
    const page = players.frame.locator('body');
    await page.evaluate((body) =>
      addEventListener('message', ({ data }) => (body.dataset.heard += JSON.stringify(data))),
    );

    await table.play('Roll initiative');
    await table.tick(table.frame.getByRole('checkbox', { name: 'Secret' }), true);
    await table.gm('Aethys', 'Call for a roll', { fields: { Roll: 'Psychisme + 1234' } });
    await table.expectLog('Psychisme + 1234');
    await table.tick(table.frame.getByRole('checkbox', { name: 'Secret' }), false);
    await table.gm('Morvax', 'Deal damage', { fields: { Amount: 303 } });
    await players.fighter('Morvax').getByText('Badly hurt').waitFor();

    const heard = await page.getAttribute('data-heard');
    assert.match(heard, /Badly hurt/);
    assert.doesNotMatch(heard, /Lieutenant|1234|\b177\b|\b480\b/);
    await editor.screenshot('players-high-contrast');

    assert.deepEqual(violations, [], 'The panels log no fault, and keep to their security policy.');

    await table.gm('Lieutenant noir', 'Reveal');
    await table.frame.getByText('Saved', { exact: true }).waitFor({ state: 'attached' });
    await editor.reload();
    players = await TablePage.of(editor, 'players');
    await players.fighter('Lieutenant noir').getByText('Unhurt').waitFor();
  },
);

clickThrough(
  'Secret outlives its panel and covers a lens, and a double click rolls once',
  { campaign: 'test/fixtures/samples/forum-d100', open: 'lysandre.character.yaml' },
  async (editor) => {
    const secretBox = (table, checked) => table.frame.getByRole('checkbox', { name: 'Secret', checked });
    await editor.command('Paravent: Open Table');
    let table = await TablePage.of(editor);
    await table.tick(secretBox(table), true);
    await editor.page
      .getByRole('tab', { name: /^Table/ })
      .getByRole('button', { name: /^Close/ })
      .click();
    await editor.lens(/Roll/).click();
    await editor.notification(' · Secret · ').waitFor();

    await editor.command("Paravent: Open Players' View");
    const players = await TablePage.of(editor, 'players');
    await editor.command('Paravent: Open Table');
    table = await TablePage.of(editor);
    await secretBox(table, true).waitFor();
    await editor.command('Notifications: Clear All Notifications');
    await table.tick(secretBox(table), false);
    await table.button(/^Tir \d/).click();
    await table.button('Roll the dice').dblclick({ delay: 120 });
    await table.tab('Rolls');
    await table.frame.getByRole('textbox', { name: 'Free dice' }).fill('1d6');
    await table.button('Roll the dice').click();
    await players.expectLog('1d6');
    const subjects = async ({ log }) =>
      (await log.locator('.line .text').allInnerTexts()).map((text) => text.split(':')[0]);
    assert.deepEqual(await subjects(players), ['Lysandre, Tir', '1d6']);
    await table.expectLog('1d6');
    assert.equal((await subjects(table)).length, 3);
  },
);

clickThrough(
  "A narrow players' view cuts the words for a crowd's wounds before its names",
  { campaign: 'examples/saint-seiya', open: 'temple/escalier.encounter.yaml' },
  async (editor) => {
    await editor.resize(1600, 1300);
    await editor.command('View: Toggle Primary Side Bar Visibility');
    await editor.lens('Start the fight').click();
    const table = await TablePage.of(editor);
    await table.button("Players' view").click();
    await table.button("Open the players' view").click();
    const players = await TablePage.of(editor, 'players');
    await table.gm('Garde 5', 'Deal damage', { fields: { Amount: 45 } });
    await players.fighter('Garde 5').getByText('Barely standing').waitFor();
    await editor.screenshot('players-narrow-crowd');
    const names = await players.frame
      .locator('.as-line:has(.rough) .name')
      .evaluateAll((all) => all.map((name) => name.scrollWidth <= name.clientWidth));
    assert.deepEqual(names, Array(8).fill(true));
  },
);
