import { expect, test } from 'vitest';
import { forecast } from '../../../../src/engine/odds/forecast';
import { finish } from '../../odds/finish';
import { brigand, hit, knowing, pass, table, take, use } from './characters';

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

const don = { do: 'technique', by: 'Lysandre', technique: 'Don' };

test('an attack technique counts all its targets, and a support what it heals', () => {
  const foes = [{ character: brigand(), count: 2 }];
  expect(forecastOf(table({ heroes: [knowing({ damage: 6, targets: 'all' })], foes }), don)).toMatchObject(
    figures(0.45, 0.45 * 4 * 2),
  );
  const healer = knowing({ use: 'support', heals: '1d6' }, { life: { max: 20, current: 10 } });
  expect(forecastOf(table({ heroes: [healer] }), don)).toMatchObject({
    chance: expect.closeTo(0.45, 10),
    healing: expect.closeTo(0.45 * 3.5, 10),
  });
});

test('a resistance and an escape are forecast with their own rolls', () => {
  const played = table({ heroes: [knowing({ damage: 6, 'resisted-by': 'Dague', effect: { held: true } })] }).play(
    use(),
  );
  expect(forecastOf(played, { do: 'resist', by: 'Brigand' })).toMatchObject(figures(0.55, 0.45 * 4));
  expect(forecastOf(played.play(take), { do: 'escape', by: 'Brigand' }).chance).toBeCloseTo(0.2, 10);
});

test.each([
  ['Lysandre', 3],
  ['Ami', 5],
])('a defense for %s leaves out what it deals, and the other targets', (target, damage) => {
  const heroes = [
    knowing({ use: 'defense', protects: 'allies', damage: 9 }),
    brigand({ name: 'Ami' }, { armor: undefined }),
  ];
  const played = table({ heroes }).play(pass, pass, { do: 'act', target: ['Lysandre', 'Ami'], damage: 5 });
  expect(forecastOf(played, { ...don, do: 'defend', target })).toMatchObject(figures(0.45, 0.55 * damage));
});
