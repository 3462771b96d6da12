import { expect, test } from 'vitest';
import { paravent } from '../../../support/cli';

async function json(...args) {
  const { status, stdout, stderr } = await paravent([...args, '--json'], { cwd: process.cwd() });
  expect([status, stderr]).toEqual([0, '']);
  return JSON.parse(stdout);
}

const sample = 'test/fixtures/samples/scion/maelle.character.yaml';

test('`paravent show` gives the Dodge DV and the three soaks of the sample', async () => {
  expect((await json('show', sample)).derived).toMatchObject({
    dodgeDv: 7,
    soak: { bashing: 7, lethal: 5, aggravated: 3 },
  });
});

test('`paravent roll` counts successes against the difficulty, and tells of a botch', async () => {
  const roll = (dice) => json('roll', 'Dextérité + Bagarre vs 3', '--sheet', sample, '--dice', dice);
  expect(await roll('10,7,6,5,2,1')).toMatchObject({ total: 5, success: true, margin: 2, botch: false });
  expect(await roll('6,5,4,3,2,1')).toMatchObject({ total: 0, success: false, margin: -3, botch: true });
});

test("The example's scripted fight ends as its comments say", async () => {
  expect((await json('play', 'examples/scion/cale.encounter.yaml')).fighters).toMatchObject([
    { name: 'Idriss', lethal: 1, 'legend-points': 3 },
    { name: 'Draugr 1', aggravated: 7, 'legend-points': 0 },
    { name: 'Draugr 2', lethal: 7 },
    { name: 'Maëlle', lethal: 0, willpower: 5 },
  ]);
});

test("The example's fight in the net ends as its comments say", async () => {
  expect((await json('play', 'examples/scion/filet.encounter.yaml')).fighters).toMatchObject([
    { name: 'Solveig', bashing: 0, 'legend-points': 8, willpower: 5, 'virtue:Courage': 2 },
    { name: 'Houle', bashing: 1, armor: 6 - 3 + 1 + 1, 'uses:Filet de Rán': 0 },
  ]);
});

test('`paravent odds` counts the dice of a Virtue that `--spend` names', async () => {
  const sheet = 'examples/scion/heros/solveig.character.yaml';
  const odds = await json('odds', 'Astuce vs 1', '--sheet', sheet, '--spend', 'Loyauté=1');
  expect(odds.probability).toBeCloseTo(1 - 0.6 ** (3 + 3), 6);
});
