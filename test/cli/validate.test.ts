import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { AETHYS, altered, FILES, PATH } from '../campaign/aethys';
import { folderWith, paravent } from '../support/cli';

const BROKEN = { ...FILES, [PATH]: altered(['rank: 3', 'rank: 12']) };
const MESSAGE = '“rank” takes a whole number from 0 to 8, not “12”.';

const validate = (files, ...args) => paravent(['validate', ...args], { cwd: folderWith(files) });

async function report(cwd, ...paths) {
  const { status, stdout } = await paravent(['validate', '--format', 'json', ...paths], { cwd });
  const { files, findings } = JSON.parse(stdout);
  return { status, files, findings: findings.map(({ file, code }) => `${file} ${code}`) };
}

test('A clean campaign gets one line and status 0.', async () => {
  expect(await validate(FILES)).toEqual({ status: 0, stdout: '6 files checked: no problem.\n', stderr: '' });
});

test('Text shows the line with a caret under the fault, then a summary.', async () => {
  const lines = [
    `${PATH}:4:7: error: ${MESSAGE} [invalid-value]`,
    '   4 | rank: 12',
    '     |       ^^',
    '',
    '6 files checked: 1 error.',
    '',
  ];
  expect(await validate(BROKEN)).toEqual({ status: 1, stdout: lines.join('\n'), stderr: '' });
});

test('Color is only for a terminal that wants it.', async () => {
  const colored = async (options) =>
    (await paravent(['validate'], { cwd: folderWith(BROKEN), ...options })).stdout.includes('\u001b[');
  expect([
    await colored({ isTTY: true }),
    await colored({ isTTY: true, env: { NO_COLOR: '1' } }),
    await colored({}),
  ]).toEqual([true, false, false]);
});

test('JSON counts lines and columns from 1, and only its messages change with the language.', async () => {
  const place = {
    file: PATH,
    line: 4,
    column: 7,
    endLine: 4,
    endColumn: 9,
    severity: 'error',
    code: 'invalid-value',
    fixable: false,
  };
  expect(JSON.parse((await validate(BROKEN, '--format', 'json')).stdout)).toEqual({
    files: 6,
    findings: [{ ...place, message: MESSAGE }],
  });
  const { findings } = JSON.parse((await validate(BROKEN, '--json', '--lang', 'fr')).stdout);
  expect(findings).toEqual([{ ...place, message: expect.stringContaining('un nombre entier de 0 à 8') }]);
});

test.each(['text', 'json', 'github', 'sarif'])(
  "In %s, a sheet's control characters never reach the terminal.",
  async (format) => {
    const { stdout } = await validate(
      { 'a.armor.yaml': 'system: saga\nname: A\nprotection: "\\e[2J \u009b \u202e"\n\u001b]0;x\u0007: 1' },
      '--format',
      format,
    );
    expect(stdout).toContain('[2J');
    expect(stdout).not.toMatch(/[^\P{Cc}\n]|\u202e/u);
  },
);

test('Warnings fail only with --strict.', async () => {
  const files = { ...BROKEN, 'paravent.yaml': 'severity: { invalid-value: warning }' };
  expect([(await validate(files)).status, (await validate(files, '--strict')).status]).toEqual([0, 1]);
});

test.each([
  [['nowhere'], 'nowhere'],
  [['--format', 'xml'], 'xml'],
  [[], 'No sheet was found'],
  [['other.yaml'], 'No sheet was found'],
])('validate %j in a folder with no sheet ends with status 2.', async (args, cause) => {
  expect(await validate({ 'other.yaml': 'a: 1' }, ...args)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(cause),
  });
});

