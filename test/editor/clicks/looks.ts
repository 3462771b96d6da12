import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { accessibilityFaults, expectAccessible } from '../support/axe';
import { clickThrough, eventually } from '../support/clicks';
import { TablePage } from '../support/table-page';

const SOLVEIG = `${readFileSync('test/fixtures/wanted/scion/solveig.character.yaml', 'utf8')}
portrait: solveig.png
wounds: { bashing: 1, lethal: 1 }
conditions: [{ name: Ivre, traits: { Astuce: -1, Charisme: 1 } }]
items: [{ name: Hydromel, description: Une gorgée de la cuve., count: 2, heals: 2 }]
notes: Cherche son **frère**. <img src="https://example.org/port.png">
secrets: Son frère sert la Houle.
`;
const files = { 'solveig.character.yaml': SOLVEIG, 'solveig.png': readFileSync('media/icon.png') };
const ACTIVITY_BAR = 48;
const LOOKS = [
  ['light', 375],
  ['dark', 1200],
  ['high-contrast', 600],
  ['high-contrast-light', 375],
] as const;

clickThrough(
  'A whole sheet fits each width, reads in each theme, and is rolled from by the keyboard',
  { campaign: 'test/fixtures/wanted/scion', files, open: 'solveig.character.yaml', language: 'fr' },
  async (editor) => {
    await editor.command('Paravent: Open Table');
    const table = await TablePage.of(editor);
    await editor.command('View: Toggle Primary Side Bar Visibility');
    await editor.command('View: Toggle Maximize Editor Group');
    const sheet = table.frame.locator('.drawn-sheet');
    await sheet.locator('.portrait img').waitFor();
    for (const text of [
      'Place 1',
      'Expérience 8',
      'Une gorgée',
      'Aucune chute',
      'Sa voisine',
      '<img src=',
      'sert la Houle',
    ])
      await sheet.getByText(text).first().waitFor();
    assert.equal(await sheet.locator('img').count(), 1);

    const strength = table.button('Force 4');
    const dots = (kind: string): Promise<number> => strength.locator(`${kind} .filled`).count();
    assert.deepEqual([await dots('.rating:not(.extra)'), await dots('.rating.extra')], [4, 3]);
    await strength.press('Enter');
    // Eight more attributes stand before the first skill.
    for (let step = 0; step < 9; step++) await editor.page.keyboard.press('Tab');
    await editor.page.keyboard.press('Space');
    await table.button('Lancer les dés').press('Enter');
    await table.frame.locator('.last-roll').getByText('Force + Sports').first().waitFor();

    for (const [theme, width] of LOOKS) {
      await editor.resize(1200, 900);
      await editor.theme(theme);
      await editor.resize(width + ACTIVITY_BAR, 1400);
      const widths = (): Promise<number[]> =>
        table.frame
          .locator('.scroll:visible')
          .evaluate(({ scrollWidth, clientWidth }) => [innerWidth, scrollWidth - clientWidth]);
      await eventually(async () => assert.deepEqual(await widths(), [width, 0]));
      await editor.screenshot(`looks-${theme}-${width}`);
      await expectAccessible(editor, table.frame);
    }

    // The check can fail: it sees a button with no name.
    await sheet.evaluate((drawing) => drawing.append(document.createElement('button')));
    assert.match((await accessibilityFaults(editor, table.frame)).join(), /^button-name/);
  },
);
