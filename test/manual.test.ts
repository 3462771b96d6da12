import { readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { listFiles, PackageManager } from '@vscode/vsce';
import { expect, test } from 'vitest';
import french from '../package.nls.fr.json';
import english from '../package.nls.json';
import { anchors, boldWords, links } from '../scripts/manual.mts';
import { englishMessages, frenchMessages } from '../scripts/translations.mts';
import { EXTENSION_PAGE } from '../scripts/vsix.mts';

const shipped = await listFiles({ packageManager: PackageManager.None, readmePath: EXTENSION_PAGE });
const pages = shipped.filter((file) => file.endsWith('.md'));

/** The file and the anchor of each link and picture that stays in the repository. */
function targets(page) {
  return links(page)
    .filter((link) => !link.startsWith('https://'))
    .map((link) => {
      const [path, anchor] = link.split('#');
      return { link, anchor, file: path ? posix.join(posix.dirname(page), path) : page };
    });
}

function deadLinks(page, files) {
  return targets(page)
    .filter(({ file, anchor }) => !files.includes(file) || (anchor && !anchors(file).includes(anchor)))
    .map(({ link }) => link);
}

test.each(pages)('Every link and picture of %s leads to something that the .vsix holds.', (page) => {
  expect(deadLinks(page, shipped)).toEqual([]);
});

test("So do those of the repository's README, which stays out of the .vsix.", () => {
  expect(shipped).not.toContain('README.md');
  expect(deadLinks('README.md', shipped)).toEqual([]);
});

test("The manual's first page links to every other.", () => {
  const listed = new Set(['docs/README.md', ...targets('docs/README.md').map(({ file }) => file)]);
  expect(pages.filter((page) => page.startsWith('docs/') && !listed.has(page))).toEqual([]);
  expect(listed).toContain('README.fr.md');
});

test('Each picture that the .vsix carries is shown on some page.', () => {
  const shown = pages.flatMap(targets).map(({ file }) => file);
  expect(shipped.filter((file) => file.startsWith('docs/images/') && !shown.includes(file))).toEqual([]);
});

test.each([
  ['docs/first-evening.md', english, () => englishMessages().map(({ text }) => text)],
  ['docs/premiere-soiree.md', french, () => frenchMessages().map((message) => message.french)],
])('%s calls each button and command what the product calls it.', (page, manifest, messages) => {
  const labels = new Set([...Object.values(manifest), ...messages(), 'Saint Seiya Legend']);
  const quoted = boldWords(page).map((words) => words.replace(/^(Paravent:|\+) /, ''));
  expect(quoted).toContain(manifest['command.invitePlayers']);
  expect(quoted.filter((label) => !labels.has(label))).toEqual([]);
});

test("The extension's page links to no file, since the editor would show no picture and follow no link there.", () => {
  expect(links(EXTENSION_PAGE)).toEqual(['#en-français']);
});

test("The extension's page names real commands, and none for a terminal.", () => {
  const text = readFileSync(EXTENSION_PAGE, 'utf8');
  const named = text.match(/(?<=\*\*Paravent: )[^*]+/g);
  expect(named).toEqual(expect.arrayContaining([english['command.openManual'], french['command.openManual']]));
  expect([...Object.values(english), ...Object.values(french)]).toEqual(expect.arrayContaining(named));
  expect(text).not.toMatch(/npm|```/);
});
