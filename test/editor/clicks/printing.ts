import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { appendFileSync, cpSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { openPage } from '../../../scripts/editor/browser.mts';
import { scratchFolder } from '../../../scripts/editor/scratch.mts';
import { declareTest } from '../../../scripts/editor/suite.mts';
import { root } from '../../../scripts/generate/files.mts';

const FULLER = `
portrait: solveig.png
description: Fille de Thor, mécanicienne du canot. Les moteurs se taisent quand elle fronce les sourcils.
counters: { Faveurs: { current: 2 } }
items: [{ name: Hydromel, description: Une gorgée de la cuve., count: 2, heals: 2 }, Clé du hangar]
secrets: Son frère sert la Houle.
notes: |
  Cherche son **frère**. ![Le port](https://example.org/port.png) <script>document.body.remove()</script>
`;

/** Prints a folder as a user would, and gives the number of pages. */
async function print(page: Page, folder: string, language = 'fr'): Promise<number> {
  const args = [join(root, 'dist/cli.js'), 'export', folder, '--to', 'html', '--secrets', '--lang', language];
  await page.setContent(execFileSync(process.execPath, args, { cwd: root, encoding: 'utf8', maxBuffer: 1e8 }));
  const pdf = (await page.pdf({ preferCSSPageSize: true })).toString('latin1');
  // 210 × 297 mm, in points.
  assert.match(pdf, /\/MediaBox \[0 0 59[45][.\d]* 84[12][.\d]*\]/);
  return pdf.match(/\/Type \/Page\b/g)?.length ?? 0;
}

declareTest('Each character prints on one A4 page, and long notes flow on to the next', async () => {
  const { page, close } = await openPage();
  try {
    const fetched: string[] = [];
    page.on('request', (request) => fetched.push(request.url()));
    for (const folder of ['examples', 'test/fixtures/temple', 'test/fixtures/wanted/scion'])
      for (const language of ['en', 'fr'])
        assert.equal(await print(page, folder, language), await page.locator('article').count(), folder);

    const folder = scratchFolder();
    const sheet = join(folder, 'solveig.character.yaml');
    cpSync(join(root, 'test/fixtures/wanted/scion'), folder, { recursive: true });
    cpSync(join(root, 'media/icon.png'), join(folder, 'solveig.png'));
    appendFileSync(sheet, FULLER);
    assert.equal(await print(page, folder), 1);
    assert.equal(await page.locator('img').evaluate((image: HTMLImageElement) => image.naturalWidth), 256);
    await page.getByText('<script>').waitFor();

    // No page holds a hundred lines of this size.
    appendFileSync(sheet, '  Un jour de plus en mer.\n'.repeat(200));
    assert.ok((await print(page, folder)) >= 3);
    assert.deepEqual(
      fetched.filter((url) => !url.startsWith('data:')),
      [],
    );
  } finally {
    await close();
  }
});
