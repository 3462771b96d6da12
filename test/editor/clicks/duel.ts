import assert from 'node:assert/strict';
import { clickThrough, eventually } from '../support/clicks';
import { TablePage } from '../support/table-page';

const campaign = 'examples/saint-seiya';
const AETHYS = 'chevaliers/aethys.character.yaml';

clickThrough(
  "The game's worked example is played in the panel, through a reload in mid-attack, to the end of the duel",
  { campaign, open: 'duel.encounter.yaml', settings: { 'paravent.realDice': true } },
  async (editor) => {
    await editor.lens('Start the fight').click();
    let table = await TablePage.of(editor);
    await table.play('Roll initiative', {
      dice: [
        [7, 4],
        [6, 5],
      ],
    });
    await table.play('Aethys · Raise', { fields: { Rank: 4, Cosmos: 10 } });
    await table.play('Morvax · Raise', { fields: { Rank: 5, Cosmos: 10 } });
    await table.play('Aethys · Raise', { fields: { Rank: 7, Cosmos: 9 } });
    await table.expectGauge('Aethys', 'Cosmos', 209);
    await table.play(/^Technique · Pluie de Plumes/);
    await editor.screenshot('duel-defense');

    await table.frame.getByText('Saved', { exact: true }).waitFor();
    await editor.reload();
    table = await TablePage.of(editor);
    await table.play(/^Parry/, { dice: [[8], [1]] });
    await table.expectGauge('Aethys', 'Cosmos', 104);
    await table.play('Attack');
    await table.play('No defense', { dice: [[7]] });

    await assert.rejects(table.play('Attack', { fields: { Cosmos: 32 } }), /Refused: .*31/);
    await table.play('Attack', { fields: { Cosmos: 31 }, dice: [[10], [6]] });
    await table.expectLog('d10 [10, 6]');
    await table.expectGauge('Aethys', 'Cosmos', 73);

    await table.undo();
    await table.expectGauge('Aethys', 'Cosmos', 104);
    await table.stepping(() => table.log.press('ControlOrMeta+y'));
    await table.expectGauge('Aethys', 'Cosmos', 73);

    editor.write(AETHYS, editor.read(AETHYS).replace('cosmos: 228', 'cosmos: 300'));
    await table.frame.getByText('Changed outside the fight: Aethys.').waitFor();
    await table.stepping(() => table.button('Take the changes in').click());
    await table.fighter('Aethys').getByText('73 / 300').waitFor();

    await table.gm('Morvax', 'Set a gauge', { fields: { Gauge: 'Life', Value: 1 } });
    await table.play('Roll initiative', { dice: [[9, 8, 2, 1]] });
    await table.play('No raises');
    await table.play('Attack');
    await table.play('No defense', { dice: [[1]] });
    await table.expectLog('12 vs 15: failure by 3');
    await table.tab('Override');
    await editor.screenshot('duel-override');
    await table.stepping(() => table.button('Make it succeed').click());
    await table.prompt.getByText('The fight is over. Winner: Athéna.').waitFor();
    await editor.screenshot('duel-over');
    await table.button('Copy').click();
    await table.button('Whole fight').click();
    await eventually(async () =>
      assert.match(await editor.page.evaluate(() => navigator.clipboard.readText()), /Winner: Athéna/),
    );
  },
);

clickThrough(
  'Open sheets are drawn as they are typed, rolled from, opposed, and sent into a fight',
  { campaign, files: { 'ikki.character.yaml': 'name: <b>Ikki</b>\nextends: Morvax\n' }, theme: 'light' },
  async (editor) => {
    await editor.command('Paravent: Open Table');
    const table = await TablePage.of(editor);
    await table.frame.getByText('No sheet is open').waitFor();
    await editor.screenshot('sheets-empty');
    await table.button('<b>Ikki</b>').click();
    await table.frame.getByRole('heading', { name: '<b>Ikki</b>' }).waitFor();
    // The panel had the whole window, and steps aside for the file.
    await table.button('Show the file').click();
    await editor.tab('ikki.character.yaml').waitFor();

    const endOfRank = async (column) => {
      await editor.page.getByText('Ln 4, Col 1', { exact: true }).waitFor();
      await eventually(async () => {
        await editor.page.keyboard.press('End');
        await editor.page.getByText(`Ln 4, Col ${column}`, { exact: true }).waitFor({ timeout: 2000 });
      });
    };
    await editor.open(AETHYS, 4);
    await endOfRank(8);
    await editor.page.keyboard.type('x');
    await table.frame.getByText('Aethys has a mistake to mend.').first().waitFor();
    await editor.screenshot('sheets-broken');
    await table.button('aethys.character.yaml, line 4').click();
    await endOfRank(9);
    await editor.page.keyboard.press('Backspace');
    await editor.page.keyboard.press('Backspace');
    await editor.page.keyboard.type('5');
    const cap = table.frame.locator('.derived > div', { hasText: 'Cosmos per turn' }).locator('dd');
    await eventually(async () => assert.equal(await cap.innerText(), '60'));

    const form = table.frame.getByRole('group', { name: 'Roll', exact: true });
    await table.realDice();
    await table.button(/^Intelligence/).click();
    await table.button(/^Mythologie/).click();
    await form.getByText('30% to succeed').waitFor();
    await table.fill(form, { Cosmos: 2 });
    await form.getByText('50% to succeed').waitFor();
    await table.button('Roll the dice').click();
    await table.throwDice([10], [7]);
    await form.getByText('26 vs 15: success by 11').waitFor();
    await form.getByText('Spent: Cosmos −2').waitFor();

    await table.fill(form, { 'Opposed by': '<b>Ikki</b>' });
    await table.button(/^Vigueur \d/, table.frame.getByRole('article', { name: '<b>Ikki</b>' })).click();
    await table.button('Roll the dice').click();
    await table.throwDice([9], [1]);
    await form.getByText('Aethys wins by 3.').waitFor();
    await editor.screenshot('sheets-opposed');

    await table.button('New fight').click();
    await table.button('Start the fight').click();
    await table.fighter('<b>Ikki</b>').waitFor();
    await table.button('Pause').click();
    await editor.screenshot('sheets-lobby');
    await table.button('Resume').click();
    await table.expectLog('<b>Ikki</b> joins the fight for Opponents.');
  },
);
