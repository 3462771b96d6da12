import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parseIndex } from '../../src/campaign/git/index-file';
import { Library } from '../../src/campaign/library';
import { relativeTo } from '../../src/campaign/paths';
import { refresh } from '../../src/campaign/refresh';
import { openFolder } from '../../src/campaign/scan';
import { disk, toPath } from '../../src/node/disk';
import { folderWith, paravent } from '../support/cli';
import { gitIn } from '../support/git';

interface Setup {
  readonly files: Record<string, string>;
  readonly tracked?: readonly string[];
  readonly exclude?: string;
  readonly ignoresCase?: boolean;
  readonly init?: readonly string[];
}

function repository({ files, tracked = [], exclude = '', ignoresCase = false, init = [] }: Setup) {
  const cwd = folderWith(files);
  const git = gitIn(cwd);
  git('init', '--template=', ...init);
  git('config', 'core.ignorecase', String(ignoresCase));
  mkdirSync(join(cwd, '.git/info'));
  writeFileSync(join(cwd, '.git/info/exclude'), exclude);
  if (tracked.length > 0) git('--literal-pathspecs', 'add', '--force', '--', ...tracked);
  return { cwd, git };
}

/** An empty sheet always has a finding, so the files that have one are those that were checked. */
const emptySheets = (paths: readonly string[]) => Object.fromEntries(paths.map((path) => [path, '']));
const armors = (...stems: string[]) => stems.map((stem) => `${stem}.armor.yaml`);

async function validated(cwd: string, ...args: string[]) {
  const { status, stdout } = await paravent(['validate', '--json', ...args], { cwd });
  const { findings } = JSON.parse(stdout);
  return { status, findings: findings.map(({ file, severity, code }) => `${file} ${severity} ${code}`), all: findings };
}

async function expectSameAsGit(cwd: string, paths: readonly string[]) {
  const ignored = gitIn(cwd)('check-ignore', '--', ...paths).split('\n');
  const checked = (await validated(cwd)).all.map(({ file }) => file);
  expect(checked.toSorted()).toEqual(paths.filter((path) => !ignored.includes(path)).toSorted());
}

const RULES = {
  '.gitignore': [
    '\ufeff*.old.*',
    '# commentaire*',
    '\\#dièse*',
    '\\!bang*',
    'Brouillons/',
    'pnj/',
    '/racine*',
    'doc/*.yaml',
    '**/cache/',
    'a/**/z*',
    'tout/**',
    '!tout/gardé*',
    'tome[1-3]*',
    'acte[!0-9]*',
    '?cu.*',
    '??pée.*',
    'Été/',
    'espace*   ',
    'avec espace/',
    'secret/',
    '!secret/visible*',
    '!repris*',
    'fichier.armor.yaml/',
  ].join('\r\n'),
  'ville/.gitignore': '!pnj/\n!garde.old.*\n/local*\n',
  'secret/.gitignore': '!*\n',
  'blanche/.gitignore': '*\n!*/\n!oui*\n',
};
const TRACKED = armors('suivi.old', 'pnj/suivi', 'secret/fond/suivi', 'perso/suivi');
const TABLE = [
  ...TRACKED,
  ...armors('simple', 'x.old', 'y.OLD', 'ville/x.old', 'ville/garde.old', 'garde.old', '# commentaire', '#dièse'),
  ...armors('!bang', 'Brouillons/a', 'ville/brouillons/a', 'pnj/a', 'pnj/fond/a', 'ville/pnj/a', 'ville/pnj/a.old'),
  ...armors('ville/pnj/fond/a', 'ville/port/pnj/a', 'champ/pnj/a', 'champ2/PNJ/a', 'racine', 'ville/racine', 'doc/a'),
  ...armors('doc/fond/a', 'ville/doc/a', 'cache/a', 'ville/port/cache/a', 'a/z', 'a/b/c/z', 'a/b/y', 'tout/a'),
  ...armors('tout/gardé', 'tout/fond/gardé', 'tome1', 'tome4', 'TOME2', 'acteX', 'acte1', 'ecu', 'écu', 'épée'),
  ...armors('Été/a', 'ville/été/a', 'espace', 'avec espace/a', 'secret/a', 'secret/visible', 'secret/fond/a'),
  ...armors('ville/local', 'ville/port/local', 'local', 'blanche/non', 'blanche/oui', 'blanche/fond/oui'),
  ...armors('blanche/fond/non', 'perso/a', 'ville/perso/a', 'moi', 'repris.moi', 'fichier'),
];
const TABLE_SETUP = { files: { ...RULES, ...emptySheets(TABLE) }, tracked: TRACKED, exclude: 'perso/\n*moi.*\n' };

