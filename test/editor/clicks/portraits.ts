import assert from 'node:assert/strict';
import { renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { png } from '../../support/images';
import { clickThrough, eventually } from '../support/clicks';
import { TablePage } from '../support/table-page';

const MORVAX = 'renegats/morvax.character.yaml';
const IMAGE = 'Mes images/Morvax masqué.png';

/** The width of the image that the browser has decoded there, or the initials in its place. */
const markIn = (place) =>
  place
    .locator('.portrait')
    .first()
    .evaluate((mark) => mark.querySelector('img')?.naturalWidth ?? mark.dataset.initials);
const expectMark = (place, expected) => eventually(async () => assert.equal(await markIn(place), expected));

clickThrough(
  'Portraits mark cards and pawns for both audiences, and follow their files with a finding',
  { campaign: 'examples/saint-seiya', open: 'assaut.encounter.yaml', webWorker: true },
  async (editor) => {
    await editor.lens('Start the fight').click();
    const table = await TablePage.of(editor);
    await table.play('Roll initiative');
    await expectMark(table.fighter('Aethys'), 96);
    await expectMark(table.frame.locator('.strip').getByRole('img', { name: 'Aethys' }), 96);
    await expectMark(table.fighter('Morvax'), 'Mo');
    await expectMark(table.frame.locator('.strip').getByRole('img', { name: 'Morvax' }), 'Mo');
    await table.fighter('Soldat noir 2').locator('[data-badge="2"]').waitFor();

    const warning = editor.underlines('warning').first();
    editor.write(MORVAX, `portrait: ..\\mes images\\Morvax masqué.png\n${editor.read(MORVAX)}`);
    await editor.page.locator('.tab[data-resource-name="assaut.encounter.yaml"]').click();
    await editor.open(MORVAX);
    await warning.waitFor();
    editor.write(IMAGE, png(2));
    await warning.waitFor({ state: 'detached' });
    await expectMark(table.fighter('Morvax'), 2);
    editor.write(IMAGE, 'Ceci n’est pas une image.');
    await warning.waitFor();
    await expectMark(table.fighter('Morvax'), 'Mo');
    editor.write(IMAGE, png(3));
    await expectMark(table.fighter('Morvax'), 3);
    renameSync(join(editor.folder, 'Mes images'), join(editor.folder, 'Images'));
    await warning.waitFor();
    await editor.screenshot('portraits-finding');
    renameSync(join(editor.folder, 'Images'), join(editor.folder, 'Mes images'));
    await expectMark(table.fighter('Morvax'), 3);
    // The editor asks for a file's links when it comes to the front.
    for (const file of ['assaut.encounter.yaml', 'morvax.character.yaml'])
      await editor.page.locator(`.tab[data-resource-name="${file}"]`).click();
    await editor.page.locator('.detected-link', { hasText: 'images' }).first().waitFor();

    await editor.command("Paravent: Open Players' View");
    const players = await TablePage.of(editor, 'players');
    await expectMark(players.fighter('Morvax'), 3);
    await expectMark(players.frame.locator('.strip').getByRole('img', { name: 'Ysée' }), 96);
    await players.fighter('Soldat noir 2').locator('[data-badge="2"]').waitFor();
    await editor.screenshot('portraits-players');
    rmSync(join(editor.folder, IMAGE));
    await expectMark(players.fighter('Morvax'), 'Mo');
  },
);
