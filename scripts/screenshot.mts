// Takes docs/images/table.webp from the real editor. Run it with `npm run screenshot`.
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { TablePage } from '../test/editor/support/table-page.ts';
import { withWorkbench } from './editor/launch.mts';
import { root } from './generate/files.mts';

const images = join(root, 'docs', 'images');
const settings = {
  'paravent.realDice': true,
  'breadcrumbs.enabled': false,
  'editor.wordWrap': 'on',
  'editor.unicodeHighlight.ambiguousCharacters': false,
};

await withWorkbench({ campaign: 'examples/saint-seiya', open: 'duel.encounter.yaml', settings }, async (editor) => {
  await editor.resize(1320, 820);
  await editor.lens('Start the fight').click();
  const table = await TablePage.of(editor);
  await table.play('Roll initiative', { dice: [[7, 4, 6, 5]] });
  await table.play('Aethys · Raise', { fields: { Rank: 4, Cosmos: 10 } });
  await table.play('Morvax · Raise', { fields: { Rank: 5, Cosmos: 10 } });
  await table.play('Aethys · Raise', { fields: { Rank: 7, Cosmos: 9 } });
  await table.play(/^Technique · Pluie de Plumes/);
  await table.play(/^Parry/, { dice: [[8, 1]] });
  await table.realDice(false);

  await editor.page.locator('.tab[data-resource-name="duel.encounter.yaml"]').click();
  await editor.open('chevaliers/aethys.character.yaml');
  await editor.command('View: Toggle Primary Side Bar Visibility');
  await editor.lens('Roll vs 15').waitFor();
  await table.frame.getByText('Cosmos needed').waitFor();
  await editor.page.mouse.move(0, 0);
  mkdirSync(images, { recursive: true });
  // The picture ships in the .vsix, where a PNG would take a fifth of the room.
  await editor.page.screenshot({ path: join(images, 'table.webp'), type: 'webp', quality: 75 });
});
