import { expect, test } from 'vitest';
import { paravent } from '../support/cli';

const cwd = 'test/fixtures/samples/saint-seiya';
const sheet = ['--sheet', 'aethys.character.yaml'];
const roll = (...args) => paravent(['roll', ...args], { cwd });
const json = async (...args) => JSON.parse((await roll(...args, '--json')).stdout);

test('a roll from a sheet gives its total, dice, success and margin', async () => {
  expect(await json('Intelligence + Mythologie vs 15', ...sheet, '--dice', '10,7')).toMatchObject({
    total: 24,
    dice: [10, 7],
    success: true,
    margin: 9,
  });
});

test('a failed roll exits with 0, and shows each die and each term', async () => {
  expect(await roll('Agilité + Esquive vs 15', ...sheet, '--dice', '3')).toMatchObject({
    status: 0,
    stdout:
      'Aethys, Agilité + Esquive vs 15: 9 vs 15: failure by 6\n  d10 [3] + Agilité 6 + Esquive 0 (not on the sheet)\n',
  });
});

test('free dice need no sheet, nor quotes', async () => {
  expect(await json('2d6', '-', '1', '--dice', '3,4')).toMatchObject({ total: 6, success: null, margin: null });
});

test('the faces that no longer count are listed apart, and a Fudge die may show -1', async () => {
  expect(await json('3d6r1kh2', '--dice', '1,4,2,5')).toMatchObject({
    total: 9,
    dice: [1, 4, 2, 5],
    dropped: [2],
    rerolled: [1],
  });
  const fudge = await json('4dF', '--dice', '-1,0,-1,1');
  expect([fudge.total, fudge.dropped, fudge.rerolled]).toEqual([-1, undefined, undefined]);
});

test('an expression with its own dice gets none from the game', async () => {
  expect(await json('1d6 + Vigueur', ...sheet, '--dice', '2')).toMatchObject({ total: 7, dice: [2] });
});

test('a named roll or a technique is rolled by its name, with Cosmos', async () => {
  expect(await json('soulever un rocher', ...sheet, '--dice', '5')).toMatchObject({ total: 10, margin: -10 });
  expect(await json('Pluie de Plumes', ...sheet, '--spend', 'cosmos=3', '--dice', '1')).toMatchObject({
    total: 15,
    spent: { cosmos: 3 + 105 },
    defaults: ['technique-roll', 'combat-difficulty'],
  });
});

test('one seed gives one roll', async () => {
  const [first, again, other] = await Promise.all(['5', '5', '6'].map((seed) => json('20d20', '--seed', seed)));
  expect(first).toEqual(again);
  expect(first.dice).not.toEqual(other.dice);
});

test.each([
  [['1d10!', '--dice', '10'], 'Too few dice'],
  [['1d10', '--dice', '3,4'], 'Too many dice'],
  [['1d6', '--dice', '7'], 'no face 7'],
  [['1d6', '--dice', 'six'], 'as in 10,7'],
  [['1d6', '--dice', '1', '--seed', '1'], 'does not go with'],
  [['Vigueur'], 'takes a character sheet'],
  [['Mitologie', ...sheet], 'Did you mean “Mythologie”?'],
  [['Vigueur', ...sheet, '--spend', 'cosmos=51'], '0 to 50'],
  [['Vigueur', '--sheet', 'nobody.character.yaml'], 'nobody.character.yaml'],
])('%j is a wrong call', async (args, message) => {
  expect(await roll(...args)).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining(message) });
});
