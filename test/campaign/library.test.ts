import { expect, test } from 'vitest';
import { Library } from '../../src/campaign/library';
import { refresh } from '../../src/campaign/refresh';
import { openFolder } from '../../src/campaign/scan';
import { AETHYS, altered, FILES, PATH, withAethys } from './aethys';

const ARMOR = '/campaign/colombe.armor.yaml';
const BAD = 'system: saga\nname: Bad\nprotection: -1\n';

test('An edit rechecks the sheet and those that depend on it, and no other.', () => {
  const { library, campaign, sheet } = withAethys(AETHYS);
  const characters = () => ['Aethys', 'Morvax'].map((name) => campaign.character(sheet(name)));
  const [aethys, morvax] = characters();
  library.takeChanges();

  library.edit(ARMOR, FILES['colombe.armor.yaml'].replace('20', '25'));
  let rechecked = 0;
  for (; library.busy; rechecked++) expect(library.takeChanges(1)).toEqual([]);
  // The armor, its wearer and the duel.
  expect(rechecked).toBe(3);
  expect([aethys.armor.protection, characters()[0].armor.protection]).toEqual([20, 25]);
  expect(characters()[1]).toBe(morvax);
});

test('Unsaved text wins over the disk until it is reverted.', () => {
  const { library, findings } = withAethys(AETHYS);
  library.takeChanges();
  library.edit(ARMOR, 'system: saint-seiya\nname: Autre');
  library.set(ARMOR, `${FILES['colombe.armor.yaml']}# saved by another program`);
  expect([library.takeChanges(), findings().length]).toEqual([[`/campaign/${PATH}`], 1]);
  library.revert(ARMOR);
  expect([library.takeChanges(), findings()]).toEqual([[`/campaign/${PATH}`], []]);
});

test('A Windows-1252 file that the editor misread keeps the text of the disk.', () => {
  const bytes = Buffer.from(AETHYS, 'latin1');
  const { library, file } = withAethys(bytes);
  library.edit(`/campaign/${PATH}`, bytes.toString('utf8'));
  expect([file(PATH).text, file(PATH).encoding]).toEqual([AETHYS, 'windows1252']);
});

test("A fight's cast finds a character again after its name or its file changed.", () => {
  const { library, campaign } = withAethys(AETHYS);
  const source = campaign.characterSource('saint-seiya');
  const before = source.named('AETHYS');
  library.set(`/campaign/${PATH}`, altered(['name: Aethys', 'name: Aéthos']));
  expect(source.current(before).sheet.name).toBe('Aéthos');
  library.remove(`/campaign/${PATH}`);
  expect([source.current(before), source.names()]).toEqual([undefined, ['Morvax']]);
  library.set('/campaign/heroes/a.character.yaml', AETHYS);
  expect(source.current(before).file).toBe('heroes/a.character.yaml');
});

/** A workspace over `{ path: text }` under a URI, which follows the object as it changes. */
async function opened(files, folder = 'vfs:host/repo') {
  const full = () => new Map(Object.entries(files).map(([path, text]) => [`vfs:host/repo/${path}`, text]));
  const workspace = {
    async list(parent) {
      if (parent.endsWith('/locked')) throw Object.assign(new Error('denied'), { code: 'EACCES' });
      const under = [...full().keys()]
        .filter((path) => path.startsWith(`${parent}/`))
        .map((path) => path.slice(parent.length + 1));
      const entries = under.map((path) => [path.split('/')[0], path.includes('/') ? 'folder' : 'file']);
      return [...new Map(entries)].map(([name, type]) => ({ name, type }));
    },
    read: async (path) => Buffer.from(full().get(path)),
  };
  const library = new Library();
  await openFolder(library, workspace, folder);
  const short = (path) => path.slice('vfs:host/repo/'.length);
  return {
    library,
    changed: (path) => refresh(library, workspace, [`vfs:host/repo/${path}`]),
    faulty: () =>
      library.files().flatMap(({ path }) => library.findings(path).map(({ code }) => `${short(path)} ${code}`)),
    sheets: () => library.files().flatMap(({ path, sheets }) => (sheets.length > 0 ? short(path) : [])),
  };
}

