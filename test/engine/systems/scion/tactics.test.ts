import { expect, test } from 'vitest';
import { scion } from '../../../../src/engine/systems/scion';
import { inWriting } from '../../../support/tactics';
import { aegis, battle, bolt, brute, faces, maelle } from './characters';

function choice(tactic, { fight }) {
  return inWriting(scion.fight.tactics[tactic]).choose(fight, scion.fight.waitingFor(fight));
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

const gifted = (power, changes = {}) => maelle(changes, { techniques: [{ name: 'Don', ...power }] });
const failing = () => brute({ name: 'Ami', wounds: { lethal: 5 } });

function unasked(tactic, played) {
  return inWriting(scion.fight.tactics[tactic]).interject(played.fight, played.fighter('Maëlle'));
}

test('`balanced` heals an ally who is failing, and fights on beside one who is scratched', () => {
  const beside = (ally) => choice('balanced', battle({ heroes: [gifted({ heals: 2 }), ally], places: [0, 3, 2] }));
  expect(beside(failing())).toMatchObject({ do: 'technique', technique: 'Don', target: 'Ami' });
  expect(beside(brute({ name: 'Ami', wounds: { lethal: 1 } })).do).toBe('attack');
});

test('`balanced` revives an ally, and itself', () => {
  const fallen = (target) =>
    battle({ heroes: [gifted({ heals: 2, revives: true }), brute({ name: 'Ami' })], places: [0, 3, 2] }).play({
      do: 'damage',
      target,
      amount: 7,
    });
  expect(choice('balanced', fallen('Ami'))).toMatchObject({ do: 'technique', target: 'Ami' });
  expect(unasked('balanced', fallen('Maëlle'))).toEqual({
    do: 'technique',
    by: 'Maëlle',
    technique: 'Don',
    target: 'Maëlle',
  });
});

test('`balanced` covers an ally who is failing, unless it is failing itself', () => {
  const answer = (ally, changes = {}) => {
    const heroes = [gifted({ protects: 'allies' }, changes), ally];
    return unasked('balanced', battle({ heroes, places: [2, 3, 0] }).play({ do: 'attack', target: 'Ami' }));
  };
  expect(answer(failing())).toEqual({ do: 'defend', by: 'Maëlle', technique: 'Don' });
  expect([answer(brute({ name: 'Ami' })), answer(failing(), { wounds: { lethal: 6 } })]).toEqual([
    undefined,
    undefined,
  ]);
});

test.each([
  [{ held: true }, 'escape'],
  [{ prevents: ['act'] }, 'wait'],
  [{ prevents: ['attack'] }, 'guard'],
])('Under %j, every tactic chooses `%s`', (keys, command) => {
  const played = battle({ heroes: [maelle({ conditions: [{ name: 'Sort', ...keys }] })] });
  for (const tactic of Object.keys(scion.fight.tactics)) expect(choice(tactic, played).do).toBe(command);
});

test('A power with no damage is tried on an opponent whom no weapon hurts, unless its effect is there already', () => {
  const gaze = gifted({ roll: 'Astuce + Vigilance', 'resisted-by': 'Astuce', effect: 'Cloué' });
  const rock = (conditions) => brute({ modifiers: [{ name: 'Roc', value: 20, to: 'soak' }], conditions });
  const chosen = (conditions) => choice('balanced', battle({ heroes: [gaze], foes: [rock(conditions)] })).with;
  expect([chosen([]), chosen(['Cloué'])]).toEqual(['Don', 'Lance']);
});
