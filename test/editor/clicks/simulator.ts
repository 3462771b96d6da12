import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { clickThrough, eventually } from '../support/clicks';
import { TablePage } from '../support/table-page';

const setup = { campaign: 'examples/saint-seiya', open: 'duel.encounter.yaml' };

clickThrough('An encounter is simulated, balanced and stepped through, with its forecasts', setup, async (editor) => {
  await editor.lens('Simulate').click();
  const table = await TablePage.of(editor);
  const tab = table.frame.locator('.simulation');
  const simulate = async (fields) => {
    await table.fill(tab, fields);
    await table.button('Simulate', tab).click();
  };
  await tab.getByText('Fights played: 10000').waitFor();

  await simulate({ Fights: 1_000_000_000 });
  await tab.getByRole('alert').getByText('1 to 1000000 fights').waitFor();

  await simulate({ Fights: 1_000_000 });
  await tab.getByRole('progressbar').waitFor();
  await editor.screenshot('simulator-running');
  await table.button('Cancel', tab).click();
  await tab.getByRole('progressbar').waitFor({ state: 'detached' });
  await tab.getByText('Fights played: 10000').waitFor();

  // Two workers here and one thread there give the same figures.
  await simulate({ Fights: 2000, Seed: 7, 'Tactic of Renégats': 'aggressive' });
  await tab.getByText('Fights played: 2000 · seed 7').waitFor();
  const options = '--runs 2000 --seed 7 --workers 1 --tactic Renégats=aggressive --lang en'.split(' ');
  const args = ['dist/cli.js', 'simulate', join(editor.folder, setup.open), ...options];
  const printed = execFileSync(process.execPath, args, { encoding: 'utf8' });
  const rate = await tab.locator('.simulation-rates strong').first().innerText();
  assert.equal(/Athéna\D+([\d.]+%)/.exec(printed)[1], rate);
  await editor.screenshot('simulator-report');

  await table.fill(tab, { Fights: 200, 'Value to vary': 'life (480)' });
  await table.button('Find the setting', tab).click();
  await tab.getByText(/Nearest to 60% for Athéna: Morvax, life at \d+ \(now 480\)/).waitFor();
  await editor.screenshot('simulator-balance');

  await table.button('A win for Renégats', tab).click();
  await table.expectGauge('Aethys', 'Life', 400);
  while ((await table.offer('Attack').count()) === 0) await table.redo();
  await table.offer('Attack').getByRole('spinbutton', { name: 'Cosmos' }).click();
  const forecast = table.frame.locator('.forecast');
  await forecast.getByRole('group', { name: 'Cosmos needed' }).getByRole('button', { name: /^75%/ }).click();
  await eventually(async () => {
    const chance = Number(/(\d+)% to hit/.exec(await forecast.innerText())?.[1]);
    assert.ok(chance >= 75 && chance < 90, `The chance is ${chance}%.`);
  });
  await editor.screenshot('simulator-forecast');
});
