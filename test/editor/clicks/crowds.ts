import assert from 'node:assert/strict';
import { CASTS, crowdFiles, GAMES } from '../../support/crowds';
import { expectAccessible } from '../support/axe';
import { clickThrough, eventually } from '../support/clicks';
import { fitPanel, outOfSight, overprinted, scrollers } from '../support/layout';
import { TablePage } from '../support/table-page';

const SIZES = [2, 13, 40];

function encounter(game: string, size: number): [string, string] {
  const { heroes, minion } = CASTS[game];
  const party = size === 2 ? [heroes[0]] : [...heroes, { character: heroes[0], name: 'Sosie', count: 3 }];
  const count = size === 2 ? 1 : size - 5;
  // In the forum game, each stands further off than the last.
  const apart = (position: number) => ({ character: minion, position: position + 1 });
  const foes =
    game === 'forum-d100' && size === 13 ? [...Array(count).keys()].map(apart) : [{ character: minion, count }];
  const sides = { Héros: party, Ennemis: foes };
  return [`${size}.encounter.yaml`, JSON.stringify({ name: `À ${size}`, sides, auto: ['Ennemis'] })];
}

for (const game of GAMES) {
  const files = { ...crowdFiles(game), ...Object.fromEntries(SIZES.map((size) => encounter(game, size))) };
  clickThrough(
    `In ${game} and in French, 2, 13 and 40 fighters leave the commands in sight, and only the board and the log scroll`,
    { files, language: 'fr', theme: 'light' },
    async (editor) => {
      for (const size of SIZES) {
        await editor.open(`${size}.encounter.yaml`);
        await editor.lens('Lancer le combat').click();
        const table = await TablePage.of(editor);
        const { frame } = table;
        await frame.getByRole('heading', { name: `À ${size}`, exact: true }).waitFor();
        await editor.command('Paravent: Give the Table the Whole Window');
        const check = async (name: string): Promise<void> => {
          await eventually(async () => {
            const others = (await scrollers(table)).filter((area) => area !== 'board' && area !== 'log');
            const wanted = frame.locator('.commands vscode-button:visible, .fight footer, .fighter.awaited');
            const labels = frame.locator('.distances-position, .distances-gap, .distances-fighter, .strip b');
            assert.deepEqual([others, await outOfSight(wanted), await overprinted(labels)], [[], [], []], name);
          });
          await editor.screenshot(`crowd-${game}-${size}-${name}`);
        };
        await frame.locator('.fight.wide .prompt').waitFor();
        const lead = frame.locator('.commands vscode-button[appearance="primary"]');
        if (game !== 'forum-d100') await table.stepping(() => lead.click());
        if (game === 'saint-seiya') await table.play(/^Aucune/);
        await editor.resize(1366, 768);
        await check('wide');
        if (size === 40) await expectAccessible(editor, frame);
        await fitPanel(editor, table, 600, 700);
        await check('narrow');
        if (size === 13)
          await eventually(async () => assert.deepEqual(await outOfSight(frame.locator('.fighter')), []));
        // What a laptop leaves to the panel beside a file.
        await fitPanel(editor, table, 510, 676);
        await check('small');
        await fitPanel(editor, table, 600, 700);
        await table.tab('MJ');
        await frame.locator('.siblings').waitFor();
        await check('narrow-gm');
        await editor.resize(1366, 768);
        await editor.command('View: Toggle Maximize Editor Group');
        await editor.page.locator('.tab[data-resource-name$=".yaml"]').first().click();
      }
    },
  );
}
