import { test } from 'vitest';
import { scion } from '../../../../src/engine/systems/scion';
import { expectSoundFights } from '../../../support/invariants';
import { aegis, bolt, brute, club, flame, maelle, omen, pistol, spear } from './characters';

test('Random fights stay sound, whatever the game master does', () => {
  const heroine = maelle(
    { weapons: [spear, { ...pistol, piercing: true }] },
    { techniques: [bolt, flame, aegis, omen] },
  );
  const giant = brute({ name: 'Géant', legend: 2, willpower: 2, weapons: [{ ...club, damage: 12 }] });
  expectSoundFights(scion, { Heroes: [heroine], Foes: [giant, { character: brute(), count: 2 }] }, { runs: 15 });
}, 60_000);