test('A sheet belongs to the nearest paravent.yaml, and names never cross campaigns.', async () => {
  const armor = 'name: Cotte';
  const { library, faulty } = await opened({
    'one/paravent.yaml': 'system: saga',
    'one/deep/A.ARMOR.YML': armor,
    'one/two/Paravent.yml': 'system: saga',
    'one/two/a.armor.yaml': armor,
    'loose.character.yaml': 'system: saga\nname: L\nlife: 1\nattributes: {}\narmor: Cotte',
  });
  expect(library.campaigns().map(({ root }) => root)).toEqual([
    'vfs:host/repo',
    'vfs:host/repo/one',
    'vfs:host/repo/one/two',
  ]);
  expect(faulty()).toEqual(['loose.character.yaml unknown-reference']);
});

test('A folder inside a campaign is opened with the whole campaign, and closed with it.', async () => {
  const { library, faulty } = await opened(
    { ...FILES, 'paravent.yaml': '', [PATH]: '', [`heroes/${PATH}`]: AETHYS },
    'vfs:host/repo/heroes',
  );
  expect(faulty()).toEqual([`${PATH} empty-file`]);
  library.close('vfs:host/repo/heroes');
  expect([library.files(), library.campaigns()]).toEqual([[], []]);
});

test('.gitignore files, “ignore” and node_modules are honored, as git would.', async () => {
  const paths = [
    'kept',
    'x.old',
    'deep/y.old',
    'deep/back.old',
    'drafts/z',
    'node_modules/p/a',
    'deep/drafts/b',
    '._kept',
  ];
  const { sheets } = await opened({
    ...Object.fromEntries(paths.map((path) => [`${path}.armor.yaml`, BAD])),
    '.gitignore': '*.old.*\r\n',
    'deep/.gitignore': '!back.*',
    'paravent.yaml': 'ignore: /drafts',
  });
  expect(sheets()).toEqual(['deep/back.old.armor.yaml', 'deep/drafts/b.armor.yaml', 'kept.armor.yaml']);
});

test("The repository's .gitignore counts in a folder under it, unless it hides that whole folder.", async () => {
  const files = { '.git/HEAD': '', '.gitignore': 'x.*\nsecret/', 'game/x.armor.yaml': BAD, 'secret/a.armor.yaml': BAD };
  expect((await opened(files, 'vfs:host/repo/game')).sheets()).toEqual([]);
  expect((await opened(files, 'vfs:host/repo/secret')).sheets()).toEqual(['secret/a.armor.yaml']);
});

test('The library follows a folder that is renamed, and rules that come and go.', async () => {
  const files: Record<string, string> = { 'old/a.armor.yaml': BAD };
  const { changed, sheets } = await opened(files);
  delete files['old/a.armor.yaml'];
  files['new/a.armor.yaml'] = BAD;
  await changed('old');
  await changed('new');
  expect(sheets()).toEqual(['new/a.armor.yaml']);

  for (const [path, text] of [
    ['.gitignore', 'new'],
    ['paravent.yaml', 'ignore: [new]'],
  ]) {
    files[path] = text;
    await changed(path);
    expect(sheets()).toEqual([]);
    delete files[path];
    await changed(path);
    expect(sheets()).toEqual(['new/a.armor.yaml']);
  }
});

test('The library follows a folder that another one replaces, with its settings and its rules.', async () => {
  const files: Record<string, string> = { 'a/paravent.yaml': '', 'a/.gitignore': 'y.*', 'a/deep/x.armor.yaml': BAD };
  const { library, changed, sheets } = await opened(files);
  for (const path of Object.keys(files)) delete files[path];
  files['a/deep/y.armor.yaml'] = BAD;
  await changed('a');
  expect([sheets(), library.campaigns().map(({ root }) => root)]).toEqual([['a/deep/y.armor.yaml'], ['vfs:host/repo']]);
});

test('A sheet that is opened in a folder that cannot be listed is read all the same.', async () => {
  const { changed, sheets } = await opened({ 'locked/a.armor.yaml': BAD }, 'vfs:host/repo/locked');
  await changed('locked/a.armor.yaml');
  expect(sheets()).toEqual(['locked/a.armor.yaml']);
});

test('A folder that cannot be read is reported, since it may hold sheets.', async () => {
  const { faulty } = await opened({ 'locked/a.armor.yaml': BAD, 'z.armor.yaml': BAD });
  expect(faulty()).toEqual(['locked unreadable-file', 'z.armor.yaml invalid-value']);
});
