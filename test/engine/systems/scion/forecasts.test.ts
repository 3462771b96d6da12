import { expect, test } from 'vitest';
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
