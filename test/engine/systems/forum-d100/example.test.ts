import { expect, test } from 'vitest';
import { paravent } from '../../../support/cli';

test("the example's scripted fight ends with a dagger, two bites of poison and a bandage counted", async () => {
  const { stdout } = await paravent(['play', 'examples/forum-d100/fourgon.encounter.yaml', '--json']);
  expect(JSON.parse(stdout).fighters).toMatchObject([
    { name: 'Lysandre', life: 20 - 3 - 2 + 3 },
    { name: 'Fouineur', life: 12 - 9 },
    { name: 'Guetteur', life: 0 },
  ]);
});

test("the example's chandelier hits one brigand of two, and the doctor covers Lysandre", async () => {
  const { stdout } = await paravent(['play', 'examples/forum-d100/lustre.encounter.yaml', '--json']);
  expect(JSON.parse(stdout).fighters).toMatchObject([
    { life: 20 },
    { 'Sang-froid': 1 },
    { life: 12 - 5, effects: [{ name: 'Main tremblante' }] },
    { life: 12 },
    { life: 12 },
  ]);
});
