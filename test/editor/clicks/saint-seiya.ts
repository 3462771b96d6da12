import { clickThrough } from '../support/clicks';
import { TablePage } from '../support/table-page';

clickThrough(
  'Cosmos turns a failure into a success, a knight covers another, and the mind resists alone',
  { campaign: 'test/fixtures/temple', open: 'vaurane.encounter.yaml', settings: { 'paravent.realDice': true } },
  async (editor) => {
    await editor.lens('Start the fight').click();
    const table = await TablePage.of(editor);
    // Orsane acts at 9, Vaurane at 8 and Sélim at 7.
    await table.play('Roll initiative', { dice: [[9, 2, 1, 3, 2, 1, 3, 2, 1, 3, 2, 1, 7, 2, 1, 8, 4, 3, 2, 1]] });
    await table.play('No raises');

    await table.play('Attack');
    await table.play(/^Parry/, { dice: [[1]] });
    await table.expectLog('13 vs 15: failure by 2');
    await table.offer(/^Spend 2 Cosmos to succeed/).waitFor();
    await editor.screenshot('seiya-succeed');
    await table.play(/^Spend 2 Cosmos to succeed/, { dice: [[1]] });
    await table.expectLog('Vaurane stops the attack of Orsane.');
    await table.expectGauge('Orsane', 'Cosmos', 218);
    await table.undo();
    await table.expectGauge('Orsane', 'Cosmos', 220);

    await table.play('Attack');
    await table.offer(/Ronde des mailles/).waitFor();
    await editor.screenshot('seiya-cover');
    await table.play(/Ronde des mailles/, { dice: [[1], [5]] });
    await table.expectLog('Kaelo stops the attack of Vaurane.');

    await editor.screenshot('seiya-techniques');
    await table.play(/^Technique · Mirage/);
    await table.play('Resist', { dice: [[9], [1]] });
    // MR 6 against MR 2, and the gold armor stops nothing.
    await table.expectGauge('Vaurane', 'Life', 1500 - 48);
    await table.expectLog('Vaurane is now under Figé.');
  },
);
