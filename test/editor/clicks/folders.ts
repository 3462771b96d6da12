import assert from 'node:assert/strict';
import { existsSync, statSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { gitIn } from '../../support/git';
import { clickThrough, eventually } from '../support/clicks';
import { showSideBar, treeItem } from '../support/side-bar';

const TWO_CAMPAIGNS = {
  'jeux/nord/paravent.yaml': 'name: Nord\nsystem: saga\n',
  'jeux/nord/a.armor.yaml': 'name: Cotte\n',
  'jeux/sud/paravent.yaml': 'name: Sud\nsystem: scion\n',
};

clickThrough(
  'A new sheet goes to the campaign that is selected in the tree',
  { files: TWO_CAMPAIGNS, open: 'jeux/nord/a.armor.yaml' },
  async (editor) => {
    const creates = async (name: string, file: string) => {
      await editor.answer('Its name', name);
      await editor.tab(file.slice(file.indexOf('/') + 1)).waitFor();
      assert.ok(existsSync(join(editor.folder, 'jeux', file)), file);
    };
    await showSideBar(editor);
    await treeItem(editor, 'Sud').click();
    await treeItem(editor, 'House rules').waitFor();
    await editor.page.locator('.sidebar').getByRole('button', { name: 'New Character' }).click();
    await creates('Ana', 'sud/ana.character.yaml');
    // The editor loses a click on a tree that is being redrawn, and Paravent then asks for the campaign.
    await treeItem(editor, 'Ana').waitFor();

    // From the palette, and from a line that is no file.
    await treeItem(editor, 'Nord').click();
    await treeItem(editor, 'Armors').click();
    await editor.command('Paravent: New Character');
    await creates('Bo', 'nord/bo.character.yaml');
    await editor.screenshot('folders-selected-campaign');

    // A file that is opened after the selection wins over it.
    await editor.open('jeux/sud/ana.character.yaml');
    await editor.command('Paravent: New Armor');
    await creates('Égide', 'sud/egide.armor.yaml');
  },
);

const UNRELATED = {
  'compose.yaml': 'services: {}\n',
  'deploy/charts/values.yaml': 'replicas: 1\n',
  '../ailleurs/seule.armor.yaml': 'system: saga\nname: Seule\ncolour: red\n',
};

clickThrough('A YAML file in an unrelated project starts no scan', { files: UNRELATED }, async (editor) => {
  // The disk notes when a file is first read after this. The end of the test shows that it does.
  const witness = join(editor.folder, 'deploy/charts/values.yaml');
  utimesSync(witness, 0, new Date());
  const wasRead = () => statSync(witness).atimeMs > 0;

  await editor.open('compose.yaml');
  // Folders are read one at a time, those of the workspace first: once this sheet is checked, a scan would be over.
  await editor.open('../ailleurs/seule.armor.yaml');
  await editor.underlines().first().waitFor();
  assert.equal(wasRead(), false);

  editor.write('deploy/a.armor.yaml', 'system: saga\nname: A\n');
  await eventually(() => assert.equal(wasRead(), true));
});

for (const webWorker of [false, true]) {
  const files = {
    '.git/info/exclude': '',
    '.gitignore': 'pnj/\n',
    'jeux/nord/a.armor.yaml': '',
    'jeux/nord/pnj/b.armor.yaml': '',
  };
  clickThrough(
    `A campaign deep in a project is checked as git sees it, with no file open (${webWorker ? 'web' : 'Node'} host)`,
    { files, webWorker },
    async (editor) => {
      const problems = (label: RegExp) => editor.page.locator('.statusbar').getByLabel(label).first().waitFor();
      await problems(/^Errors: 1$/);
      const git = gitIn(editor.folder);
      git('init');
      git('add', '--force', 'jeux/nord/pnj');
      await problems(/^Errors: 1, Warnings: 1$/);
      editor.write('.git/info/exclude', 'a.armor.yaml\n');
      await problems(/^Warnings: 1$/);
    },
  );
}