describe('The files that are checked are those that `git check-ignore` keeps', () => {
  test.each([false, true])(`for ${TABLE.length} paths, with core.ignorecase %s`, async (ignoresCase) => {
    await expectSameAsGit(repository({ ...TABLE_SETUP, ignoresCase }).cwd, TABLE);
  });

  test('with SHA-256 objects', async () => {
    await expectSameAsGit(repository({ ...TABLE_SETUP, init: ['--object-format=sha256'] }).cwd, TABLE);
  });

  test.each(['2', '4'])('with an index of version %s, then one that has extended flags', async (version) => {
    const { cwd, git } = repository(TABLE_SETUP);
    git('update-index', '--index-version', version);
    await expectSameAsGit(cwd, TABLE);
    git('add', '--force', '--intent-to-add', 'pnj/a.armor.yaml');
    await expectSameAsGit(cwd, TABLE);
  });

  test('with a split index, from which single files and a long run of them were dropped', async () => {
    const many = armors(...Array.from({ length: 200 }, (_, index) => `pnj/foule/${index}`));
    const { cwd, git } = repository({ ...TABLE_SETUP, files: { ...TABLE_SETUP.files, ...emptySheets(many) } });
    git('config', 'splitIndex.maxPercentChange', '100');
    git('add', '--force', 'pnj');
    git('update-index', '--split-index');
    git('rm', '--cached', '--force', '-r', 'pnj/foule', 'suivi.old.armor.yaml');
    git('add', '--force', 'x.old.armor.yaml');
    expect(parseIndex(readFileSync(join(cwd, '.git/index')), 20).shared.deleted.size).toBe(201);
    await expectSameAsGit(cwd, [...TABLE, ...many]);
  });

  test.each(['absolute', 'relative'])('in a worktree, where the path in the .git file is %s', async (form) => {
    const { cwd, git } = repository({ ...TABLE_SETUP, tracked: [...Object.keys(RULES), ...TRACKED] });
    git('commit', '-m', 'A session');
    const tree = join(cwd, 'autre');
    git('worktree', 'add', tree);
    if (form === 'relative') writeFileSync(join(tree, '.git'), 'gitdir: ../.git/worktrees/autre\n');
    const added = armors('perso/a', 'pnj/a', 'pnj/ici', 'simple');
    for (const path of added) writeFileSync(join(tree, path), '');
    gitIn(tree)('add', '--force', 'pnj/ici.armor.yaml');
    await expectSameAsGit(tree, [...TRACKED, ...added]);
  });

  test('for a campaign in a folder of the repository', async () => {
    const { cwd } = repository({ ...TABLE_SETUP, tracked: armors('ville/x.old') });
    const inside = TABLE.filter((path) => path.startsWith('ville/')).map((path) => relativeTo('ville', path));
    await expectSameAsGit(join(cwd, 'ville'), inside);
  });

  test('for random patterns, paths and tracked files', { timeout: 120_000 }, async () => {
    const folders = ['pnj', 'PNJ', 'été', 'a b'];
    const stems = ['x', 'X', 'écu', 'x.old'];
    const path = fc
      .tuple(fc.array(fc.constantFrom(...folders), { maxLength: 3 }), fc.constantFrom(...stems))
      .map(([above, stem]) => [...above, `${stem}.armor.yaml`].join('/'));
    const part = fc.constantFrom(...folders, 'Été', '*', '**', 'x*', 'X.*', '*.old.*', '?cu*', '[p-q]nj', '*.yaml');
    const pattern = fc
      .tuple(
        fc.constantFrom('', '', '!', '/', '!/'),
        fc.array(part, { minLength: 1, maxLength: 2 }),
        fc.constantFrom('', '', '/'),
      )
      .map(([start, parts, end]) => start + parts.join('/') + end);
    const text = fc.array(pattern, { maxLength: 4 }).map((lines) => lines.join('\n'));
    // Where the disk ignores case, two spellings of a folder cannot both be there.
    const paths = fc
      .uniqueArray(path, { minLength: 8, maxLength: 20, selector: (one) => one.toLowerCase() })
      .map((all) => (process.platform === 'linux' ? all : all.map((one) => one.replaceAll('PNJ', 'pnj'))));
    const texts = fc.tuple(text, text, text, text);
    const property = fc.asyncProperty(paths, texts, fc.nat(4), fc.boolean(), async (all, rules, count, ignoresCase) => {
      const [exclude, top, nested, deep] = rules;
      const files = { '.gitignore': top, 'pnj/.gitignore': nested, 'été/pnj/.gitignore': deep, ...emptySheets(all) };
      // Told to ignore case, git would track `PNJ/x` under the `pnj` that it already knows.
      const tracked = all.filter((one) => !(ignoresCase && one.includes('PNJ'))).slice(0, count);
      await expectSameAsGit(repository({ files, exclude, tracked, ignoresCase }).cwd, all);
    });
    await fc.assert(property, { seed: 47, numRuns: 80 });
  });
});

