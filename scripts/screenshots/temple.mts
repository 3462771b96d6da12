import { TablePage } from '../../test/editor/support/table-page.ts';
import { withWorkbench } from '../editor/launch.mts';
import type { Workbench } from '../editor/workbench.mts';
import { takePicture } from './picture.mts';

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

async function play(editor: Workbench): Promise<void> {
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
  await takePicture(editor.page, 'table');
}

/** The README's picture: five knights against eight guards. */
export function takeTemple(): Promise<void> {
  return withWorkbench({ campaign: 'examples/saint-seiya', open, settings }, play);
}
