import { AxeBuilder } from '@axe-core/playwright';
import { expect, test } from 'vitest';
import { openTable, PHONE } from './support/table';

/** What axe finds, of any gravity, and what is wider than the phone or than the area that it scrolls in. */
async function faultsOf({ page }, skipped = []) {
  const { violations } = await new AxeBuilder({ page }).disableRules(skipped).analyze();
  const wide = await page.locator('html, body, body *').evaluateAll((elements) =>
    elements
      .filter((one) => one.matches('html, body') || /auto|scroll/.test(getComputedStyle(one).overflowY))
      .filter((one) => !one.matches('input, textarea') && one.scrollWidth > one.clientWidth + 1)
      .map((one) => `overflow: ${one.localName}.${one.className}, by ${one.scrollWidth - one.clientWidth} px`),
  );
  return [...violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 160)}`)), ...wide];
}

test.each([
  ['saint-seiya', 'assaut', 'Aethys', 'light'],
  ['scion', 'abordage', 'Maëlle', 'dark'],
  ['saga', 'camp', 'Ilan', 'light'],
  ['forum-d100', 'abordage', 'Lysandre', 'dark'],
])(
  'a phone shows the fight, the sheet and the form of %s without a fault',
  async (example, fight, name, colorScheme) => {
    const table = await openTable({ example, args: ['--fight', `${fight}.encounter.yaml`] });
    const [master, phone] = [await table.master(), await table.phone(name, { colorScheme })];
    await master.tab('Fight');
    // The dice give the order, so the others play their first command until the player has some of their own.
    const awaited = master.fighter(name).and(master.page.locator('.awaited'));
    await master.fighter(name).waitFor();
    while ((await awaited.count()) === 0)
      await master.stepping(() => master.page.locator('.offer vscode-button:not([disabled])').first().click());
    await phone.turn.waitFor();
    await phone.page.locator('.offer').first().waitFor();
    expect.soft(await faultsOf(phone), 'fight').toEqual([]);

    await phone.tab('Sheet');
    await phone.page.locator('.drawn-sheet').waitFor();
    expect.soft(await faultsOf(phone), 'sheet').toEqual([]);

    await phone.button('Edit').click();
    await phone.page.locator('.sheet-form[aria-busy="false"]').waitFor();
    expect.soft(await faultsOf(phone), 'form').toEqual([]);
  },
);

test("the game master's Players tab has no fault at a phone's width, and the check would see one", async () => {
  const table = await openTable({ example: 'saint-seiya' });
  const master = await table.master(PHONE);
  await master.tab('Players');
  await master.page.getByRole('img', { name: 'QR code of Aethys' }).waitFor();
  // The panel is drawn to stand inside an editor, which has the landmarks and the title.
  expect(await faultsOf(master, ['landmark-one-main', 'page-has-heading-one', 'region'])).toEqual([]);

  await master.page.locator('.guests').evaluate((tab) => {
    tab.appendChild(document.createElement('button')).style.minWidth = '500px';
  });
  expect((await faultsOf(master)).join()).toMatch(/button-name.*overflow/);
});

test('a phone shows the whole name of a fighter who is out', async () => {
  const table = await openTable({ example: 'saint-seiya', args: ['--fight', 'duel.encounter.yaml'] });
  const [master, phone] = [await table.master(), await table.phone('Aethys')];
  await master.tab('Fight');
  await master.gm('Aethys', 'Deal damage', { fields: { Amount: 1000 } });
  const card = phone.fighter('Aethys');
  await card.getByText('Out of the fight').waitFor();
  expect(await card.locator('.name').evaluate((name) => name.scrollWidth - name.clientWidth)).toBe(0);
});

test('with no player character, the Players tab names the field of the form that makes one', async () => {
  const table = await openTable({ files: { 'paravent.yaml': 'system: saga\n', 'a.character.yaml': 'name: Ana\n' } });
  const master = await table.master();
  await master.tab('Players');
  expect(await master.page.locator('.guests').innerText()).toContain("Fill in Player on a character's form");
});
