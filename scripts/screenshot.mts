// Takes docs/images/table.webp from the real editor. Run it with `npm run screenshot`.
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { TablePage } from '../test/editor/support/table-page.ts';
import { withWorkbench } from './editor/launch.mts';
import { root } from './generate/files.mts';

const images = join(root, 'docs', 'images');
const settings = {
  'paravent.realDice': true,
  'paravent.realDiceFor': 'players',
  'breadcrumbs.enabled': false,
  'editor.occurrencesHighlight': 'off',
  'editor.wordWrap': 'on',
  'editor.unicodeHighlight.ambiguousCharacters': false,
};

/** Three actions for each knight, with Orsane first. */
const INITIATIVE = [10, 6, 3, 9, 5, 2, 8, 4, 1, 7, 5, 1, 8, 6, 2];
const open = 'temple/escalier.encounter.yaml';

await withWorkbench({ campaign: 'examples/saint-seiya', open, settings }, async (editor) => {
  await editor.resize(1320, 860);
  await editor.lens('Start the fight').click();
  const table = await TablePage.of(editor);
  await table.play('Roll initiative', { dice: INITIATIVE.map((face) => [face]) });
  await table.realDice(false);
  await table.play('No raises');
  const lead = table.frame.locator('.commands vscode-button[appearance="primary"]');
  for (let moves = 0; moves < 5 || (await lead.innerText()) !== 'Attack'; moves++)
    await table.stepping(() => lead.click());

  await editor.page.locator('.tab[data-resource-name="escalier.encounter.yaml"]').click();
  await editor.open('temple/bronzes.character.yaml');
  await editor.command('View: Toggle Primary Side Bar Visibility');
  await editor.lens('Vigueur').waitFor();
  await table.offer('Attack').getByText('dmg').waitFor();
  await table.frame.getByText('Saved', { exact: true }).waitFor();
  await editor.page.mouse.move(0, 0);
  mkdirSync(images, { recursive: true });
  // The picture ships in the .vsix, where a PNG would take a fifth of the room.
  await editor.page.screenshot({ path: join(images, 'table.webp'), type: 'webp', quality: 70 });
});
