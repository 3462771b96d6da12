import { test } from 'vitest';
import { forumD100 } from '../../../../src/engine/systems/forum-d100';
import { expectSoundFights } from '../../../support/invariants';
import { brigand, lysandre } from './characters';

test('random forum fights stay sound under any house rules and rulings', () => {
  expectSoundFights(forumD100, {
    Heroes: [lysandre({ life: 12 })],
    Foes: [{ character: brigand({ life: 9 }), count: 2 }],
    Strays: [{ character: brigand({ name: 'Errant', weapons: [], life: 6, conditions: ['Poison'] }), position: 1 }],
  });
});
