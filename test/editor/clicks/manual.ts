import assert from 'node:assert/strict';
import { clickThrough, eventually, type Workbench } from '../support/clicks';
import { showSideBar } from '../support/side-bar';

const heading = ({ panel }: Workbench, name: string) => panel.getByRole('heading', { name, exact: true });

async function follow(editor: Workbench, link: string, title: string) {
  await editor.panel.getByRole('link', { name: link, exact: true }).first().click();
  await isInView(editor, title);
}

async function isInView(editor: Workbench, title: string) {
  await eventually(async () => {
    const seen = await heading(editor, title).evaluate((element) => {
      const { top, bottom } = element.getBoundingClientRect();
      return bottom > 0 && top < innerHeight;
    });
    assert.ok(seen, `“${title}” is out of view.`);
  });
}

async function showsItsPicture({ panel }: Workbench) {
  const picture = panel.locator('.markdown-body img').first();
  await eventually(async () =>
    assert.ok(
      await picture.evaluate((image: HTMLImageElement) => image.naturalWidth > 0),
      'The picture is not loaded.',
    ),
  );
}

async function readTheManual(editor: Workbench, name: string) {
  await editor.command('Paravent: Open Manual');
  await isInView(editor, 'The Paravent manual');
  await showsItsPicture(editor);
  await editor.screenshot(name);
  await follow(editor, 'The table', 'The table');
  await showsItsPicture(editor);

  await editor.command('Paravent: Open Manual');
  await follow(editor, 'SAGA', 'SAGA');
  await editor.panel.locator('a[data-href="../rolls.md#formulas"]').first().click();
  await isInView(editor, 'Formulas');
}

clickThrough("The extension's page leads a game master to the manual", {}, async (editor) => {
  const { page, panel } = editor;
  await editor.command('View: Show Extensions');
  await page.locator('.extension-list-item', { hasText: 'Paravent' }).locator('.name').first().click();
  await isInView(editor, 'Your first fight');
  await panel.getByText('Paravent: Open Manual').waitFor();
  await editor.screenshot('manual-extension-page');
  await follow(editor, 'En français, plus bas.', 'En français');
  await editor.screenshot('manual-extension-page-fr');
  await editor.command('View: Close All Editors');
  await readTheManual(editor, 'manual');
});

clickThrough('The browser entry opens the manual too', { webWorker: true, virtual: true }, (editor) =>
  readTheManual(editor, 'manual-web'),
);

clickThrough('In French, the manual opens on the French guide', { language: 'fr', untrusted: true }, async (editor) => {
  await showSideBar(editor);
  await editor.page.getByText('lisez le manuel').click();
  await heading(editor, 'Installer').waitFor();
  await showsItsPicture(editor);
  await editor.screenshot('manual-fr');
  await follow(editor, 'Votre première soirée', 'Votre première soirée');
  await showsItsPicture(editor);
  await editor.screenshot('manual-evening-fr');
  await follow(editor, 'manuel', 'The Paravent manual');
  await showsItsPicture(editor);
});
