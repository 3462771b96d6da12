import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { run } from '../../src/cli/run';
import { sampleFiles } from '../support/campaign';
import { folderWith, paravent } from '../support/cli';

const DUEL = 'test/fixtures/samples/saint-seiya/duel.encounter.yaml';
const simulate = (...args) => paravent(['simulate', DUEL, '--seed', '7', ...args], { cwd: process.cwd() });
const json = async (...args) => JSON.parse((await simulate('--json', ...args)).stdout);

test('the JSON gives each side a rate inside its interval, and the rates and draws add up to 1', async () => {
  const { runs, seed, sides, draws, fighters } = await json('--runs', '200');
  expect([runs, seed, sides.length]).toEqual([200, 7, 2]);
  for (const { winRate, interval } of sides) expect(interval[0] <= winRate && winRate <= interval[1]).toBe(true);
  expect(sides[0].winRate + sides[1].winRate + draws.atLimit + draws.nobodyLeft).toBeCloseTo(1, 12);
  expect(fighters[0]).toMatchObject({ name: 'Aethys', gauges: { cosmos: { max: 228 } } });
});

test('the JSON is the same in French', async () => {
  expect(await json('--runs', '20', '--lang', 'fr')).toEqual(await json('--runs', '20'));
});

test('three real threads give the result of one', async () => {
  const args = ['dist/cli.js', 'simulate', DUEL, '--seed', '7', '--runs', '300', '--workers', '3', '--json'];
  const { stdout } = await promisify(execFile)(process.execPath, args);
  expect(JSON.parse(stdout)).toEqual(await json('--runs', '300', '--workers', '1'));
});

test('the text says what the figures depend on, and how to read a fight that it names', async () => {
  const { stdout, stderr } = await simulate('--runs', '100');
  expect(stdout).toMatch(/depend on the tactics, and on the defaults in use/);
  expect(stderr).toBe('');
  const [, side, fight] = /A win for (\S+).*--fight (\d+)/.exec(stdout);
  expect((await simulate('--fight', fight)).stdout.trim().split('\n').at(-1)).toContain(side);
});

test('a terminal is shown the progress, which is wiped at the end', async () => {
  const written = [];
  const stderr = { isTTY: true, write: (text) => written.push(text) };
  const terminal = { stdout: { write: () => true }, stderr, cwd: process.cwd(), env: { LANG: 'en' } };
  await run(['simulate', DUEL, '--runs', '50'], terminal);
  expect(written.at(-2)).toMatch(/Simulating █+ 100%/);
  expect(written.at(-1)).toBe('\r\u001b[K');
});

test('a tactic goes to everyone, or to the one named', async () => {
  const { fighters } = await json('--runs', '5', '--tactic', 'Morvax=random', '--tactic', 'cautious');
  expect(fighters.map(({ tactic }) => tactic)).toEqual(['cautious', 'random']);
});

test.each(['60', '60%', '0.6'])('--balance %s gives the curve and its nearest setting', async (rate) => {
  const found = await json('--runs', '20', '--balance', rate, '--vary', 'Morvax:life', '--range', '100..102');
  expect(found).toMatchObject({ target: 0.6, fighter: 'Morvax', vary: 'life' });
  expect(found.curve.map(({ value }) => value)).toEqual([100, 101, 102]);
  expect(found.curve).toContainEqual(found.nearest);
});

test('--balance prints the line to write, which then simulates to the rate that it gave', async () => {
  const files = sampleFiles('saint-seiya');
  const played = (texts, ...args) =>
    paravent(['simulate', 'duel.encounter.yaml', '--seed', '7', '--runs', '40', ...args], { cwd: folderWith(texts) });
  const { stdout } = await played(files, '--balance', '60', '--vary', 'Morvax:life', '--range', '100..101');
  const [, rate, line] = /which gives ([\d.]+%)[^]*becomes:\n {2}- (.*)/.exec(stdout);
  expect(line).toMatch(/^{ character: Morvax, with: { life: 10[01] } }$/);
  const written = files['duel.encounter.yaml'].replace('[Morvax]', `[${line}]`);
  const after = await played({ ...files, 'duel.encounter.yaml': written });
  expect(/Athéna\D+([\d.]+%)/.exec(after.stdout)[1]).toBe(rate);
});

test.each([
  [['--runs', '1000000000'], '1 to 1000000 fights'],
  [['--runs', 'many'], 'whole number'],
  [['--workers', '0'], '1 to 64'],
  [['--limit', '0'], '1 to 1000'],
  [['--tactic', 'reckless'], 'balanced, aggressive, cautious, random'],
  [['--balance', '60'], '--vary'],
  [['--balance', '160', '--vary', 'Morvax'], '0 to 100%'],
  [['--balance', '60', '--vary', 'Morvex'], 'Did you mean “Morvax”?'],
  [['--balance', '60', '--vary', 'Morvax', '--range', '1..500'], 'from 1 to 200'],
])('%j is a wrong call that says what would do', async (args, message) => {
  expect(await simulate(...args)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(message) });
});

test('a house rule that fails in mid-fight is an error in the sheets', async () => {
  const houseRules = 'house-rules: { saint-seiya: { damage: base / (margin - margin) } }\n';
  const cwd = folderWith({ ...sampleFiles('saint-seiya'), 'paravent.yaml': houseRules });
  const ended = await paravent(['simulate', 'duel.encounter.yaml', '--runs', '5'], { cwd });
  expect(ended).toMatchObject({ status: 1, stdout: '', stderr: expect.stringContaining('Fight 1 cannot go on') });
});
