import { expect, test } from 'vitest';
import { scion } from '../../../../src/engine/systems/scion';
import { aegis, battle, bolt, brute, faces, maelle } from './characters';

function choice(tactic, { fight }) {
  return scion.fight.tactics[tactic].choose(fight, scion.fight.waitingFor(fight));
}

const rival = () => maelle({ name: 'Rivale' }, { techniques: [aegis] });

test('Every tactic strikes the opponent who is nearest to falling', () => {
  const played = battle({ places: [0, 2, 2], foes: [brute(), brute({ name: 'Blessé', wounds: { lethal: 3 } })] });
  for (const tactic of Object.keys(scion.fight.tactics)) {
    expect(choice(tactic, played)).toMatchObject({ do: 'attack', target: 'Blessé' });
  }
});

test('`balanced` uses a power that does better than its weapon, and `frugal` does not', () => {
  const played = battle({ heroes: [maelle({}, { techniques: [{ ...bolt, accuracy: 6, damage: 12 }] })] });
  expect([choice('balanced', played).with, choice('frugal', played).with]).toEqual(['Foudre', 'Lance']);
});

test('`balanced` keeps its points against a feeble opponent, and spends them against its equal', () => {
  const feeble = brute({ attributes: { Dextérité: 1, Astuce: 2 }, skills: { Vigilance: 1 } });
  expect(choice('balanced', battle({ foes: [feeble] }))).toMatchObject({ legend: false, willpower: false });
  expect(choice('balanced', battle({ foes: [rival()] }))).toMatchObject({ legend: true, willpower: true });
});

test('`balanced` pays for its defense, and `aggressive` only picks the higher DV', () => {
  const played = battle({ foes: [rival()] }).play({ do: 'attack', legend: true });
  expect(choice('balanced', played)).toMatchObject({ legend: true, power: 'Égide' });
  expect(choice('aggressive', battle().play({ do: 'attack' }))).toEqual({ do: 'parry', by: 'Brute' });
});

test('A likely attack that missed is rerolled, except by `frugal`', () => {
  const played = battle().play({ do: 'attack' }, { do: 'dodge', dice: faces(9) });
  expect([choice('balanced', played).do, choice('frugal', played).do]).toEqual(['reroll', 'accept']);
});

test('A fighter aims before a long shot', () => {
  expect(choice('balanced', battle({ places: [2, 0] })).do).toBe('aim');
});

test('The choice of a weapon follows `damage-dice`', () => {
  // With the same pool and Speed, the heavier blade does more only while a weapon's damage counts for it.
  const weapons = [
    { name: 'Lourde', skill: 'Mêlée', damage: 6, speed: 4 },
    { name: 'Légère', skill: 'Mêlée', damage: 0, accuracy: 1, speed: 4 },
  ];
  const chosen = (rules) => choice('frugal', battle({ heroes: [maelle({ weapons })], rules })).with;
  expect([chosen({}), chosen({ 'damage-dice': 'strength + successes - dv' })]).toEqual(['Lourde', 'Légère']);
});
