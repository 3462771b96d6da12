import { win32 } from 'node:path';
import { describe, expect, test } from 'vitest';
import { Library } from '../../src/campaign/library';
import { resolvePath } from '../../src/campaign/paths';
import { refresh } from '../../src/campaign/refresh';
import { openFolder } from '../../src/campaign/scan';
import { readTargets } from '../../src/cli/open';
import { opensExternally } from '../../src/extension/table/external';
import { toNative, toPath } from '../../src/node/disk';
import { looseDisk } from '../support/loose-disk';

const ARMOR = 'system: saga\nname: Écu\n';
const nfd = (text: string) => text.normalize('NFD');

const summary = (library: Library) =>
  library.files().map(({ path }) => [path, ...library.findings(path).map(({ code }) => code)].join(' '));

describe.each(['file:/Users/moi/Épopée', 'file:/e:/Épopée', 'file:nas/Jeux/Épopée'])('In the editor, at %s', (root) => {
  async function opened(paths: string[], options = {}) {
    const files = Object.fromEntries(paths.map((path) => [`${root}/${path}`, ARMOR]));
    const [library, disk] = [new Library(), looseDisk(files, options)];
    await openFolder(library, disk, root);
    return {
      library,
      files,
      move(from: string, to: string) {
        files[`${root}/${to}`] = files[`${root}/${from}`];
        delete files[`${root}/${from}`];
      },
      changed: (...events: string[]) =>
        refresh(
          library,
          disk,
          events.map((path) => `${root}/${path}`),
        ),
      opens: (path: string) => refresh(library, disk, [path]),
      held: () => summary(library).map((line) => line.slice(root.length + 1)),
    };
  }

  describe.each([
    ['ecu.armor.yaml', 'Ecu.armor.yaml', 'ecu.armor.yaml', 'Ecu.armor.yaml'],
    ['écu.armor.yaml', nfd('écu.armor.yaml'), 'écu.armor.yaml', nfd('écu.armor.yaml')],
    ['pnj/a.armor.yaml', 'PNJ/a.armor.yaml', 'pnj', 'PNJ'],
    ['pnj/a.armor.yaml', 'PNJ/a.armor.yaml', 'pnj/a.armor.yaml', 'PNJ/a.armor.yaml'],
  ])('a rename of %s to %s, told as %s and %s, leaves one file', (from, to, gone, come) => {
    const orders = { together: [[gone, come]], 'old first': [[gone], [come]], 'new first': [[come], [gone]] };
    test.each(Object.entries(orders))('%s, at each step', async (_order, batches) => {
      const { move, changed, held } = await opened([from]);
      move(from, to);
      for (const batch of batches) {
        await changed(...batch);
        expect(held()).toEqual([to]);
      }
    });
  });

  test('a document that is opened in another spelling is the listed file, unsaved text and all', async () => {
    const listed = nfd('Héros/Écu.armor.yaml');
    for (const typed of [`${root}/héros/écu.ARMOR.yaml`, `${root}/Héros/Écu.armor.yaml`.toLowerCase()]) {
      const { library, opens, held } = await opened([listed]);
      library.edit(typed, `${ARMOR}colour: red`);
      await opens(typed);
      expect([held(), library.file(typed).path]).toEqual([[`${listed} unknown-key`], `${root}/${listed}`]);
      library.revert(typed);
      expect(held()).toEqual([listed]);
    }
  });

  test('unsaved text follows its file through a rename, and back', async () => {
    const { library, move, changed, held } = await opened(['a.armor.yaml']);
    library.edit(`${root}/a.armor.yaml`, `${ARMOR}colour: red`);
    for (const [from, to] of ['aA', 'Aa']) {
      move(`${from}.armor.yaml`, `${to}.armor.yaml`);
      await changed('a.armor.yaml', 'A.armor.yaml');
      expect(held()).toEqual([`${to}.armor.yaml unknown-key`]);
    }
  });

  test('a disk that minds case keeps its two files apart', async () => {
    const { library, files, changed, held } = await opened(['A.armor.yaml'], { strict: true });
    files[`${root}/a.armor.yaml`] = ARMOR;
    await changed('a.armor.yaml');
    expect(held()).toEqual(['A.armor.yaml duplicate-name', 'a.armor.yaml duplicate-name']);
    delete files[`${root}/a.armor.yaml`];
    await changed('a.armor.yaml');
    expect([held(), library.file(`${root}/a.armor.yaml`)]).toEqual([['A.armor.yaml'], undefined]);
  });
});

test.each([
  ['E:', 'E:\\', 'e:\\ÉCU.armor.yaml'],
  ['E:/Jeux', 'e:\\jeux', 'écu.armor.yaml'],
  ['E:/Jeux', 'C:\\Users', 'e:/JEUX/./Écu.Armor.yaml'],
  ['//nas/jeux/Épopée', '\\\\NAS\\Jeux\\épopée', '\\\\nas\\JEUX\\ÉPOPÉE\\écu.armor.yaml'],
])('On Windows, the campaign at %s is read once from %s, given %s and its folder.', async (root, cwd, given) => {
  const listed = `${root}/${nfd('Écu.armor.yaml')}`;
  const disk = looseDisk({ [`${root}/paravent.yaml`]: '', [listed]: ARMOR });
  const native = win32.resolve(cwd, given);
  const file = { path: toPath(native, win32), isFolder: false };
  for (const typed of [[file], [file, { path: toPath(win32.dirname(native), win32), isFolder: true }]]) {
    const { library, targets } = await readTargets(disk, toPath(cwd, win32), typed);
    expect([summary(library), targets[0].path]).toEqual([[listed, `${root}/paravent.yaml`], listed]);
  }
});

test.each(['E:\\', 'E:\\Épopée\\a b', '\\\\nas\\jeux\\Épopée'])('The Windows path %s comes back whole.', (native) => {
  expect(toNative(toPath(native, win32), win32)).toBe(native);
});

test.each([
  ['/home/jeu', '../.git/worktrees/jeu', '/home/.git/worktrees/jeu'],
  ['/home/jeu', '/srv/a/.git', '/srv/a/.git'],
  ['vscode-remote:wsl/home/jeu', '/srv/a/.git', 'vscode-remote:wsl/srv/a/.git'],
  ['E:/jeu', 'C:/a/.git', 'C:/a/.git'],
  ['E:/jeu', '..\\..\\..\\a', 'E:/a'],
  ['file:/e:/jeu', 'C:/a/.git', 'file:/c:/a/.git'],
  ['//nas/jeux/a', '//NAS/jeux/b/.git', '//nas/jeux/b/.git'],
  ['file:nas/jeux/a', '//nas/jeux/b/.git', 'file:nas/jeux/b/.git'],
  ['E:/jeu', '//autre/jeux/.git', undefined],
  ['file:/e:/jeu', '\\\\autre\\jeux\\.git', undefined],
])('From %s, the path %s in a .git file leads to %s.', (folder, written, expected) => {
  expect(resolvePath(folder, written)).toBe(expected);
});

test.each([
  ['file:/e:/Jeux/duel du soir.html', true],
  ['file:/e:/Épopée/duel.html', false],
  ['file:nas/jeux/héros.html', false],
  ['file:/home/moi/Épopée/héros.html', true],
  ['file:/home/moi/séance #3.html', false],
])('Whether the editor can hand %s to a browser: %s.', (path, expected) => {
  expect(opensExternally(path)).toBe(expected);
});
