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

test('Random fights stay sound with powers that heal, bind and cover, and an armor that wears', () => {
  const roll = 'Astuce + Vigilance';
  const techniques = [
    { name: 'Baume', roll, heals: '1d4', revives: true, targets: 2, cost: { life: 1 } },
    { name: 'Cendres', heals: 2, revives: true, uses: 2 },
    { name: 'Regard', roll, 'resisted-by': 'Astuce', effect: { prevents: ['act', 'defend'], turns: 7 } },
    { name: 'Filet', roll, damage: 'Force', targets: 'all', effect: { held: true, 'each-turn': { life: -1 } } },
    { name: 'Épines', protects: 'allies', damage: 3, effect: { traits: { Légende: -1, Dextérité: -1 }, stacks: true } },
  ].map((power) => ({ system: 'scion', ...power }));
  const armor = { system: 'scion', name: 'Écailles', soak: { lethal: 2 }, life: 3, regenerates: 1, weapons: [pistol] };
  const heroine = maelle({ virtues: { Courage: 2 }, items: [{ name: 'Hydromel', heals: 1 }] }, { techniques, armor });
  const giant = brute({ name: 'Géant', legend: 2, weapons: [{ ...club, damage: 12 }] }, { techniques, armor });
  expectSoundFights(scion, { Heroes: [heroine, brute()], Foes: [giant, brute()] }, { runs: 15 });
}, 120_000);
