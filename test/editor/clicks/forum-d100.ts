import { clickThrough } from '../support/clicks';
import { TablePage } from '../support/table-page';

clickThrough(
  'A forum duel closes the distance, waits for each reaction, and goes on past its end with poison and a coma',
  { campaign: 'examples/forum-d100', open: 'duel.encounter.yaml' },
  async (editor) => {
    await editor.lens('Start the fight').click();
    const table = await TablePage.of(editor);
    await table.realDice();
    const distances = table.frame.getByRole('list', { name: 'Distances' });
    await distances.getByText('1 turn').waitFor();
    await table.offer('Attack · Pistolet').getByText('50% · 2.5 dmg').waitFor();
    await editor.screenshot('forum-distances');

    // The pistol's 6 against protection 1, times 1.5 and rounded up.
    await table.play('Attack · Pistolet', { dice: [[50]] });
    await table.prompt.getByText('La Veuve faces 5 damage').waitFor();
    await table.offer('Dodge').getByText('35%').waitFor();
    await editor.screenshot('forum-reaction');
    await table.play('Dodge', { dice: [[36]] });
    await table.expectGauge('La Veuve', 'Life', 17 - 8);

    await table.play('Move · Closer');
    await distances.getByText('Position 0, melee reach').waitFor();
    await table.offer('Attack · Pistolet').getByText('La Veuve is at melee reach').waitFor();
    await table.play('Technique · Vertige', { dice: [[45]] });
    await table.play('Take it');

    // 60 − 20 still hits on a 40, for 8 − 2 and the poison.
    await table.play('Attack · Canne-épée', { dice: [[40]] });
    await table.play('Take it');
    await table.expectGauge('Lysandre', 'Life', 20 - 6);
    await editor.screenshot('forum-poison');

    await table.play('Attack · Sabre', { dice: [[10]] });
    await table.play('Take it');
    await table.expectLog('La Veuve falls into a coma');
    await table.play(/Set the deadline/, { fields: { 'Time left': 5 } });
    await table.play('Let turns pass', { fields: { Turns: 3 } });
    await table.expectGauge('Lysandre', 'Life', 14 - 2);
    await table.fighter('La Veuve').getByText('turns left: 2').waitFor();
    await editor.screenshot('forum-aftermath');

    await table.play(/Use an item/, { fields: { Item: 'Antidote (1)' } });
    await table.expectLog('Poison ends for Lysandre.');
    await table.play(/Bring to care/);
    await table.fighter('La Veuve').getByText('in care').waitFor();
  },
);

const DINER = `name: Le dîner
description: Deux brigands sous un lustre.
sides: { Voyageurs: [Lysandre, Docteur Octave], Contrebandiers: [{ character: Brigand, count: 2 }] }
`;

clickThrough(
  'A chandelier falls on two brigands who each react, and the doctor covers an ally and revives her',
  { campaign: 'examples/forum-d100', files: { 'diner.encounter.yaml': DINER }, open: 'diner.encounter.yaml' },
  async (editor) => {
    await editor.command('Paravent: Open Table');
    const table = await TablePage.of(editor);
    await table.tab('Fight');
    await table.frame.getByText('Un train, une mallette de sérum').waitFor();
    const listed = table.frame.getByRole('listitem', { name: 'Le dîner' });
    await listed.getByText('Deux brigands sous un lustre.').waitFor();
    await editor.screenshot('forum-lobby');
    await table.button('Start', listed).click();
    await table.realDice();

    await table.tab('More');
    await table.fill(table.offer('Other action'), { Targets: 'Brigand 1' });
    await table.play('Other action', { fields: { Targets: 'Brigand 2', 'Damage, before protection': 5 } });
    await table.prompt.getByText('Brigand 1 faces 5 damage').waitFor();
    await editor.screenshot('forum-chandelier');
    await table.play(/Take it/);
    await table.play('Dodge', { dice: [[21]] });
    await table.expectGauge('Brigand 1', 'Life', 12 - 5);
    await table.expectGauge('Brigand 2', 'Life', 12 - 8);

    await table.play('Pass');
    await table.play(/^Attack/, { dice: [[40]] });
    await editor.screenshot('forum-cover');
    await table.play(/^Docteur Octave · Defend · Halte-là/, { dice: [[60]] });
    await table.expectLog('Docteur Octave steps in for Lysandre.');
    await table.expectGauge('Docteur Octave', 'Sang-froid', 1);

    await table.gm('Lysandre', 'Deal damage', { fields: { Amount: 18 } });
    await table.play('Pass');
    await table.play(/Sursaut/, { fields: { Target: 'Lysandre' }, dice: [[75], [2]] });
    await table.expectGauge('Lysandre', 'Life', 2 + 2 + 3);
  },
);
