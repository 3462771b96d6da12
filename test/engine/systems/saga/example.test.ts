import { expect, test } from 'vitest';
import { paravent } from '../../../support/cli';

test("the example's scripted fight leaves Maëlys unhurt, and her two opponents out", async () => {
  const { stdout } = await paravent(['play', 'examples/saga/sentinelle.encounter.yaml', '--json']);
  expect(JSON.parse(stdout).fighters).toMatchObject([
    { name: 'Maëlys', life: 16 },
    { name: 'Sentinelle', life: 0 },
    { name: 'Molosse', life: 0 },
  ]);
});
