import { expect, test } from 'vitest';
import { paravent } from '../support/cli';

const odds = (...args) => paravent(['odds', ...args], { cwd: `${process.cwd()}/test/fixtures/samples` });
const json = async (...args) => JSON.parse((await odds(...args, '--json')).stdout);
const AETHYS = ['--sheet', 'saint-seiya/aethys.character.yaml'];

test('free dice need no sheet, and a roll with no difficulty has a mean alone', async () => {
  expect(await json('2d6 vs 10')).toMatchObject({ probability: expect.closeTo(6 / 36, 13), mean: 7 });
  expect(await json('100d100')).toMatchObject({ probability: null, mean: 5050 });
});

test('Aethys needs an 8 on his d10 for Intelligence + Mythologie against 15', async () => {
  const roll = 'Intelligence + Mythologie vs 15';
  expect(await json(roll, ...AETHYS)).toMatchObject({ probability: 0.3, mean: expect.closeTo(7 + 55 / 9, 11) });
  expect((await json(roll, ...AETHYS, '--spend', 'cosmos=2')).probability).toBe(0.5);
});

test('a Scion pool also tells its chance of a botch', async () => {
  const { botch, probability } = await json('3 vs 1', '--sheet', 'scion/maelle.character.yaml');
  expect([probability, botch]).toEqual([expect.closeTo(1 - 0.6 ** 3, 13), expect.closeTo(0.6 ** 3 - 0.5 ** 3, 13)]);
});

test('the histogram has a row for each total, and a line at the difficulty', async () => {
  const lines = (await odds('1d4 vs 4')).stdout.trimEnd().split('\n');
  expect(lines[0]).toBe('1d4 vs 4: 25% to succeed · mean 2.5');
  expect(lines.slice(1).map((line) => line.replaceAll(/[█─ ]+/g, ' ').trim())).toEqual([
    ...['1 25%', '2 25%', '3 25%'],
    '↓ 4 or more succeeds',
    '4 25%',
  ]);
});

test('neither the text nor the JSON rounds a doubt away', async () => {
  expect((await odds('1d10! vs 900')).stdout).toContain('<0.01% to succeed');
  expect((await odds('100d100 vs 101')).stdout).toContain('>99.99% to succeed');
  expect((await json('100d100 vs 101')).probability).toBeLessThan(1);
});

test('an opposed check gives each side’s chance', async () => {
  const { opposed } = await json('1d6', '--against', '1d4');
  expect(opposed).toEqual({ first: expect.closeTo(14 / 24, 13), second: 0.25, nobody: expect.closeTo(4 / 24, 13) });
  expect((await odds('1d6', '--against', '1d4')).stdout).toMatch(/Nobody wins.*16\.67%/);
});

test.each([
  ['1d1!', 'at least 2 sides'],
  ['1000000d6', '500 at most'],
  ['500d1000', '20000 at most'],
])('%s is refused with its limit', async (expression, limit) => {
  expect(await odds(expression)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(limit) });
});
