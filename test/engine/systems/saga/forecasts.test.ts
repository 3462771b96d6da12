import { expect, test } from 'vitest';
import { forecast } from '../../../../src/engine/odds/forecast';
import { finish } from '../../odds/finish';
import { bran, declared, ilan, knowing, mae, melee, reactions, table } from './characters';

const forecastOf = (played, command) => finish(forecast(played.fight, command, true));

/** A hit of Ilan's takes 3d6 + 4 − 1d6 from Bran, which is never under 1. */
const MEAN_WOUNDS = 10.5 + 4 - 3.5;

test('a declaration is forecast for one to five actions, with the chance of each and the wounds of all', () => {
  // With +2 against 10, his 4, 3, 2, 1 or 0 dice must make 8.
  const chances = [1 - 35 / 1296, 1 - 35 / 216, 15 / 36, 0, 0];
  const played = table().play(reactions, { do: 'declare', by: 'Bran' });
  const found = [1, 2, 3, 4, 5].map((actions) => forecastOf(played, { do: 'declare', by: 'Ilan', actions }));
  expect(found).toMatchObject(
    chances.map((chance, index) => ({
      chance: expect.closeTo(chance, 10),
      damage: expect.closeTo((index + 1) * chance * MEAN_WOUNDS, 10),
    })),
  );
});

test('the target of an attack sees what Mode Survie would spare it', () => {
  // Two dice + 2 miss 10 under 8, and 13 under 11.
  const played = declared(3, 1).play({ do: 'attack' });
  expect(forecastOf(played, { do: 'defend', by: 'Bran' }).chance).toBeCloseTo(21 / 36, 10);
  expect(forecastOf(played, { do: 'defend', by: 'Bran', survival: true }).chance).toBeCloseTo(33 / 36, 10);
});

test('work on a task is forecast against its own difficulty', () => {
  // Of the 216 throws of three dice, 10 + 6 + 3 + 1 make 15 or more.
  const played = declared(1, 1).play({ do: 'task', by: 'Ilan', goal: 'Ouvrir la cage', difficulty: 15 });
  expect(forecastOf(played, { do: 'work', by: 'Ilan', skill: 'Crochetage' }).chance).toBeCloseTo(20 / 216, 10);
});

test('a technique on two targets is one roll against both defenses', () => {
  // Four dice + 2 reach 10 but for 35 throws in 1296, and 12 but for 126.
  const [first, second] = [1 - 35 / 1296, 1 - 126 / 1296];
  const foes = [bran(), bran({ name: 'Loup', shield: 2 })];
  const played = melee([knowing({ name: 'Moulinet', targets: 'all' }), mae()], { foes });
  expect(forecastOf(played, { do: 'technique', by: 'Ilan', technique: 'Moulinet' })).toMatchObject({
    chance: expect.closeTo(first, 10),
    damage: expect.closeTo((first + second) * MEAN_WOUNDS, 10),
  });
});

test('a defense technique is forecast with its bonus', () => {
  // Two dice + 2 miss 12 under 10.
  const foes = [bran({}, { techniques: [{ system: 'saga', name: 'Mur', use: 'defense', defense: 2, damage: 5 }] })];
  const played = declared(3, 1, { foes }).play({ do: 'attack' });
  expect(forecastOf(played, { do: 'defend', by: 'Bran', technique: 'Mur' }).chance).toBeCloseTo(30 / 36, 10);
});

test('so are breaking free, a support technique and an item', () => {
  // Three dice reach 10 in 135 throws of 216.
  const techniques = [{ system: 'saga', name: 'Baume', use: 'support', skill: 'Crochetage', heals: 8 }];
  const changes = {
    life: { max: 30, current: 5 },
    items: [{ name: 'Potion', heals: '1d6' }],
    conditions: [{ name: 'Filet', held: true }],
  };
  const played = declared(1, 1, { heroes: [ilan(changes, { techniques })] });
  expect(forecastOf(played, { do: 'escape', by: 'Ilan' }).chance).toBeCloseTo(135 / 216, 10);
  expect(forecastOf(played, { do: 'technique', by: 'Ilan', technique: 'Baume' }).healing).toBeCloseTo(5, 10);
  expect(forecastOf(played, { do: 'use', by: 'Ilan', item: 'Potion' }).healing).toBeCloseTo(3.5, 10);
});

test('a bonus for one roll counts once among several targets, and too many outcomes leave the chance alone', () => {
  // The bonus is used up on the first who is wounded, so the targets cannot be worked out apart.
  const played = melee([knowing({ name: 'Moulinet', targets: 'all' }), mae()]);
  played.play({ do: 'effect', target: 'Ilan', name: 'Furie', value: 2, to: 'damage', rolls: 1 });
  const [whirl, chance] = [{ do: 'technique', by: 'Ilan', technique: 'Moulinet' }, 1 - 35 / 1296];
  expect(forecastOf(played, whirl).damage).toBeCloseTo(chance * (2 * MEAN_WOUNDS + 2), 9);
  played.play({ do: 'add', character: 'Bran', side: 'Foes' });
  expect(forecastOf(played, whirl)).toMatchObject({ chance: expect.closeTo(chance, 10), damage: null });
}, 120_000);
