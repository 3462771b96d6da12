import assert from 'node:assert/strict';
import { clickThrough, eventually } from '../support/clicks';
import { TablePage } from '../support/table-page';

const files = {
  'paravent.yaml': 'system: forum-d100\nhouse-rules: { forum-d100: { answers: later } }\n',
  'tous.character.yaml': ['Ana', 'Bob', 'Cléo', 'Brigand']
    .map(
      (name) => `name: ${name}\nlife: 20\nskills: { Dague: 60 }\nweapons: [{ name: Dague, skill: Dague, damage: 5 }]\n`,
    )
    .join('---\n'),
  'gué.encounter.yaml': 'name: Le gué\nsides: { Brigands: [Brigand x3], PJ: [Ana, Bob, Cléo] }\n',
};

clickThrough(
  'By post, three attacks wait side by side and are answered in any order, and Copy gives what is new, in parts',
  { files, open: 'gué.encounter.yaml', settings: { 'paravent.realDice': true } },
  async (editor) => {
    await editor.lens('Start the fight').click();
    const table = await TablePage.of(editor);
    for (const name of ['Ana', 'Bob', 'Cléo']) {
      await table.fighter(name).click();
      await table.play('Attack · Dague', { dice: [[10]] });
    }
    await editor.screenshot('by-post');
    const clipboard = (wanted: RegExp): Promise<string> =>
      eventually(async () => {
        const text = await editor.page.evaluate(() => navigator.clipboard.readText());
        assert.match(text, wanted);
        return text;
      });
    await table.button('Copy').click();
    await table.button('Since the last copy').click();
    await clipboard(/Brigand 1 attacks Ana[^]*Brigand 3 attacks Cléo/);

    await table.fighter('Cléo').getByText('To answer').click();
    await table.frame
      .getByRole('group', { name: 'Who acts' })
      .getByRole('button', { name: 'Cléo', pressed: true })
      .waitFor();
    await table.play(/Take it$/);
    await table.expectGauge('Cléo', 'Life', 15);
    await table.expectGauge('Ana', 'Life', 20);
    await table.button('Since the last copy').click();
    assert.doesNotMatch(await clipboard(/Cléo takes/), /Brigand 1 attacks/);

    await table.gm('Ana', 'Add a note', { fields: { Note: 'Il pleut. '.repeat(250) } });
    await table.tick(table.frame.getByRole('checkbox', { name: 'For a chat' }), true);
    await table.button('Since the last copy').click();
    const parts = table.frame.getByRole('group', { name: 'Copy a part' });
    await parts.getByRole('button').last().click();
    assert.ok((await clipboard(/Il pleut[^]*Ana/)).length <= 2000);
  },
);
