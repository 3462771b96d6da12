import { describe, expect, test } from 'vitest';
import { Ruleset } from '../../../../src/engine/ruleset';
import { inspectCharacter } from '../../../../src/engine/sheet/inspect';
import { characterState } from '../../../../src/engine/sheet/meters';
import { saga } from '../../../../src/engine/systems/saga';
import { ilan, sweep, sword } from './characters';

const rules = new Ruleset(saga);

function derived(character, under = rules) {
  return Object.fromEntries(saga.derive(under, characterState(under, character)).map((value) => [value.key, value]));
}

describe('derived values', () => {
  test('Ilan defends at 9 with his first weapon, by a rule of the game and not a default', () => {
    const { defense } = derived(ilan());
    expect(defense).toMatchObject({ value: 9, how: 'Épée 4 + Esquive 3 + Épée courte 1 + Shield 2 − Encumbrance 1' });
    expect(defense.rule).toBeUndefined();
  });

  test('the defense in Mode Survie rests on a default', () => {
    expect(derived(ilan()).survivalDefense).toMatchObject({ value: 12, rule: 'survival-bonus' });
  });

  test('a modifier to defense counts, and one to attack does not', () => {
    const modifiers = [
      { name: 'Vif', value: 2, to: 'defense' },
      { name: 'Brutal', value: 5, to: 'attack' },
    ];
    expect(derived(ilan({ modifiers })).defense.value).toBe(11);
  });

  test('a smaller defense formula suits dice read as successes', () => {
    const smaller = new Ruleset(saga, { reading: 'successes', defense: 'floor((skill + Esquive) / 3)' });
    expect(derived(ilan(), smaller).defense).toMatchObject({ value: 2, rule: 'defense' });
  });
});

describe('checks across fields', () => {
  const faults = (character) => inspectCharacter(rules, character);

  test("a weapon's skill must be on the sheet, and the nearest is suggested", () => {
    expect(faults(ilan())).toEqual([]);
    expect(faults(ilan({ weapons: [{ ...sword, skill: 'Épé' }] }))).toMatchObject([
      { code: 'unknown-trait', path: ['weapons', 0, 'skill'], suggestion: 'Épée' },
    ]);
  });

  test('two weapons cannot share a name', () => {
    expect(faults(ilan({ weapons: [sword, { ...sword, name: 'epee courte' }] }))).toMatchObject([
      { path: ['weapons', 1, 'name'] },
    ]);
  });

  test("a maneuver's own skill must be on the sheet", () => {
    const character = ilan({ techniques: ['fauchage'] }, { techniques: [{ ...sweep, skill: 'Lutte' }] });
    expect(faults(character)).toMatchObject([{ code: 'unknown-trait', path: ['techniques', 0] }]);
  });

  test('life needs a maximum, which is one fault', () => {
    expect(faults(ilan({ life: { current: 5 } }))).toMatchObject([{ code: 'missing-field', path: ['life', 'max'] }]);
  });
});

test('the drawn sheet gives each weapon its own defense score', () => {
  const [{ lines }] = saga.describeEquipment(rules, characterState(rules, ilan()));
  expect(lines.map(({ text }) => text)).toEqual([
    'Épée: attack +2, damage +4, defense score 9',
    'Tir, ranged: attack +1, damage +2, defense score 6',
    'defense +2',
  ]);
});
