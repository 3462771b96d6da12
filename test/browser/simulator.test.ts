import { expect, test } from 'vitest';
import { openTable } from './support/table';

const AMBUSH = 'ambush.encounter.yaml';

test('Balance writes its setting on the disk, which then simulates as promised, and Undo takes it back', async () => {
  const table = await openTable();
  const [master, before] = [await table.master(), table.read(AMBUSH)];
  await master.tab('Simulator');
  const tab = master.page.locator('.simulation');
  await master.fill(tab, { Fights: 50, Seed: 2, 'Value to vary': 'life (100)' });
  await master.fill(tab, { from: 900, to: 902 });
  await master.button('Find the setting', tab).click();
  const [, life, promised] = /life at (\d+).*gives ([\d.]+%)/.exec(await tab.getByText(/^Nearest to/).innerText());

  await master.button('Write it in the encounter', tab).click();
  await tab.getByText('Written in the encounter.', { exact: true }).waitFor();
  expect(table.read(AMBUSH)).toBe(before.replace('[Ogre]', `[{ character: Ogre, with: { life: ${life} } }]`));
  await master.button('Simulate', tab).click();
  await tab.getByText('Fights played: 50 · seed 2').waitFor();
  expect(await tab.locator('.simulation-rates strong').first().innerText()).toBe(promised);

  await master.button('Undo', tab).click();
  await master.button('Write it in the encounter', tab).waitFor();
  expect(table.read(AMBUSH)).toBe(before);
  await tab.getByText('The sheets or the tactics have changed').waitFor();
});
