import { expect, test } from 'vitest';
import { forecast } from '../../../../src/engine/odds/forecast';
import { finish } from '../../odds/finish';
import { declared, reactions, table } from './characters';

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