test('A repository inside another has its own rules.', async () => {
  const { cwd } = repository({ files: { '.gitignore': 'a.*', ...emptySheets(armors('a', 'b', 'sous/a', 'sous/b')) } });
  gitIn(join(cwd, 'sous'))('init');
  writeFileSync(join(cwd, 'sous/.git/info/exclude'), 'b.*');
  expect((await validated(cwd)).all.map(({ file }) => file)).toEqual(armors('b', 'sous/a'));
});

test('“ignore” in the settings also leaves a tracked file alone.', async () => {
  const files = { 'paravent.yaml': 'ignore: [pnj/, b.*]', '.gitignore': '*.armor.yaml' };
  const tracked = armors('pnj/a', 'b', 'c');
  const { cwd } = repository({ files: { ...files, ...emptySheets(tracked) }, tracked });
  expect((await validated(cwd)).findings).toEqual(['c.armor.yaml warning empty-file']);
});

test('With core.precomposeunicode, a pattern matches a name whose accents are decomposed.', async () => {
  const { cwd, git } = repository({ files: emptySheets(armors('été/a'.normalize('NFD'), 'b')), exclude: 'été/' });
  git('config', 'core.precomposeunicode', 'true');
  expect((await validated(cwd)).findings).toEqual(['b.armor.yaml error empty-file']);
});

test('An index that is cut short or damaged anywhere is read without a fault.', () => {
  const { cwd, git } = repository(TABLE_SETUP);
  git('update-index', '--index-version', '4', '--split-index');
  git('add', '--force', 'pnj');
  const bytes = readFileSync(join(cwd, '.git/index'));
  const whole = parseIndex(bytes, 20).paths.length;
  expect(whole).toBeGreaterThan(0);
  for (let at = 0; at < bytes.length; at++) {
    expect([0, whole]).toContain(parseIndex(bytes.subarray(0, at), 20).paths.length);
    expect(() => parseIndex(bytes.with(at, 0xff), 20)).not.toThrow();
  }
});

