import assert from 'node:assert/strict';
import { faces } from '../../engine/systems/scion/faces';
import { clickThrough, eventually } from '../support/clicks';
import { TablePage } from '../support/table-page';

const setup = { campaign: 'examples/scion', open: 'duel.encounter.yaml', settings: { 'paravent.realDice': true } };

clickThrough('A Scion duel is fought on the battle wheel, with real dice', setup, async (editor) => {
  await editor.lens('Start the fight').click();
  const table = await TablePage.of(editor);
  const wheel = table.frame.getByRole('group', { name: 'Battle wheel' });
  const expectWheel = (tick: number, ...lines: string[]) =>
    eventually(async () => {
      assert.equal(await wheel.getByRole('img').getAttribute('aria-label'), `Tick ${tick}`);
      const shown = await wheel.getByRole('listitem').allInnerTexts();
      assert.deepEqual(
        shown.map((line) => line.trim().replace(/\s+/g, ' ')),
        lines,
      );
    });

  await table.play('Join battle', { dice: [faces(7, 2), faces(6, 2)] });
  await expectWheel(1, '0 Maëlle', '2 Hrolf');
  await editor.screenshot('scion-attack');

  // 7 successes and an Epic one beat a DV of 5. Then 6 and 2 Epic ones pass a soak of 5 by 3.
  await table.play('Attack', { fields: { Stunt: 2 } });
  await table.offer('Dodge · DV 5').getByText('%').waitFor();
  await editor.screenshot('scion-defense');
  await table.play('Parry · DV 5', { dice: [faces(12, 7), faces(12, 6)] });
  await table.expectLog('Maëlle hits Hrolf: 3 lethal damage after a soak of 5.');
  await expectWheel(3, '0 Hrolf', '3 Maëlle Attack');

  // Her attack took 1 off her Parry DV of 6. He misses, and fails his reroll too.
  await table.play('Attack');
  await table.play('Parry · DV 5', { dice: [faces(10, 4)] });
  await table.play('Reroll (1 Legend)', { dice: [faces(10, 1)] });
  await table.expectGauge('Hrolf', 'Legend points', 8);

  await table.play('Aim');
  await expectWheel(7, '1 Hrolf Attack', '2 Maëlle Aim');
  await table.gm('Hrolf', 'Deal damage', { fields: { 'Kind of damage': 'bashing' } });
  await table.gm('Hrolf', 'Deal damage', { fields: { 'Kind of damage': 'aggravated' } });
  await table.tab('Actions');
  await editor.theme('light');
  await editor.screenshot('scion-aim');

  // The bolt has 9 dice and one from aiming, against a DV of 4. Then 7 successes take his last 2 levels.
  await table.play(/Break off/);
  await table.play('Power · Trait de foudre (2 Legend)');
  await table.play('Dodge · DV 4', { dice: [faces(10, 4), faces(12, 7)] });
  await table.expectLog('The fight is over. Winner: Scions.');
  await editor.theme('high-contrast');
  await editor.screenshot('scion-over');
});

const net = { ...setup, open: 'filet.encounter.yaml' };

clickThrough('A Scion breaks free, wears an armor down and nails its wearer', net, async (editor) => {
  await editor.lens('Start the fight').click();
  const table = await TablePage.of(editor);
  await table.play('Join battle', { dice: [faces(5, 2), faces(5, 3)] });
  await table.play('Power · Filet de Rán');

  // Half of her Athletics raises her DV of 5 by 2, for as long as the box is ticked.
  await table.fill(table.offer(/^Dodge · DV/), { 'Legend: DV +2': true });
  await table.play('Dodge · DV 7', { dice: [faces(8, 8)] });
  await table.expectLog('Solveig is now under Dans le filet.');
  await table.offer('Break free').getByText('%').waitFor();
  await editor.screenshot('scion-held');
  await table.play('Break free', { fields: { 'Virtue (1 Willpower)': 'Courage +3d' }, dice: [faces(11, 1)] });
  await table.expectGauge('Solveig', 'Courage', 2);

  // Aiming takes 1 off Houle's DV of 4. Of 6 damage successes, her body soaks 2 and her coat 3.
  await table.play('Aim');
  await table.play('Attack');
  await table.play('Dodge · DV 3', { dice: [faces(8, 4), faces(9, 4)] });
  await table.expectGauge('Houle', 'Armor', 3);
  await table.play('Turn the wheel');
  await table.expectGauge('Houle', 'Armor', 4);

  // Willpower 4 and Legend 2 give a DV of 3, less 1 for aiming again.
  await table.play('Aim');
  await table.play('Turn the wheel');
  await editor.screenshot('scion-powers');
  await table.play('Power · Regard qui cloue (1 Legend)');
  await table.play('Resist · DV 2', { dice: [faces(5, 3)] });
  await table.play('Wait');
  await table.expectLog('Cloué keeps Houle from acting.');
});

const sheet = { ...setup, open: 'heros/solveig.character.yaml' };

clickThrough('A Scion channels a Virtue from her sheet, and rerolls her failure', sheet, async (editor) => {
  await editor.command('Paravent: Open Table');
  const table = await TablePage.of(editor);
  const last = table.frame.locator('.last-roll');
  await table.button(/^Forcer une écoutille/).click();
  await table.button('Courage', table.frame.getByRole('group', { name: 'Willpower point' })).click();
  await table.button('Roll the dice').click();
  await table.throwDice(faces(4 + 3 + 3, 1));
  await last.getByText('Willpower −1, Courage −1').waitFor();
  await editor.screenshot('scion-reroll');
  await table.button('Reroll (1 Legend)', last).click();
  await table.throwDice(faces(10, 2));
  await last.getByText('(rerolled)').waitFor();
  await last.getByText('Legend points −1').waitFor();
});
