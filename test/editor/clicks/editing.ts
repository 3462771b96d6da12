import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { clickThrough, eventually, type Workbench } from '../support/clicks';

const SAMPLES = 'test/fixtures/samples/saint-seiya';
const OLD_ARMOR = Buffer.from('system: saint-seiya\nname: Écu\nprotection: 1\n', 'latin1');
const OLD_WEARER = 'system: saint-seiya\nname: Écuyer\nextends: Morvax\n';

const suggestion = ({ page }: Workbench, text: string) =>
  page.locator('.suggest-widget .monaco-list-row.focused', { hasText: text });
const line = ({ page }: Workbench, text: RegExp) => page.locator('.view-line', { hasText: text }).first();

clickThrough(
  'A mistake is underlined, explained in the manual and mended, a roll is completed and rolled, and a rename keeps accents',
  {
    campaign: SAMPLES,
    files: { 'ecu.armor.yaml': OLD_ARMOR, 'ecuyer.character.yaml': Buffer.from(OLD_WEARER, 'latin1') },
  },
  async (editor) => {
    const { page } = editor;
    const { keyboard } = page;
    await editor.open('morvax.character.yaml', 11);
    await editor.lens('Roll Vigueur').waitFor();
    await line(editor, /Cosmos.per.turn:.40/).waitFor();

    await keyboard.insertText('armor: Armure de la Colomb\n');
    await editor.underlines().first().waitFor();
    await eventually(async () => {
      await page.mouse.move(0, 0);
      await editor.underlines().first().hover({ force: true });
      await page.locator('.monaco-hover a', { hasText: 'unknown-reference' }).click({ timeout: 5000 });
    });
    const entry = editor.panel.locator('#unknown-reference');
    await eventually(async () =>
      assert.ok(
        Math.abs(await entry.evaluate((heading) => heading.getBoundingClientRect().top)) < 200,
        'The entry is out of view.',
      ),
    );
    await editor.command('View: Close Editor');

    await editor.open('morvax.character.yaml', 11);
    await editor.command('Auto Fix');
    await line(editor, /la.Colombe/).waitFor();
    await editor.underlines().waitFor({ state: 'detached' });

    await keyboard.press('Control+End');
    await keyboard.type('rol');
    await suggestion(editor, 'rolls').waitFor();
    await keyboard.press('Enter');
    await keyboard.type('Sauter: agili');
    await suggestion(editor, 'Agilité').waitFor();
    await keyboard.press('Enter');
    await keyboard.type(' vs 12');
    await keyboard.press('Escape');
    // Agilité 5 needs 7 or more.
    await editor.lens('Roll vs 12 · 40%').click();
    await editor.notification(/vs 12: (success|failure).*Sauter/).waitFor();

    await editor.open('morvax.character.yaml', 2);
    await keyboard.press('End');
    await keyboard.press('F2');
    await page.locator('.rename-box input').fill('Mörvax');
    await keyboard.press('Enter');
    await page.locator('.monaco-dialog-box').getByRole('button', { name: 'Reopen as Windows-1252' }).click();
    await eventually(() =>
      assert.equal(
        readFileSync(join(editor.folder, 'ecuyer.character.yaml'), 'latin1'),
        OLD_WEARER.replace('Morvax', 'Mörvax'),
      ),
    );

    await editor.open('ecu.armor.yaml');
    await editor.notification('Windows-1252').getByRole('button', { name: 'Reopen' }).click();
    await line(editor, /Écu/).waitFor();
  },
);

clickThrough(
  'Each folder of a workspace is a campaign of its own, from when it is added until it is removed',
  {
    files: {
      'jeudi/a.armor.yaml': 'system: saga\nname: Écu\nprotection: -1\n',
      'samedi/a.armor.yaml': 'system: saga\nname: Écu\nprotection: x\nfoo: 1\n',
    },
  },
  async (editor) => {
    const { page } = editor;
    const hold = (...paths: string[]) =>
      editor.write('table.code-workspace', JSON.stringify({ folders: paths.map((path) => ({ path })) }));
    const errors = (count: number) => page.locator(`#status\\.problems[aria-label*="Errors: ${count}"]`).waitFor();
    hold('jeudi');
    await page.goto(
      new URL(`/?workspace=${encodeURIComponent(join(editor.folder, 'table.code-workspace'))}`, page.url()).href,
    );
    await errors(1);
    hold('jeudi', 'samedi');
    await errors(3);
    hold('jeudi');
    await errors(1);
  },
);
