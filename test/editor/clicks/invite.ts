import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { PATIENCE } from '../../../scripts/editor/patience.mts';
import { CLI } from '../../../scripts/served-table.mts';
import { expectAccessible } from '../support/axe';
import { clickThrough, eventually } from '../support/clicks';
import { fitPanel, outOfSight } from '../support/layout';
import { freePort, holdPort, isListening } from '../support/ports';
import { TablePage } from '../support/table-page';

const INVITE = 'Paravent: Invite Players';
const port = await freePort();
const machineSettings = { 'paravent.server.port': port };
const campaign = 'examples/saint-seiya';

const statusOf = ({ page }) => page.locator('.statusbar-item', { hasText: 'Players connected' });

/** Takes the first choice, which keeps to loopback. */
async function invite(editor, first = 'Through this remote window') {
  await editor.command(INVITE);
  const rows = editor.page.locator('.quick-input-list .monaco-list-row:visible');
  await rows.first().getByText(first).waitFor();
  await editor.pick(first);
}

clickThrough(
  'The players are invited, one joins and plays through the remote window, and the status bar stops it',
  { campaign, open: 'duel.encounter.yaml', machineSettings, settings: { 'paravent.realDice': true } },
  async (editor) => {
    await editor.lens('Start the fight').click();
    const table = await TablePage.of(editor);
    // Aethys acts at 9 and 8, before Morvax.
    await table.play('Roll initiative', { dice: [[9, 8, 2, 1]] });
    await table.play('No raises');
    assert.equal(await isListening(port), false);
    assert.equal(await statusOf(editor).count(), 0);

    const other = await holdPort(port);
    await invite(editor);
    const inUse = table.message(new RegExp(`Port ${port} is in use by another program.*paravent.server.port`));
    await inUse.waitFor().finally(other.release);

    await invite(editor);
    const card = table.frame.getByRole('list', { name: 'Links' }).getByRole('listitem', { name: 'Aethys' });
    await card.getByRole('img', { name: 'QR code of Aethys' }).waitFor();
    await card.getByText('Not connected').waitFor();
    await statusOf(editor).getByText('Players connected: 0').waitFor();
    const link = await card.getByRole('textbox').inputValue();
    assert.equal(link.split('#')[0], `${new URL(editor.page.url()).origin}/proxy/${port}/`);

    const context = await editor.page
      .context()
      .browser()
      .newContext({ viewport: { width: 375, height: 667 } });
    context.setDefaultTimeout(PATIENCE);
    const page = await context.newPage();
    await page.goto(link);
    await card.getByText('Connected', { exact: true }).waitFor();
    await statusOf(editor).getByText('Players connected: 1').waitFor();
    await editor.screenshot('invite-links');
    await expectAccessible(editor, table.frame);

    const phone = new TablePage(page);
    await phone.button('Attack', phone.offer('Attack')).click();
    await table.tab('Fight');
    await table.prompt.getByText('Morvax must answer Aethys: Attack.').waitFor();

    const rival = spawnSync(process.execPath, [CLI, 'serve', '--port', '0', '--lang', 'en'], {
      cwd: editor.folder,
      encoding: 'utf8',
      timeout: PATIENCE,
    });
    assert.match(rival.stderr, /An editor window has invited the players of this campaign .*Stop it first/);
    assert.equal(rival.status, 2);

    await statusOf(editor).click();
    await editor.page.getByRole('dialog').getByRole('button', { name: 'Stop', exact: true }).click();
    await page.getByText('The game master has stopped the table.').waitFor();
    await statusOf(editor).waitFor({ state: 'hidden' });
    await table.frame.getByRole('tab', { name: 'Players' }).waitFor({ state: 'detached' });
    await eventually(async () => assert.equal(await isListening(port), false));
  },
);

clickThrough(
  "The links take a proxy's address, and the five tabs fit a narrow panel in French",
  {
    campaign,
    open: 'duel.encounter.yaml',
    language: 'fr',
    machineSettings: { ...machineSettings, 'paravent.server.url': 'https://table.example/jeudi' },
  },
  async (editor) => {
    await invite(editor, /tunnel/);
    const table = await TablePage.of(editor);
    const link = table.frame.getByRole('listitem', { name: 'Aethys' }).getByRole('textbox');
    assert.match(await link.inputValue(), /^https:\/\/table\.example\/jeudi\/#[\w-]{22,}$/);
    await editor.command('View: Toggle Primary Side Bar Visibility');
    await editor.command('View: Toggle Maximize Editor Group');
    await fitPanel(editor, table, 510, 700);
    await editor.screenshot('invite-french');
    const tabs = table.frame.getByRole('tablist', { name: 'Paravent' }).getByRole('tab');
    assert.deepEqual(await tabs.allInnerTexts(), ['FICHES', 'COMBAT', 'JETS', 'SIMULATEUR', 'JOUEURS']);
    assert.deepEqual(await outOfSight(tabs), []);
  },
);

for (const [where, setup, reason] of [
  ['an untrusted workspace', { campaign, untrusted: true }, 'opens no server in an untrusted workspace'],
  ['VS Code for the Web', { campaign, webWorker: true }, 'runs in a browser, which cannot host a server'],
]) {
  clickThrough(`Nobody is invited in ${where}, which says why`, { ...setup, machineSettings }, async (editor) => {
    await editor.command(INVITE);
    await editor.notification(reason).waitFor();
    assert.equal(await isListening(port), false);
  });
}
