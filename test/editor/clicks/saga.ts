import assert from 'node:assert/strict';
import { clickThrough, eventually } from '../support/clicks';
import { TablePage } from '../support/table-page';

clickThrough(
  'A SAGA duel fills the grid of segments, and goes through stress, Mode Survie and a long task to its end',
  { campaign: 'examples/saga', open: 'duel.encounter.yaml' },
  async (editor) => {
    await editor.lens('Start the fight').click();
    const table = await TablePage.of(editor);
    const grid = table.frame.getByRole('region', { name: 'Segments of the turn' });
    const expectRow = (name: string, cells: string) =>
      eventually(async () => {
        const texts = await grid.getByRole('row', { name }).getByRole('cell').allInnerTexts();
        assert.equal(texts.map((text) => text.trim() || '.').join(' '), cells);
      });

    await table.realDice();
    await table.play('Roll reactions', {
      dice: [
        [4, 4, 4],
        [2, 3],
      ],
    });
    await table.offer('Declare · 2 actions, −1d').getByText('%').waitFor();
    await editor.screenshot('saga-declaration');
    await table.play('Declare · 2 actions, −1d');
    await table.play('Declare · 3 actions, −2d');
    await expectRow('Ilan', '12 ● . ● . ● −2d');
    await expectRow('Cadoc le Noir', '5 . ● . ● . −1d');
    await editor.screenshot('saga-grid');

    // 6 + 5 + 2 against a defense of 9, then damage of 12 + 4 against a soak of 3 + 3.
    await table.play('Attack · Épée courte');
    await editor.screenshot('saga-defense');
    await table.play('Defend · Stand firm', {
      dice: [
        [6, 5],
        [4, 4, 4],
        [1, 2],
      ],
    });
    await table.expectGauge('Cadoc le Noir', 'Life', 18 - 10);

    await table.tab('More');
    await table.play('Stress roll', { dice: [[1, 2, 3]] });
    await table.expectLog('Cadoc le Noir gives in to stress and loses the action.');

    // 4 + 4 + 2 falls short of 9 + 3.
    await table.tab('Actions');
    await table.play('Attack · Épée courte');
    await table.play('Defend · Mode Survie', { dice: [[4, 4]] });
    await table.expectLog('The attack misses Cadoc le Noir.');
    await expectRow('Cadoc le Noir', '5 . × ◇ ◇ ◇ −3d');

    await table.gm('Cadoc le Noir', 'Set a long task', { fields: { Goal: 'Gagner la rive', Difficulty: 3 } });
    await table.tab('Actions');
    await table.play('Work on a task', { fields: { Roll: 'Esquive' }, dice: [[5]] });
    await table.expectLog('“Gagner la rive”: 1 of 3 ticked.');
    await editor.screenshot('saga-survival');
    await table.play('Pass · The rest of the turn');

    await table.play('Attack · Épée courte', {
      dice: [
        [6, 6],
        [5, 5, 5],
        [2, 2],
      ],
    });
    await table.expectLog('The fight is over. Winner: Village.');
  },
);
