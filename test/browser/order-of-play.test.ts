import { expect, test } from 'vitest';
import { openTable } from './support/table';

test('a fighter who has acted is ticked, and only one who is out is struck through', async () => {
  const files = {
    'paravent.yaml': 'system: generic',
    'a.character.yaml':
      '[{ name: Ana, life: 9 }, { name: Bo, life: 9 }, { name: Ogre, life: 9 }, { name: Rat, life: { max: 2, current: 0 } }]',
    'e.encounter.yaml': 'name: E\nsides: { Heroes: [Ana, Bo], Foes: [Ogre, Rat] }',
  };
  const table = await openTable({ files, args: ['--fight', 'e.encounter.yaml'] });
  const master = await table.master();
  await master.tab('Fight');
  await master.play('End the turn');
  const places = master.page.locator('.ladder-action');
  await expect
    .poll(() =>
      places
        .filter({ has: master.page.locator('.icon') })
        .locator('.ladder-name')
        .allTextContents(),
    )
    .toEqual(['Ana']);
  expect(await places.first().getAttribute('title')).toBe('has acted');
  const struck = await master.page
    .locator('body *')
    .evaluateAll((all) =>
      all.filter((one) => getComputedStyle(one).textDecorationLine === 'line-through').map((one) => one.textContent),
    );
  expect([...new Set(struck)]).toEqual(['Rat']);
});
