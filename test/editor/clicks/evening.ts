import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expectAccessible } from '../support/axe';
import { clickThrough, eventually, type Workbench } from '../support/clicks';
import { effortOf } from '../support/effort';
import { fitPanel, outOfSight, scrollers } from '../support/layout';
import { TablePage } from '../support/table-page';

const campaign = 'examples/saint-seiya';
const STAIRS = 'temple/escalier.encounter.yaml';
const KNIGHTS = ['Orsane', 'Tiberan', 'Néréis', 'Kaelo', 'Sélim'];
/** Three actions for each knight. Sélim goes first: at 10, a tie with a guard goes by the table's order. */
const INITIATIVE = [9, 6, 3, 8, 5, 2, 7, 4, 1, 9, 5, 1, 10, 6, 2];
const settings = { 'paravent.realDice': true, 'paravent.realDiceFor': 'players' };

/** The fight in a panel of 600 × 700, once the knights have thrown their own initiative. */
async function started(editor: Workbench, faces = INITIATIVE): Promise<TablePage> {
  await editor.lens('Start the fight').click();
  const table = await TablePage.of(editor);
  await table.button('Give the table the whole window').click();
  await table.frame.locator('.fight.wide').waitFor();
  await fitPanel(editor, table, 600, 700);
  await table.play('Roll initiative', { dice: faces.map((face) => [face]) });
  await table.realDice(false);
  return table;
}

/** The commands of the saved fight that somebody chose. */
function chosenIn(editor: Workbench) {
  const [file] = readdirSync(join(editor.folder, 'fights'));
  const lines = editor.read(`fights/${file}`).trim().split('\n');
  return lines.flatMap((line) => JSON.parse(line).command ?? []).filter(({ automatic }) => !automatic);
}

/** Takes the first choice at each decision until the turn or the fight ends. Gives how often a roll was left unpaid. */
async function playTurn(table: TablePage): Promise<number> {
  const lead = table.frame.locator('.commands vscode-button[appearance="primary"]').first();
  for (let unpaid = 0; ;) {
    const label = await lead.innerText();
    if (['Roll initiative', 'Apply to sheets'].includes(label)) return unpaid;
    if (label === 'Go on') unpaid++;
    await eventually(async () => assert.deepEqual(await outOfSight(table.frame.locator('.fighter.awaited')), []));
    const forAll = table.button('By their tactics');
    const next = (await forAll.count()) > 0 ? forAll : lead;
    await table.stepping(() => next.click());
  }
}

