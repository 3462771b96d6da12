import { expect, test } from 'vitest';
import { harmless } from '../../src/cli/terminal';
import { paravent } from '../support/cli';

const run = (...args) => paravent(args, { cwd: '.' });

test.each([
  [['rol'], 'There is no command “rol”', 'La commande'],
  [['roll', '1d6', '--jsno'], 'Did you mean “--json”?', 'Vouliez-vous dire «\u00a0--json'],
  [['roll'], 'The argument “expression” is missing', 'Il manque l’argument'],
  [['roll', '1d6', '--seed'], 'needs a value', 'demande une valeur'],
  [['roll', '1d6', '--seed', 'x'], 'cannot be “x”', 'ne peut pas valoir'],
  [['show', 'a', 'b'], 'Too many arguments', 'Trop d’arguments'],
  [['validate', '--format', 'xml'], 'Choose one of text', 'Choisissez parmi text'],
])('%j is a wrong call, told in either language', async (args, english, french) => {
  expect(await run(...args)).toMatchObject({ status: 2, stderr: expect.stringContaining(english) });
  expect(await run('--lang', 'fr', ...args)).toMatchObject({ status: 2, stderr: expect.stringContaining(french) });
});

test('the help lists every command, in French too', async () => {
  const { status, stdout } = await run('--help', '--lang=fr');
  const listed = stdout.split('Commandes')[1].match(/(?<=^ {2})[a-z]+/gm);
  expect([status, listed]).toEqual([
    0,
    ['validate', 'show', 'roll', 'odds', 'play', 'simulate', 'export', 'serve', 'init', 'help'],
  ]);
});

test('JSON keys stay the same in French', async () => {
  const { stdout } = await run('roll', '1d6 contre 3', '--dice', '2', '--json', '--lang', 'fr');
  expect(JSON.parse(stdout)).toMatchObject({ total: 2, dice: [2], success: false, margin: -1 });
});

test('control characters never reach the terminal raw', () => {
  expect(harmless('a\u001b[2J\u009b\r\u202eb\n\tÉ')).toBe('a\\u001b[2J\\u009b\\u000d\\u202eb\n\tÉ');
});
