import assert from 'node:assert/strict';
import { clickThrough, eventually } from '../support/clicks';
import { showSideBar, treeItem } from '../support/side-bar';
import { TablePage } from '../support/table-page';

clickThrough(
  'A game file’s game is rolled, fought, applied and simulated in a folder that is not trusted',
  { campaign: 'examples/enquete', open: 'enqueteurs.character.yaml', untrusted: true },
  async (editor) => {
    await editor.lens('Observation · 65%').waitFor();
    await editor.command('Paravent: Open Table');
    const table = await TablePage.of(editor);
    await editor.lens('Observation · 65%').click();
    await table.message(/(Critique|Maladresse|éussite|Échec).*under Observation 65/).waitFor();
    await table.frame
      .getByRole('button', { name: /Pistolet/ })
      .first()
      .click();
    await table.frame.getByText('Belle réussite 21% · Réussite 23%').waitFor();
    await editor.screenshot('game-file-sheet');

    await editor.open('cave.encounter.yaml');
    await editor.lens('Simulate').click();
    await table.frame.getByText('Fights played: 10000').waitFor();
    await editor.screenshot('game-file-simulator');

    await editor.open('duel.encounter.yaml');
    await editor.lens('Start the fight').click();
    await table.realDice();
    await table.play('Roll initiative');
    await table.frame.getByRole('list', { name: 'Order of play' }).getByText('60').waitFor();
    // Nine faces deal 1d10 + 2, and thirty-six 1d10.
    await table.offer('Attack · Pistolet').getByText('45% · 2.7 dmg').waitFor();
    await table.play('Attack · Pistolet', { dice: [[45], [7]] });
    await table.prompt.getByText('Le veilleur faces 7 damage').waitFor();
    await (await table.unfold('React · Esquiver')).getByText('25%').waitFor();
    await editor.screenshot('game-file-reaction');
    await table.play('React · Parer', { dice: [[55]] });
    await table.expectGauge('Le veilleur', 'PV', 14 - 3);
    await table.undo();
    await table.play('Take it');
    await table.expectGauge('Le veilleur', 'PV', 14 - 7);

    editor.write('enquete.game.yaml', 'id: enquete\nattributes: [');
    await editor.reload();
    const reopened = await TablePage.of(editor);
    await reopened.play('Attack · Gourdin', { dice: [[56]] });
    await reopened.expectLog('56: Raté');
  },
);

clickThrough('A d20 game is started, and its file rechecks the sheets as it is typed', {}, async (editor) => {
  const { page } = editor;
  await showSideBar(editor);
  await page.getByRole('button', { name: 'New Campaign' }).click();
  await page.locator('.quick-input-list', { hasText: 'Generic tracker' }).waitFor();
  await editor.screenshot('game-file-starters');
  await editor.pick('My d20 game');
  await editor.answer("The campaign's title", 'Le gué');
  await editor.tab('hero.character.yaml').waitFor();
  await treeItem(editor, 'My d20 game').waitFor();

  const line =
    editor
      .read('d20.game.yaml')
      .split('\n')
      .findIndex((text) => text.startsWith('gauges:')) + 1;
  await editor.open('d20.game.yaml', line);
  await page.locator('.statusbar', { hasText: `Ln ${line}, Col 1` }).waitFor();
  await page.locator('.monaco-editor.focused[data-uri$="d20.game.yaml"]').waitFor();
  await page.keyboard.press('End');
  for (let step = 0; step < ' }'.length; step++) await page.keyboard.press('ArrowLeft');
  await page.keyboard.insertText(', mana: Mana');
  await treeItem(editor, /^Rival.*errors/).waitFor();
  for (let step = 0; step < ', mana: Mana'.length; step++) await page.keyboard.press('Backspace');
  await treeItem(editor, /^Rival$/).waitFor();

  await page.keyboard.press('Control+End');
  await page.keyboard.press('Backspace');
  await page.keyboard.insertText(' - target.arm');
  await editor.underlines().waitFor();
  await page.keyboard.press('Escape');
  await page.keyboard.press('Control+Space');
  await page.locator('.suggest-widget .monaco-list-row.focused', { hasText: 'target.armor.bonus' }).waitFor();
  await editor.screenshot('game-file-completion');
  await page.keyboard.press('Enter');
  await page.keyboard.press('Control+s');
  await eventually(() => assert.match(editor.read('d20.game.yaml'), /\+ Strength - target\.armor\.bonus$/));
  await treeItem(editor, /^Rival$/).waitFor();

  await editor.open('hero.character.yaml');
  await editor.command('Paravent: Open as a Form');
  const form = await TablePage.of(editor, 'sheet-file');
  await form.frame.getByText('Bonus Strength · Dice 1d8').waitFor();
  await editor.screenshot('game-file-form');
});
