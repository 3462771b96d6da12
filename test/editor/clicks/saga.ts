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

clickThrough(
  'In a SAGA melee a net holds, an ally steps in, an armor wears and a healer mends',
  { campaign: 'examples/saga', open: 'charrette.encounter.yaml' },
  async (editor) => {
    await editor.lens('Start the fight').click();
    const table = await TablePage.of(editor);
    const twice = (face: number) => [face, face];
    await table.realDice();
    // They will act in this order: Braconnier, Pillard 1, Pillard 2, Oanez, Gwendal.
    await table.play('Roll reactions', { dice: [twice(1), [2, 2, 2], twice(6), twice(5), twice(4)] });
    for (const name of ['Gwendal', 'Oanez', 'Pillard 2', 'Pillard 1', 'Braconnier']) {
      await table.play('Declare · 1 action');
      await table.expectLog(`${name} declares one action`);
    }

    // 12 against Esquive 3 + Réaction 2.
    await table.play('Technique · Filet plombé', { dice: [[3, 3, 3, 3]] });
    await table.expectLog('Gwendal is now under Empêtré.');

    // 6 + 1 falls short of Gwendal's 8 − 2 + 3. He strikes back for 4 + 5, against a soak of 2.
    await table.play('Attack · Épieu', { fields: { Target: 'Oanez' } });
    const rampart = /Defend · Rempart/;
    await table.offer(rampart).waitFor();
    await editor.screenshot('saga-cover');
    await table.play(rampart, { dice: [[2, 2, 2], [5], twice(1)] });
    await table.expectGauge('Pillard 1', 'Life', 8 - 7);

    // Damage of 12 + 2, against a soak of 4 + 3.
    await table.play('Attack · Épieu');
    await table.play('Defend · Stand firm', { dice: [[6, 6, 6], [4, 4, 4], twice(2)] });
    await table.expectGauge('Gwendal', 'Armor', 9 - 3);

    await table.play('Technique · Rebouter', { fields: { Target: 'Gwendal' }, dice: [[3, 3, 3, 3], [1]] });
    await table.expectGauge('Gwendal', 'Life', 20 - 7 + 5);
    await editor.screenshot('saga-held');
    await table.play('Break free', { dice: [[3, 3, 3, 3]] });
    await table.expectLog('Gwendal breaks free.');
  },
);
