import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { renameSync } from 'node:fs';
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
  await tab.getByText(/Fights played: (?!10000 )\d+/).waitFor();
  await editor.screenshot('simulator-running');
  await table.button('Cancel', tab).click();
  await tab.getByRole('progressbar').waitFor({ state: 'detached' });
  await tab.locator('.simulation-rates').waitFor();

  // The lens takes what the form shows, and so does Enter.
  await table.fill(tab, { Fights: 300, Seed: 5 });
  await editor.lens('Simulate').click();
  await tab.getByText('Fights played: 300 · seed 5').waitFor();
  await table.fill(tab, { Fights: 400 });
  await tab.getByRole('spinbutton', { name: 'Fights' }).press('Enter');
  await tab.getByText('Fights played: 400 · seed 5').waitFor();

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
  await tab.getByRole('spinbutton', { name: 'Win rate wanted' }).press('Enter');
  const answer = await tab.getByText(/Nearest to 60% for Athéna: Morvax, life at \d+ \(now 480\)/).innerText();
  const [, life, promised] = /life at (\d+).*gives ([\d.]+%)/.exec(answer);
  await editor.screenshot('simulator-balance');

  const text = editor.page.locator('.monaco-editor .view-lines').first();
  const write = async () => {
    await table.button('Write it in the encounter', tab).click();
    await text.getByText(life, { exact: true }).waitFor();
    await tab.getByText('Written in the encounter.', { exact: true }).waitFor();
  };
  const settled = editor.lens(/^Wins.*\(±3\)$/);
  const before = await settled.innerText();
  await write();
  await eventually(async () => assert.notEqual(await settled.innerText(), before));
  await editor.screenshot('simulator-written');
  await table.button('Undo', tab).click();
  await text.getByText('with', { exact: true }).waitFor({ state: 'detached' });
  await write();
  await simulate({});
  await tab.getByText('Fights played: 200 · seed 7').waitFor();
  assert.equal(await tab.locator('.simulation-rates strong').first().innerText(), promised);
  // One undo of the editor's own takes the whole of it back.
  await editor.open(setup.open);
  await editor.page.keyboard.press('ControlOrMeta+z');
  await table.button('Write it in the encounter', tab).waitFor();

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

  const slider = table.frame.getByRole('slider', { name: /^Step/ });
  await slider.press('End');
  await table.frame.getByText(/^Step (\d+) of \1$/).waitFor();
  await table.button('Close the fight').waitFor();
  assert.equal(await table.button('Apply to sheets').count(), 0);
  await editor.screenshot('simulator-last-step');
  await slider.press('Home');
  await table.expectGauge('Morvax', 'Life', Number(life));
});

const GUARD = (life, damage) => `name: Garde
life: ${life}
skills: { Tir: 90 }
weapons: [{ name: Fronde, skill: Tir, damage: ${damage}, range: ranged }]
`;
const RANGE = {
  'paravent.yaml': 'system: forum-d100\n',
  'ana.character.yaml': GUARD(200, 10).replace('Garde', 'Ana'),
  'garde.character.yaml': GUARD(5, 1),
  'e.encounter.yaml': 'name: Le stand\nsides:\n  PJ: [Ana]\n  Gardes:\n    - Garde\n',
};

clickThrough(
  'Balance keeps what was chosen while a sheet is half typed, and when its file is renamed',
  {
    files: { ...RANGE, 'z.encounter.yaml': 'name: Autre\nsides: { A: [Ana], B: [Garde] }\n' },
    open: 'e.encounter.yaml',
  },
  async (editor) => {
    await editor.lens('Simulate').click();
    const table = await TablePage.of(editor);
    const tab = table.frame.locator('.simulation');
    const field = (role, name) => tab.getByRole(role, { name, exact: true });
    await table.fill(tab, { 'Win rate wanted (%)': 25, Vary: 'Ana', 'Value to vary': 'life (200)', to: 40 });
    const chosen = async () => [
      await field('spinbutton', 'Win rate wanted (%)').inputValue(),
      await field('combobox', 'Vary').inputValue(),
      await field('combobox', 'Value to vary').inputValue(),
      await field('spinbutton', 'to').inputValue(),
    ];

    editor.write('garde.character.yaml', GUARD('', 1));
    await tab.getByRole('alert').getByText('until its sheets are mended').waitFor();
    await tab.getByRole('heading', { name: 'Balance' }).waitFor({ state: 'hidden' });
    editor.write('garde.character.yaml', GUARD(6, 1));
    assert.deepEqual(await chosen(), ['25', 'Ana', 'life', '40']);

    renameSync(join(editor.folder, 'e.encounter.yaml'), join(editor.folder, 'f.encounter.yaml'));
    await eventually(async () => assert.match(await field('combobox', 'Encounter').inputValue(), /f\.encounter/));
    assert.deepEqual(await chosen(), ['25', 'Ana', 'life', '40']);

    // The range was for Ana's life, and does not go to whoever is varied in her place.
    editor.write('f.encounter.yaml', 'name: Le stand\nsides: { A: [Garde], B: [{ character: Garde, name: Bob }] }\n');
    await eventually(async () => assert.deepEqual(await chosen(), ['25', 'Bob', 'life', '']));
  },
);

for (const webWorker of [false, true]) {
  const title = `An encounter’s lens follows its win rate${webWorker ? ', in the web worker host' : ''}`;
  clickThrough(title, { files: RANGE, open: 'e.encounter.yaml', webWorker }, async (editor) => {
    await editor.lens(/^Wins:\sPJ\s100%\s·\sGardes\s0%\s\(±3\)$/).waitFor();
    await editor.screenshot('win-rate-lens');

    // A sheet that changes on the disk, then the encounter as it is typed.
    editor.write('garde.character.yaml', GUARD(5000, 200));
    await editor.lens(/^Wins:\sPJ\s0%\s·\sGardes\s100%\s\(±3\)$/).waitFor();
    await editor.open('e.encounter.yaml', 3);
    await editor.page.keyboard.press('End');
    await editor.page.keyboard.press('ArrowLeft');
    await editor.page.keyboard.insertText(', { character: Garde, name: Géant, with: { life: 500000 } }');
    await editor.lens(/^Wins:\sPJ\s100%/).waitFor();

    editor.write('.vscode/settings.json', '{ "paravent.winRates": false }');
    await editor.lens('Wins').waitFor({ state: 'detached' });
    await editor.lens('Simulate').waitFor();
    editor.write('.vscode/settings.json', '{}');
    await editor.lens('Wins').click();
    const table = await TablePage.of(editor);
    await table.frame.getByText('Win rates, with their 95% interval').waitFor();
  });
}
