import { clickThrough } from '../support/clicks';
import { TablePage } from '../support/table-page';

clickThrough(
  'Enter alone plays on, and the chosen actor stays across tabs',
  { campaign: 'examples/saint-seiya', open: 'assaut.encounter.yaml' },
  async (editor) => {
    await editor.lens('Start the fight').click();
    const table = await TablePage.of(editor);
    await table.realDice();
    await table.play('Roll initiative', { dice: [[10], [2], [1], [9], [3], [8], [4], [7], [6], [5], [1], [1]] });
    await table.realDice(false);
    await table.play('No raises');
    await table.play('Delay');
    const whoActs = table.frame.getByRole('group', { name: 'Who acts' });
    await whoActs.getByRole('button', { name: 'Aethys' }).click();
    await table.tab('More');
    await whoActs.getByRole('button', { name: 'Aethys', pressed: true }).waitFor();
    await table.tab('Actions');
    await table.play('Pass');

    const lead = table.frame.locator('vscode-button[appearance="primary"]:focus');
    for (let presses = 0; presses < 12; presses++) {
      await lead.waitFor();
      await table.stepping(() => editor.page.keyboard.press('Enter'));
    }
    await editor.screenshot('hurried');
  },
);
