import assert from 'node:assert/strict';
import { clickThrough, eventually } from '../support/clicks';

const HEAD = 'system: saint-seiya\nname: Ikki\nextends: Morvax\nskills: { Arts martiaux: 2 }\n';

/** A file, its last line with a bar at the cursor, the suggestion to take, and the line that it must give. */
const CASES = [
  ['notes.md', '`roll: mor|vax: Vigueur vs 10`', 'Morvax', '`roll: Morvax: Vigueur vs 10`'],
  ['a.character.yaml', "techniques: ['Mur|']", 'Obsidienne', "techniques: ['Mur d''Obsidienne']"],
  ['b.character.yaml', 'rolls: { Kata: arts m|artiaux + 1 }', 'Arts martiaux', 'rolls: { Kata: Arts martiaux + 1 }'],
  ['c.character.yaml', 'rolls: { Kata: art|s martiaux + 1 }', 'Arts martiaux', 'rolls: { Kata: Arts martiaux + 1 }'],
];

const textOf = (file: string, line: string) => (file.endsWith('.md') ? '' : HEAD.replace('Ikki', file[0])) + line;

for (const mode of ['insert', 'replace']) {
  const files = {
    '.vscode/settings.json': JSON.stringify({ 'editor.suggest.insertMode': mode }),
    ...Object.fromEntries(CASES.map(([file, marked]) => [file, `${textOf(file, marked.replace('|', ''))}\n`])),
  };
  clickThrough(
    `A completion in the middle of a name writes it once, in ${mode} mode`,
    { campaign: 'test/fixtures/samples/saint-seiya', files },
    async (editor) => {
      const { page } = editor;
      await editor.open('morvax.character.yaml');
      await editor.lens('Roll Vigueur').waitFor();
      for (const [file, marked, label, line] of CASES) {
        const row = textOf(file, '').split('\n').length;
        await editor.open(file, row);
        // Keys pressed before the editor has the focus would be lost.
        await page.locator(`.monaco-editor.focused[data-uri$="${file}"]`).waitFor();
        await page.locator('.statusbar', { hasText: `Ln ${row}, Col 1` }).waitFor();
        for (let column = 0; column < marked.indexOf('|'); column++) await page.keyboard.press('ArrowRight');
        await page.keyboard.press('Control+Space');
        await page.locator('.suggest-widget .monaco-list-row.focused', { hasText: label }).waitFor();
        await page.keyboard.press('Enter');
        await page.keyboard.press('Escape');
        await page.keyboard.press('Control+s');
        await eventually(() => assert.equal(editor.read(file), `${textOf(file, line)}\n`));
        if (file === 'c.character.yaml') await editor.screenshot(`completion-${mode}`);
      }
    },
  );
}
