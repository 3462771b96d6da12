import { expect, test } from 'vitest';
import { folderWith, paravent } from '../support/cli';
import { sampleFiles } from '../support/campaign';

const show = (file, ...args) => paravent(['show', file, ...args], { cwd: 'test/fixtures/samples' });

test.each([
  ['saint-seiya/aethys', { name: 'Aethys', system: 'saint-seiya', derived: { cosmosPerTurn: 50, actions: 3 } }],
  ['scion/maelle', { name: 'Maëlle', system: 'scion', derived: { dodgeDv: 7, soak: { lethal: expect.any(Number) } } }],
  ['saga/ilan', { name: 'Ilan', system: 'saga', derived: { defense: 9 } }],
])('%s is shown with the derived values of its rule page', async (file, expected) => {
  expect(JSON.parse((await show(`${file}.character.yaml`, '--json')).stdout)).toMatchObject(expected);
});

test('the text says how each value comes about', async () => {
  const { stdout } = await show('saint-seiya/aethys.character.yaml');
  expect(stdout).toMatch(/Cosmos per turn.* 50 +· \(Psychisme 7 \+ rank 3\) × 5/);
  expect(stdout).toMatch(/Pluie de Plumes .*105 Cosmos/);
});

test('a broken sheet exits with 1 and says what is wrong', async () => {
  const files = sampleFiles('saint-seiya');
  const cwd = folderWith({
    ...files,
    'aethys.character.yaml': files['aethys.character.yaml'].replace('rank: 3', 'rank: 7'),
  });
  const { status, stderr } = await paravent(['show', 'aethys.character.yaml'], { cwd });
  expect([status, stderr]).toEqual([1, expect.stringContaining('Seventh Sense')]);
});
