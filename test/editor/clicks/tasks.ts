import assert from 'node:assert/strict';
import { clickThrough, eventually } from '../support/clicks';
import { TablePage } from '../support/table-page';

clickThrough(
  'A long task is worked on from a SAGA sheet, and is still there after a reload',
  { campaign: 'examples/saga', open: 'heros/ilan.character.yaml', settings: { 'paravent.realDice': true } },
  async (editor) => {
    await editor.command('Paravent: Open Table');
    let table = await TablePage.of(editor);
    await table.button('New task').click();
    await table.fill(table.frame.getByRole('group', { name: 'New task' }), {
      Goal: 'Ouvrir le coffre',
      Boxes: 3,
      Difficulty: 13,
    });
    await table.button('Start the task').click();
    await table.button(/^Crochetage/).click();
    // Of the 216 throws of three dice, 56 make 13 or more.
    const odds = table.frame.getByRole('region', { name: 'Long tasks' }).getByText('26% to succeed');
    await odds.scrollIntoViewIfNeeded();
    await editor.screenshot('sheet-task-odds');
    await table.button('Work on it with Crochetage').click();
    await table.throwDice([6, 6, 6]);
    // 18 against 13, and this campaign's house rule ticks two boxes from a margin of 5.
    await eventually(() => assert.match(editor.read('fights/tasks.jsonl'), /"ticked":2/));

    await editor.reload();
    table = await TablePage.of(editor);
    await table.frame.getByText('time spent (hours): 1').waitFor();
    assert.equal(await table.frame.getByRole('checkbox', { name: /^Box/, checked: true }).count(), 2);
    await editor.screenshot('sheet-task');
  },
);