clickThrough(
  'Five knights against eight guards: every card is in sight, and every click is the decision of a knight',
  { campaign, open: STAIRS, settings },
  async (editor) => {
    const table = await started(editor);
    const raises = table.frame.locator('.offer .who');
    assert.deepEqual((await raises.allInnerTexts()).sort(), KNIGHTS.toSorted());
    await editor.screenshot('evening-raises');
    await table.play('No raises');

    const cards = table.frame.locator('.fighter');
    await table.frame.getByText('Cosmos needed').waitFor();
    await editor.screenshot('evening-stairs');
    assert.deepEqual([await cards.count(), await outOfSight(cards)], [13, []]);
    assert.deepEqual(await table.frame.locator('.fighter.as-whole .heading .name').allInnerTexts(), ['Sélim']);
    await expectAccessible(editor, table.frame);

    await table.fighter('Sergent').click();
    await eventually(async () =>
      assert.match(await table.offer('Attack').locator('option:checked').innerText(), /Sergent/),
    );
    await table.play('Attack');
    const exchange = table.log.locator('details', { hasText: 'Sélim attacks Sergent' }).first();
    await exchange.locator('summary').click();
    await exchange
      .getByText(/^d10 \[/)
      .first()
      .waitFor();
    await table.undo();
    await table.prompt.getByText('Sélim acts at rank 10.').waitFor();
    await table.expectGauge('Sergent', 'Life', 120);

    let unpaid = 0;
    const { clicks, typed } = await effortOf(table, async () => void (unpaid = await playTurn(table)));
    await table.frame.getByText('Saved', { exact: true }).waitFor();
    const chosen = chosenIn(editor).slice(['start', 'initiative', 'no-raises'].length);
    // “Go on” declines to pay for a knight's roll, and is saved as the move that it lets through.
    assert.ok(chosen.filter(({ by }) => !KNIGHTS.includes(by)).length <= unpaid, JSON.stringify(chosen));
    assert.deepEqual([clicks, typed], [chosen.length, 0]);
    assert.deepEqual(
      (await scrollers(table)).filter((area) => area !== 'board' && area !== 'log'),
      [],
    );
  },
);

clickThrough(
  'An area technique takes two clicks, and the end of the fight offers the sheets, experience and a recap',
  {
    campaign,
    // A guard who rolled 10 would act at the same moment as Sélim, and fall only afterwards.
    files: { [STAIRS]: readFileSync(join(campaign, STAIRS), 'utf8').replace('auto: [Gardes]', '') },
    open: STAIRS,
    settings: { 'paravent.realDice': true },
  },
  async (editor) => {
    let table = await started(editor, [...INITIATIVE, ...Array(8).fill(5)]);
    const leaveGuards = (label: string): Promise<void> =>
      table.stepping(async () => {
        await table.frame.getByRole('combobox', { name: 'Who plays Gardes' }).selectOption({ label });
      });
    await table.play('No raises');
    await leaveGuards('Plays by itself');
    const effort = await effortOf(table, async () => {
      await table.button('Brasier').click();
      await table.play(/Brasier/);
    });
    await table.expectLog(/^Sélim attacks Garde 1–7, Sergent \(Brasier\): /);
    assert.deepEqual(effort, { clicks: 2, typed: 0 });
    await table.undo();

    // By hand, one more click answers for all of them.
    await leaveGuards('By hand');
    await table.button('Brasier').click();
    await table.play(/Brasier/);
    await table.realDice();
    await editor.screenshot('evening-for-all');
    await table.stepping(() =>
      table
        .button('No defense', table.frame.getByRole('group', { name: 'All 8 targets' }))
        .click()
        .then(() => table.throwDice([6])),
    );
    // 6 + Psychisme 7 + Technique spéciale 5 beats 15 by 3, for 150 + 2 × 3.
    await table.expectLog('(Brasier): 156 damage each.');
    await table.button('Out of the fight: 8').waitFor();

    await table.frame.getByText('Saved', { exact: true }).waitFor();
    await editor.resize(1366, 768);
    await editor.reload();
    table = await TablePage.of(editor);
    await table.button("The encounter's notes").click();
    await table.frame.getByText('Huit gardes barrent les marches.').waitFor();
    await table.button('Copy the recap').click();
    await table.message('Copied as Markdown.').waitFor();
    const recap = await editor.page.evaluate(() => navigator.clipboard.readText());
    assert.match(recap, /Winner: Athéna[^]*Brasier[^]*dealt 1248/);
    assert.ok(recap.split(/\s+/).length < 300);
    assert.equal(await editor.notification(/./).count(), 0);
    await table.button('Apply to sheets').waitFor();
    await editor.screenshot('evening-over');
    await table.button('Give experience').click();
    await editor.page.locator('.quick-input-list', { hasText: 'Experience 12 → 13' }).waitFor();
    await editor.page.keyboard.press('Enter');
    await table.frame.getByText('Given', { exact: true }).waitFor();
    await eventually(() =>
      assert.match(editor.read('temple/bronzes.character.yaml'), /^name: Orsane\nplayer: Place 1\nxp: 13\n/),
    );
  },
);

clickThrough(
  'Five knights against a gold one who plays by himself: a turn takes 30 clicks at most, and no typing',
  {
    campaign,
    files: { 'or.encounter.yaml': 'name: Or\nsides: { Athéna: [Bronzes], Or: [Vaurane] }\nauto: [Or]\n' },
    open: 'or.encounter.yaml',
    settings,
  },
  async (editor) => {
    const table = await started(editor);
    const { clicks, typed } = await effortOf(table, async () => {
      await table.play('Néréis · Raise', { fields: { 'Go first': true } });
      await table.play('No raises');
      await playTurn(table);
    });
    await table.expectLog(/^Vaurane attacks/);
    // One more click rolled initiative.
    assert.ok(clicks + 1 <= 30, `${clicks + 1} clicks`);
    assert.equal(typed, 0);
  },
);

clickThrough(
  "The game master's damage takes the cards that are clicked, and automatic play is paused, stepped and asked for advice",
  { campaign, open: STAIRS, settings },
  async (editor) => {
    const table = await started(editor);
    await table.change('Garde 2');
    await table.fighter('Garde 5').click();
    await table.play('Deal damage', { fields: { Amount: 25 } });
    for (const [guard, life] of [
      ['Garde 2', 35],
      ['Garde 3', 60],
      ['Garde 5', 35],
    ] as const)
      await table.expectGauge(guard, 'Life', life);
    await table.play('No raises');

    await table.button('Automatic play').click();
    await table.frame.getByRole('button', { name: 'Automatic play', pressed: false }).waitFor();
    await table.button('What the tactic would do').click();
    await table.frame
      .locator('.advice')
      .getByText(/^Sélim: /)
      .waitFor();
    await table.stepping(() => table.button('Play it').click());
    await table.frame.getByText(/^Next: /).waitFor();
    await editor.screenshot('evening-paused');
    const step = Number(await table.frame.locator('.fight').getAttribute('data-step'));
    await table.stepping(() => table.button('One move').click());
    assert.equal(await table.frame.locator('.fight').getAttribute('data-step'), String(step + 1));
  },
);

clickThrough(
  'Clicks on cards gather the targets of a technique, and the next opponents can be brought in when none stands',
  {
    campaign,
    files: {
      'vagues.encounter.yaml':
        'name: Vagues\nsides: { Athéna: [Orsane], Gardes: [Garde x4, { character: Garde, name: Renfort, arrives: 3 }] }\n',
    },
    open: 'vagues.encounter.yaml',
    settings: { 'paravent.realDice': true },
  },
  async (editor) => {
    await editor.lens('Start the fight').click();
    const table = await TablePage.of(editor);
    await table.play('Roll initiative', { dice: [10, 2, 1, 5, 5, 5, 5].map((face) => [face]) });
    await table.play('No raises');
    for (const guard of ['Garde 2', 'Garde 4']) await table.fighter(guard).click();
    await table.play(/Pluie d'étoiles/);
    await table.expectLog("Orsane attacks Garde 2, Garde 4 (Pluie d'étoiles).");
    await table.undo();

    await table.tab('Game master');
    await table.button('Gardes').click();
    await table.play('Deal damage', { fields: { Amount: 60 } });
    await table.frame.getByText('No opponent stands. To come (Turn 3): Renfort.').waitFor();
    await editor.screenshot('evening-lull');
    await table.stepping(() => table.button('Bring in now').click());
    await table.expectGauge('Renfort', 'Life', 60);
  },
);
