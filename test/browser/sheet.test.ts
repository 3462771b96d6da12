import { expect, test } from 'vitest';
import { FormPage } from '../editor/support/form-page';
import { FrailLine } from './support/network';
import { openTable } from './support/table';

const ANA = 'ana.character.yaml';

test('each player makes the roll that the game master calls for', async () => {
  const table = await openTable();
  const [master, ana, bo] = [await table.master(), await table.phone('Ana'), await table.phone('Bo')];
  await master.allow('They may type real dice');
  await ana.realDice();
  await master.tab('Sheets');
  await master.button('Party').click();
  const form = master.page.getByRole('group', { name: 'Roll for the party' });
  await master.fill(form, { Attribute: 'Intelligence', Difficulty: 12 });
  await master.button('Ask the players', form).click();

  await ana.button('Roll the dice', ana.page.locator('.called-roll')).click();
  await ana.throwDice([3]);
  const results = master.page.getByRole('region', { name: 'Results' });
  // Intelligence 7 + 3.
  await results.getByText('10 vs 12: failure by 2').waitFor();
  await ana.page.getByRole('tabpanel', { name: 'Rolls' }).getByText('10 vs 12: failure by 2').waitFor();

  const waiting = master.page.getByRole('list', { name: 'Waiting' });
  await expect.poll(() => waiting.getByRole('listitem').allInnerTexts()).toEqual([expect.stringContaining('Bo')]);
  await bo.button('Roll the dice', bo.page.locator('.called-roll')).click();
  await waiting.waitFor({ state: 'detached' });
  await results.locator('li', { hasText: /Bo.*\d+ vs 12/ }).waitFor();
});

test('a gauge that is changed on a line that drops is changed once in the file', async () => {
  const table = await openTable();
  const line = new FrailLine();
  const ana = await table.phone('Ana', { prepare: line.prepare });
  const box = ana.page.getByRole('textbox', { name: 'Change Life of Ana' });
  const replies = line.dropReplyTo('typeOnGauge');
  await box.fill('-30');
  await box.press('Enter');
  const { lost, second } = await replies;
  expect(lost.refusal).toBeUndefined();
  expect(second).toEqual(lost);
  expect(table.read(ANA)).toContain('life: { max: 100, current: 70 }');
  await ana.page.getByRole('meter', { name: 'Life' }).getByText('70 / 100').waitFor();
});

test("notes are written at once, and a trait on the game master's yes", async () => {
  const table = await openTable();
  const [master, ana] = [await table.master(), await table.phone('Ana')];
  await ana.button('Edit').click();
  const form = new FormPage(ana.page);
  await form.fill({ Notes: 'Owes Bo a drink' });
  await expect.poll(() => table.read(ANA)).toContain('notes: Owes Bo a drink');

  const before = table.read(ANA);
  await form.control('Vigueur').fill('8');
  await form.control('Vigueur').blur();
  await ana.page.getByText(/^Waiting for the game master: .*Vigueur/).waitFor();
  const waiting = master.page.getByRole('list', { name: 'Waiting' });
  await waiting.getByText(/Vigueur.*8/).waitFor();
  expect(table.read(ANA)).toBe(before);
  await master.button('Accept', waiting).click();
  await expect.poll(() => table.read(ANA)).toBe(before.replace('Vigueur: 4', 'Vigueur: 8'));
  await ana.button('Play').click();
  await ana.button('Vigueur 8').waitFor();
});
