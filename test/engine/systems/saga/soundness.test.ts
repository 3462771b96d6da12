import { test } from 'vitest';
import { saga } from '../../../../src/engine/systems/saga';
import { expectSoundFights } from '../../../support/invariants';
import { bran, ilan, sweep } from './characters';

test('random SAGA fights stay sound under any house rules and rulings', () => {
  expectSoundFights(saga, {
    Heroes: [ilan({ life: 12 }, { techniques: [sweep] })],
    Foes: [{ character: bran({ life: 8 }), count: 2 }],
    Beasts: [bran({ name: 'Loup', weapons: [], life: 5 })],
  });
});
