import { expect, test } from 'vitest';
import { forecast } from '../../../../src/engine/odds/forecast';
import { finish } from '../../odds/finish';
import { hit, table } from './characters';

const forecastOf = (played, command) => finish(forecast(played.fight, command, true));
const figures = (chance, damage) => ({ chance: expect.closeTo(chance, 10), damage: expect.closeTo(damage, 10) });

test("an attack is forecast with its skill's chance", () => {
  expect(forecastOf(table(), { do: 'attack', by: 'Lysandre' })).toMatchObject(figures(0.65, 0.65 * 5));
});

test('the target sees the chance and the cost of taking it, dodging and countering', () => {
  const played = table().play(hit);
  expect(['take', 'dodge', 'counter'].map((name) => forecastOf(played, { do: name, by: 'Brigand' }))).toMatchObject([
    figures(0, 5),
    figures(0.2, 0.8 * 8),
    figures(0.1, 0.9 * 10),
  ]);
});
