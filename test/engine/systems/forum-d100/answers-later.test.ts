import { expect, test } from 'vitest';
import { forumD100 } from '../../../../src/engine/systems/forum-d100';
import { forecast } from '../../../../src/engine/odds/forecast';
import { finish } from '../../odds/finish';
import { seat } from '../../../support/table';
import { brigand, lifeOf, lysandre, pass } from './characters';

/** The brigands play first. A dagger does 5 − 2, and a sabre 7 − 2. */
function ambush(rules = {}) {
  const heroes = ['Ana', 'Bob', 'Cid'].map((name) => lysandre({ name }));
  const dagger = { name: 'Dague', skill: 'Dague', damage: 5 };
  const sides = { Foes: [{ character: brigand({ weapons: [dagger] }), count: 3 }], Heroes: heroes };
  return seat(forumD100, sides, { answers: 'later', ...rules });
}

const stab = (target, more = {}) => ({ do: 'attack', target, dice: [1], ...more });
const lives = (table) => ['Ana', 'Bob', 'Cid'].map((name) => lifeOf(table, name));

test('attacks on different fighters wait side by side, and are answered in any order', () => {
  const table = ambush().play(stab('Ana'), stab('Bob'), stab('Cid'));
  expect(lives(table)).toEqual([20, 20, 20]);
  expect(forumD100.fight.prompt(table.fight)).toMatch(/^Ana faces 3 damage.* Still to answer: Bob, Cid\.$/);
  table.play(
    { do: 'dodge', by: 'Cid', dice: [99] },
    { do: 'take', by: 'Ana' },
    { do: 'counter', by: 'Bob', dice: [1] },
  );
  expect(lives(table)).toEqual([17, 20, 15]);
  expect(table.waitingFor()).toBe('Ana');
});

test('by default, or when the game master asks, the fight waits for the answer', () => {
  expect(ambush({ answers: 'at-once' }).play(stab('Ana')).refusal(stab('Bob'))).toMatch(/not the moment/);
  expect(
    ambush()
      .play(stab('Ana', { 'at-once': true }))
      .waitingFor(),
  ).toBe('Ana');
  expect(
    ambush()
      .play(stab('Ana', { secret: true }))
      .waitingFor(),
  ).toBe('Ana');
});

test('a fighter answers before it is attacked again, and before it acts', () => {
  const table = ambush().play(stab('Ana'));
  expect(table.refusal(stab('Ana'))).toBe('Ana has yet to answer another attack.');
  table.play(stab('Bob'), pass);
  expect(table.refusal({ do: 'pass', by: 'Ana' })).toMatch(/cannot “pass” now/);
  expect(table.play({ do: 'take', by: 'Ana' }, pass).waitingFor()).toBe('Bob');
});

test('a blow stands when its author falls, and is dropped when its target leaves', () => {
  const table = ambush().play(stab('Ana'), stab('Bob'), { do: 'damage', target: 'Brigand 1', amount: 30 });
  table.play({ do: 'remove', target: 'Bob' }, { do: 'take' });
  expect([lifeOf(table, 'Ana'), table.fight.board.later]).toEqual([17, []]);
});

test.each([
  ['take', [], 'lost', 30 - 10, false],
  ['dodge', [1], 'lost', 30, false],
  ['dodge', [1], 'kept', 30, true],
])('a counter’s double damage goes with the blow: %s %j, %s on a miss', (answer, dice, rule, life, doubled) => {
  const table = ambush({ 'counter-bonus-on-miss': rule }).play(stab('Ana'), pass, pass, { do: 'counter', dice: [1] });
  table.play(stab('Brigand 2'), pass, { do: answer, by: 'Brigand 2', dice });
  expect([lifeOf(table, 'Brigand 2'), table.fighter('Ana').status.doubled]).toEqual([life, doubled]);
});

test('forecasts are those of an attack that is answered at once', () => {
  const table = ambush().play(stab('Ana'));
  const figures = (command) => finish(forecast(table.fight, command, false));
  expect(figures({ do: 'attack', by: 'Brigand 2', target: 'Bob' })).toMatchObject({
    chance: expect.closeTo(0.55),
    damage: expect.closeTo(0.55 * 3),
  });
  expect(figures({ do: 'dodge', by: 'Ana' })).toMatchObject({
    chance: expect.closeTo(0.4),
    damage: expect.closeTo(0.6 * 5),
  });
});

test('the players are shown the blows that wait, less those of a hidden fighter', () => {
  expect(ambush().play(stab('Ana'), stab('Bob')).picture('Brigand 1').blows).toEqual([{ by: 0, target: 3 }]);
});
