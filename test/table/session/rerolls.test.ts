import { describe, expect, it } from 'vitest';
import { tableWith } from '../../support/session';

const sheet = (name, more) => `name: ${name}\nwillpower: 4\nattributes: { Force: 2 }\n${more}\n`;
const FILES = {
  'paravent.yaml': 'system: scion\n',
  'ida.character.yaml': sheet('Ida', 'legend: 2\nepic: { Force: 1 }\nvirtues: { Courage: 2 }'),
  'eva.character.yaml': sheet('Eva', 'legend: 1'),
  'bob.character.yaml': sheet('Bob', ''),
};
const OFFER = { index: 0, label: 'Reroll (1 Legend)' };

async function rolled(name, expression, dice, boosts = {}) {
  const table = await tableWith(FILES);
  table.roller = (who, roll) => ({ sheet: table.key(`${who}.character.yaml`), roll });
  table.last = () => table.panel.shown.rolls.at(-1);
  table.reroll = (faces, { id } = table.last(), index = 0) =>
    table.panel.send('reroll', { campaign: '/campaign', id, index, dice: faces });
  await table.panel.ask('roll', { roller: table.roller(name, { expression, boosts }), dice });
  return table;
}

describe('a failed roll outside a fight', () => {
  it('is rolled again with the same pool and its Epic successes, for a Legend point', async () => {
    const table = await rolled('ida', 'Force vs 2', [2, 3, 4, 5], { 'virtue:Courage': 1 });
    await table.reload();
    expect(table.last().rerolls).toEqual([OFFER]);
    await table.reroll([7, 2, 2, 2]);
    expect(table.last().lines[0].text).toMatch(/^Ida, Force vs 2 \(rerolled\): 2 successes/);
    expect(table.last().spent).toBe('Spent: Legend points −1');
    for (const { id } of table.panel.shown.rolls)
      await table.panel.ask('spending', { campaign: '/campaign', id, apply: true });
    const text = table.text('ida.character.yaml');
    expect(text).toContain('legend-points: { current: 3 }');
    expect(text).toContain('willpower: { max: 4, current: 3 }');
    expect(text).toContain('virtues: { Courage: { max: 2, current: 1 } }');
  });

  it('is rolled again only once', async () => {
    const table = await rolled('ida', 'Force', [2, 3]);
    const first = table.last();
    await table.reroll([2, 2]);
    expect(table.panel.shown.rolls.map(({ rerolls }) => rerolls)).toEqual([[], []]);
    for (const entry of [first, table.last()])
      expect((await table.reroll([7, 7], entry)).refusal).toContain('only once');
  });

  it('asks for real dice, and stays open until it has them', async () => {
    const table = await rolled('ida', 'Force vs 1', [2, 3]);
    expect((await table.reroll([])).needed).toMatchObject({ count: 2, sides: 10 });
    expect(table.panel.shown.rolls.map(({ rerolls }) => rerolls)).toEqual([[OFFER]]);
  });

  it.each([
    ['a success', 'ida', 'Force vs 1', [7, 2], {}],
    ['a mortal', 'bob', 'Force vs 1', [2, 2], {}],
    ['a roll that took the last point', 'eva', 'Force vs 3', [2, 2], { 'legend-points': 1 }],
    ['dice that are not the game’s', 'ida', '1d6 vs 4', [2], {}],
  ])('has no offer for %s', async (_, name, expression, dice, boosts) => {
    const table = await rolled(name, expression, dice, boosts);
    expect(table.last().rerolls).toEqual([]);
    expect((await table.reroll([7, 7])).refusal).toContain('Only a failed roll');
  });

  it('is refused when the sheet has lost its points since', async () => {
    const table = await rolled('eva', 'Force vs 1', [2, 2]);
    await table.edit('eva.character.yaml', (text) => `${text}legend-points: { current: 0 }\n`);
    expect((await table.reroll([7, 7])).refusal).toBe('Legend points: this takes 1, and only 0 is left.');
  });

  it('stays secret when the first roll was', async () => {
    const table = await rolled('ida', 'Force vs 1', [7, 7]);
    await table.panel.ask('secret', { on: true });
    await table.panel.ask('roll', { roller: table.roller('ida', { expression: 'Force vs 1' }), dice: [2, 2] });
    await table.panel.ask('secret', { on: false });
    await table.reroll([7, 7]);
    expect(table.panel.shown.rolls.map(({ secret }) => secret)).toEqual([false, true, true]);
  });

  it('is the loser’s in an opposed check, where each side has one reroll', async () => {
    const table = await rolled('ida', 'Force', [7, 7]);
    const [roller, rival] = ['ida', 'eva'].map((name) => table.roller(name, { expression: 'Force' }));
    await table.panel.ask('roll', { roller, rival, dice: [7, 2, 7, 2] });
    expect(table.last().rerolls).toEqual([{ index: 1, label: 'Reroll (1 Legend) · Eva' }]);
    await table.reroll([10, 7], table.last(), 1);
    expect(table.last().lines.at(-1).text).toBe('Eva wins by 1.');
    expect(table.last().rerolls).toEqual([{ index: 0, label: 'Reroll (1 Legend) · Ida' }]);
  });
});