describe('A file named alone', () => {
  const { [PATH]: hero, ...rest } = FILES;
  const spread = { ...rest, [`heroes/${PATH}`]: hero, 'bad.armor.yaml': '' };
  const lost = [`${PATH} unknown-reference`, `${PATH} unknown-reference`];

  test('is checked against the paravent.yaml above it, and only its own faults are reported.', async () => {
    const cwd = join(folderWith({ ...spread, 'paravent.yaml': '' }), 'heroes');
    expect(await report(cwd, PATH)).toEqual({ status: 0, files: 1, findings: [] });
  });

  test('belongs otherwise to the working directory if that holds it, else to its own folder.', async () => {
    const folder = folderWith({ ...spread, 'elsewhere/a.txt': '' });
    expect((await report(folder, `heroes/${PATH}`)).findings).toEqual([]);
    const { findings } = await report(join(folder, 'elsewhere'), `../heroes/${PATH}`);
    expect(findings.map((found) => found.split('/').at(-1))).toEqual(lost);
  });

  test('is checked even if it is ignored.', async () => {
    const secret = Object.entries(BROKEN).map(([path, text]) => [`secret/${path}`, text]);
    const cwd = folderWith({ ...Object.fromEntries(secret), 'paravent.yaml': 'ignore: [secret]' });
    expect((await report(cwd, `secret/${PATH}`)).findings).toEqual([`secret/${PATH} invalid-value`]);
  });
});

test('Several campaigns are checked apart, each file once, in the same order however they are named.', async () => {
  const copies = ['b', 'a'].flatMap((name) =>
    Object.entries({ ...BROKEN, 'paravent.yaml': '' }).map(([path, text]) => [`${name}/${path}`, text]),
  );
  const cwd = folderWith(Object.fromEntries(copies));
  const expected = { status: 1, files: 14, findings: [`a/${PATH} invalid-value`, `b/${PATH} invalid-value`] };
  for (const paths of [[], ['b', 'a'], [`b/${PATH}`, '.', 'a']]) expect(await report(cwd, ...paths)).toEqual(expected);
});

test.skipIf(process.platform === 'win32')(
  'Links, a pipe and a folder with the name of a sheet stop nothing.',
  async () => {
    const cwd = folderWith(BROKEN);
    symlinkSync('.', join(cwd, 'again'));
    symlinkSync('loop.armor.yaml', join(cwd, 'loop.armor.yaml'));
    mkdirSync(join(cwd, 'folder.armor.yaml'));
    execFileSync('mkfifo', [join(cwd, 'pipe.armor.yaml')]);
    expect((await report(cwd)).findings).toEqual([
      `${PATH} invalid-value`,
      'again skipped-link',
      'folder.armor.yaml unreadable-file',
      'loop.armor.yaml unreadable-file',
      'pipe.armor.yaml unreadable-file',
    ]);
  },
);

describe('--fix', () => {
  const sloppy = altered(
    ['rank:', 'rang:'],
    [/^ {2}/gm, '\t'],
    ['Vigueur: 5', 'Vigueur:5'],
    ['actions: 2', 'Actions  :  "2"   # keep'],
  );
  const mended = altered(['actions: 2', 'Actions  :  "2"   # keep']);

  test.each([
    ['UTF-8', (text) => Buffer.from(text)],
    ['Windows-1252 with CRLF', (text) => Buffer.from(text.replaceAll('\n', '\r\n'), 'latin1')],
    ['UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
  ])('mends a file in %s, and changes no other byte.', async (_, save) => {
    const cwd = folderWith({ ...FILES, [PATH]: save(sloppy) });
    expect(await paravent(['validate', '--fix'], { cwd })).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('3 faults were mended'),
    });
    expect(readFileSync(join(cwd, PATH))).toEqual(save(mended));
    expect(readdirSync(cwd).sort()).toEqual(Object.keys(FILES).sort());
  });

  test.each([
    ['a guess', Buffer.from(altered(['Colombe', 'Colonbe'], ['damage', 'damag']))],
    [
      'a file whose bytes it could not keep',
      Buffer.concat([Buffer.from(AETHYS.replace('rank:', 'rang:')), Buffer.from('# \xe9', 'latin1')]),
    ],
  ])('leaves %s alone.', async (_, bytes) => {
    const cwd = folderWith({ ...FILES, [PATH]: bytes });
    expect((await paravent(['validate', '--fix'], { cwd })).status).toBe(1);
    expect(readFileSync(join(cwd, PATH))).toEqual(bytes);
  });
});
