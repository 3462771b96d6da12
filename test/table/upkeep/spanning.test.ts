import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { keptUp } from './support';

const ANA = 'name: Ana\nlife: 20\nitems: [{ name: Clou, count: 3 }]\n';
const BOB = 'name: Bob\nlife: 20\n';

async function afterGift() {
  const table = await keptUp({
    'paravent.yaml': 'system: forum-d100',
    'a.character.yaml': ANA,
    'b.character.yaml': BOB,
  });
  await table.give('Ana', 'Clou', 'Bob');
  const texts = () => ['a', 'b'].map((name) => table.text(`${name}.character.yaml`));
  /** As the editor does it, to Ana's file alone. */
  const step = async (way, after) => {
    const [before] = texts();
    await table.edit('a.character.yaml', () => after);
    await table.session.sheetEdits.follow(way, { path: '/campaign/a.character.yaml', before, after });
  };
  return { table, texts, step, given: texts() };
}

describe('a change to several files', () => {
  test('saves them all, and a change to one saves none', async () => {
    const { table, given } = await afterGift();
    expect(given.map((text) => parse(text).items)).toEqual([[{ name: 'Clou', count: 2 }], [{ name: 'Clou' }]]);
    await table.type('Ana', 'life', '-1');
    expect(table.savedTexts).toEqual(given);
  });

  test("follows the editor's undo and redo of one of them", async () => {
    const { texts, step, given } = await afterGift();
    await step('undo', ANA);
    expect(texts()).toEqual([ANA, BOB]);
    await step('redo', given[0]);
    expect(texts()).toEqual(given);
  });

  test('does not follow another undo that comes to the same text', async () => {
    const { table, texts, step, given } = await afterGift();
    await table.edit('a.character.yaml', () => `${ANA}xp: 1\n`);
    await step('undo', ANA);
    expect(texts()).toEqual([ANA, given[1]]);
  });

  test.each([
    ['puts the first back', false],
    ['lets the first go alone if the user says so', true],
  ])('when another has changed since, %s', async (_, goesAlone) => {
    const { table, texts, step, given } = await afterGift();
    await table.edit('b.character.yaml', (text) => `${text}xp: 1\n`);
    table.answers.push(goesAlone);
    await step('undo', ANA);
    expect(texts()).toEqual([goesAlone ? ANA : given[0], `${given[1]}xp: 1\n`]);
  });

  test('leaves a file that the editor has undone too, and then further', async () => {
    const { table, texts, given } = await afterGift();
    await table.edit('a.character.yaml', () => ANA);
    await table.edit('b.character.yaml', () => 'name: Bob\nlife: 2\n');
    const undone = (name, before, after) =>
      table.session.sheetEdits.follow('undo', { path: `/campaign/${name}.character.yaml`, before, after });
    await Promise.all([undone('a', given[0], ANA), undone('b', given[1], BOB)]);
    expect(texts()).toEqual([ANA, 'name: Bob\nlife: 2\n']);
  });
});