describe('What only git keeps or ignores brings no error', () => {
  const hero = (name: string, more = '') => `name: ${name}\nlife: 1\nattributes: { Force: 2 }\n${more}`;
  const SAGA = { 'paravent.yaml': 'system: saga\nseverity: { duplicate-name: error }', '.gitignore': 'pnj/' };
  const withTracked = (files, tracked) =>
    repository({ files: { ...SAGA, ...files, ...tracked }, tracked: Object.keys(tracked) }).cwd;

  test('A tracked file in an ignored folder gets warnings, and errors once it is asked for.', async () => {
    const cwd = withTracked({ 'z.character.yaml': hero('Ana') }, { 'pnj/a.armor.yaml': '' });
    expect(await validated(cwd)).toMatchObject({ status: 0, findings: ['pnj/a.armor.yaml warning empty-file'] });
    for (const args of [['pnj/a.armor.yaml'], ['pnj'], ['.', 'pnj']])
      expect((await validated(cwd, ...args)).findings).toEqual(['pnj/a.armor.yaml error empty-file']);
  });

  test('It takes no name from another sheet, which can still be played.', async () => {
    const files = { 'z.character.yaml': hero('Ana'), 'note.md': '`roll: Ana: Force`' };
    const cwd = withTracked(files, { 'pnj/a.character.yaml': 'name: Ana\nlife: 1\nattributes: {}' });
    const expected = { status: 0, findings: ['pnj/a.character.yaml warning duplicate-name'] };
    expect(await validated(cwd)).toMatchObject(expected);
    expect((await paravent(['show', 'z.character.yaml'], { cwd })).status).toBe(0);
  });

  test('It does not make a note ambiguous from another game.', async () => {
    const files = { 'paravent.yaml': '', 'z.character.yaml': hero('Ana', 'system: saga'), 'note.md': '`roll: Ana: 2`' };
    const { status, all } = await validated(withTracked(files, { 'pnj/a.character.yaml': 'system: scion\nname: Ana' }));
    expect([status, new Set(all.map(({ file }) => file))]).toEqual([0, new Set(['pnj/a.character.yaml'])]);
  });

  test('It brings no error to the notes of a folder that it alone makes a campaign.', async () => {
    const files = { '.gitignore': 'pnj/', 'note.md': '`roll: 2d`', 'pnj/a.armor.yaml': 'system: saga\nname: A' };
    const { cwd } = repository({ files, tracked: ['pnj'] });
    expect(await validated(cwd)).toMatchObject({ status: 0, findings: ['note.md warning bad-expression'] });
  });

  test('A sheet in info/exclude gets no finding, can still be named, and gives way to a namesake.', async () => {
    const files = {
      ...SAGA,
      'z.character.yaml': hero('Ana', 'armor: Cotte'),
      'moi/cotte.armor.yaml': 'name: Cotte',
      'moi/ana.character.yaml': hero('Ana'),
      'moi/vide.armor.yaml': '',
    };
    const { cwd } = repository({ files, exclude: 'moi/' });
    expect(await validated(cwd)).toMatchObject({ status: 0, findings: [] });
    expect((await paravent(['validate'], { cwd })).stdout).toMatch(/\b2 files/);
    expect((await paravent(['show', 'z.character.yaml'], { cwd })).stdout).toContain('Cotte');
    expect((await validated(cwd, '.', 'moi')).findings).toContain('moi/vide.armor.yaml error empty-file');
  });

  test('A campaign that is all in info/exclude passes.', async () => {
    const { cwd } = repository({ files: { 'jeu/a.armor.yaml': 'system: saga\nname: A' }, exclude: 'jeu/' });
    expect((await validated(cwd)).status).toBe(0);
  });
});

test("The library follows git's files and a .gitignore above the campaign, and reads nothing again without need.", async () => {
  const { cwd, git } = repository({ files: { '.gitignore': 'pnj/', ...emptySheets(armors('jeu/a', 'jeu/pnj/b')) } });
  const [library, root] = [new Library(), toPath(cwd)];
  await openFolder(library, disk, `${root}/jeu`);
  const after = async (changed: string) => {
    await refresh(library, disk, [`${root}/${changed}`]);
    return library
      .files()
      .flatMap(({ path }) => library.findings(path).map(({ severity }) => `${path.at(-12)} ${severity}`));
  };
  const { version } = library.layout;
  git('add', 'jeu');
  expect([await after('.git/index'), library.layout.version]).toEqual([['a error'], version]);
  git('add', '--force', 'jeu/pnj');
  expect(await after('.git/index')).toEqual(['a error', 'b warning']);
  git('rm', '--cached', '-r', 'jeu');
  expect(await after('.git/index')).toEqual(['a error']);
  writeFileSync(join(cwd, '.git/info/exclude'), 'a.*');
  expect(await after('.git/info/exclude')).toEqual([]);
  rmSync(join(cwd, '.gitignore'));
  expect(await after('.gitignore')).toEqual(['b error']);
  rmSync(join(cwd, '.git'), { recursive: true });
  expect(await after('.git')).toEqual(['a error', 'b error']);
});
