import { expect, test } from 'vitest';
import { saga } from '../../../../src/engine/systems/saga';
import { bran, declared, ilan, reactions, sweep, sword, table } from './characters';

const choice = (tactic, played) => saga.fight.tactics[tactic].choose(played.fight, saga.fight.waitingFor(played.fight));

function declaration(tactic, foe, more = {}) {
  const setup = { heroes: [ilan({ weapons: [sword] }, more)], foes: [foe] };
  return choice(tactic, table(setup).play(reactions, { do: 'declare', by: 'Bran' }));
}

test('the sensible tactic declares the number of actions that lands most blows', () => {
  // Against 10, with +2: 2 × P(3d6 ≥ 8) = 1.68 beats 3 × P(2d6 ≥ 8) = 1.25. Against 16: P(4d6 ≥ 14) = 0.56 beats 0.32.
  expect(declaration('sensible', bran()).actions).toBe(2);
  expect(declaration('sensible', bran({ shield: 6 })).actions).toBe(1);
});

test('the careful tactic declares one action, and the reckless one three or more', () => {
  expect(declaration('careful', bran()).actions).toBe(1);
  expect(declaration('reckless', bran()).actions).toBe(3);
});

test('the sensible tactic uses a maneuver that pays', () => {
  const played = declared(1, 1, { heroes: [ilan({}, { techniques: [sweep] })] });
  expect(choice('sensible', played)).toMatchObject({ do: 'attack', weapon: 'Épée courte', technique: 'Fauchage' });
});

test('the sensible tactic switches to Mode Survie only once its actions are spent', () => {
  expect(choice('sensible', declared(1, 1).play({ do: 'attack' })).survival).toBe(false);
  expect(choice('sensible', declared(1, 1).play({ do: 'act' }, { do: 'attack' })).survival).toBe(true);
});
