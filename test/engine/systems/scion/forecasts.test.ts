import { describe, expect, test } from 'vitest';
import { forecast } from '../../../../src/engine/odds/forecast';
import { variantOf } from '../../../../src/engine/odds/variant';
import { finish } from '../../odds/finish';
import { aegis, battle, brute, maelle } from './characters';

const foreseen = ({ fight }, command) => finish(forecast(fight, command, false));

test('Dodge and Parry each show their chance, worked out here for one die', () => {
  // Dodge DV 1 and Parry DV 2. One die beats 1 with a 10, and never beats 2.
  const clumsy = { attributes: { Dextérité: 1, Astuce: 1 }, skills: { Bagarre: 1, Vigilance: 0 } };
  const attacker = brute({ ...clumsy, weapons: [{ name: 'Bâton', skill: 'Mêlée', damage: 1, speed: 5 }] });
  const played = battle({ heroes: [attacker], foes: [brute({ ...clumsy, name: 'Cible' })] }).play({ do: 'attack' });
  const dodged = foreseen(played, { do: 'dodge', by: 'Cible' });
  expect(dodged.chance).toBeCloseTo(0.9, 12);
  // The hit rolls 1 + 2 − 1 damage dice against no soak, and a die is worth half a success.
  expect(dodged.damage).toBeCloseTo(0.1 * 2 * 0.5, 12);
  expect(foreseen(played, { do: 'parry', by: 'Cible' })).toMatchObject({ chance: 1, damage: 0 });
});

test('Two attacks show the chance that either lands, and how many do', () => {
  // With her 2 Epic successes, any success on the 5 dice beats a DV of 3 − 1.
  const { chance, blows } = foreseen(battle(), { do: 'two-attacks', by: 'Maëlle' });
  expect(chance).toBeCloseTo(1 - 0.6 ** 10, 12);
  expect(blows).toEqual({ of: 'attacks', count: 2, landed: expect.closeTo(2 * (1 - 0.6 ** 5), 12) });
});

test('The DV beside Dodge and Parry follows the form', () => {
  const played = battle({ heroes: [maelle({}, { techniques: [aegis] })], places: [0, 1] });
  const { fight } = played.play({ do: 'guard' }, { do: 'attack', by: 'Brute' });
  // Both DVs are 7. Bare hands give (4 + 2 + 1) / 2, rounded up, and 2 Epic successes.
  const forms = [{}, { legend: true }, { power: 'Égide' }, { stunt: 3 }, { modifier: -1 }];
  for (const defense of ['dodge', 'parry']) {
    const shown = forms.map((form) => variantOf(fight, { do: defense, ...form }));
    expect(shown).toEqual(['DV 7', 'DV 9', 'DV 9', 'DV 10', 'DV 6']);
  }
  expect(variantOf(fight, { do: 'parry', with: 'unarmed' })).toBe('DV 6');
});

describe('With a roll of 2 dice, which score nothing 36 times in 100 and one success 36 times,', () => {
  const knowing = (power, changes = {}) =>
    maelle(changes, { techniques: [{ name: 'Don', roll: 'Vigilance', ...power }] });
  const use = { do: 'technique', by: 'Maëlle', technique: 'Don' };
  const gaze = { 'resisted-by': 'Astuce', effect: 'Cloué' };

  test('a gaze and the resistance to it show their chance against a DV of 1', () => {
    const played = battle({ heroes: [knowing(gaze)] });
    expect(foreseen(played, use)).toMatchObject({ goal: 'hit', chance: expect.closeTo(0.28, 12), damage: 0 });
    expect(foreseen(played.play(use), { do: 'resist', by: 'Brute' }).chance).toBeCloseTo(0.72, 12);
  });

  test('a gaze on two gives a bought success to the first alone', () => {
    const foes = [brute(), brute({ name: 'Garde' })];
    const played = battle({ heroes: [knowing({ ...gaze, targets: 2 })], foes, places: [0, 2, 2] });
    const landed = (more) => foreseen(played, { ...use, target: ['Brute', 'Garde'], ...more }).blows.landed;
    expect(landed({})).toBeCloseTo(0.28 + 0.28, 12);
    expect(landed({ willpower: true })).toBeCloseTo(0.64 + 0.28, 12);
  });

  test('a healing power shows its chance and what it heals on average', () => {
    const played = battle({ heroes: [knowing({ heals: 3 }, { wounds: { lethal: 2 } })] });
    expect(foreseen(played, use)).toMatchObject({
      chance: expect.closeTo(0.64, 12),
      healing: expect.closeTo(1.28, 12),
    });
  });

  test('breaking free shows the chance of 2 successes', () => {
    const heroes = [maelle({ conditions: [{ name: 'Filet', held: true }] })];
    const played = battle({ heroes, rules: { 'escape-roll': 'Vigilance' } });
    expect(foreseen(played, { do: 'escape', by: 'Maëlle' }).chance).toBeCloseTo(0.28, 12);
  });

  test('stepping in and taking a blow show the chance of no hit', () => {
    const foes = [brute({}, { techniques: [{ name: 'Jet', roll: 'Astuce', damage: 0 }] })];
    const throwAt = (target) => ({ do: 'technique', technique: 'Jet', target });
    // With bare hands her Parry DV is 2, and the power makes it 3. Only two 10s beat that.
    const guard = brute(
      { name: 'Garde', weapons: [], skills: { Vigilance: 1 } },
      { techniques: [{ name: 'Don', protects: 'allies', defense: 1 }] },
    );
    const heroes = [guard, brute({ name: 'Ami', conditions: [{ name: 'Sort', prevents: ['defend'] }] })];
    const played = battle({ heroes, foes, places: [2, 2, 0] }).play(throwAt('Ami'));
    expect(foreseen(played, { do: 'defend', by: 'Garde', technique: 'Don' }).chance).toBeCloseTo(0.99, 12);
    expect(foreseen(played, { do: 'take', by: 'Ami' }).chance).toBeCloseTo(0.36, 12);
  });
});
