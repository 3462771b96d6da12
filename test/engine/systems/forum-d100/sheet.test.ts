import { describe, expect, test } from 'vitest';
import { ListedDice } from '../../../../src/engine/dice/dice';
import { rollCheck } from '../../../../src/engine/dice/roll';
import { Ruleset } from '../../../../src/engine/ruleset';
import { inspectCharacter } from '../../../../src/engine/sheet/inspect';
import { characterState } from '../../../../src/engine/sheet/meters';
import { planSheetRoll } from '../../../../src/engine/sheet/sheet-roll';
import { forumD100 } from '../../../../src/engine/systems/forum-d100';
import { drawSheet } from '../../../../src/table/view/sheet';
import { lysandre, sabre, vertigo } from './characters';

const rules = new Ruleset(forumD100);
const state = characterState(rules, lysandre());

function roll(expression, face, who = state) {
  return rollCheck(planSheetRoll(rules, who, { expression }).check, new ListedDice([face]));
}

describe('a roll', () => {
  test('it is a d100 at or under the percentage, which a number raises', () => {
    expect(roll('Tir + 10', 60)).toMatchObject({ total: 60, success: true, margin: 0 });
    expect(roll('Tir + 10', 61)).toMatchObject({ success: false, margin: -1 });
  });

  test('the dodge and counter percentages answer to their French and English names', () => {
    const chances = ['Esquive', 'dodge', 'Contre-attaque', 'Parade', 'counter'].map((name) => roll(name, 1).difficulty);
    expect(chances).toEqual([40, 40, 25, 25, 25]);
  });

  test('a fraction of a percent wins no face', () => {
    expect(roll('Tir', 47, characterState(rules, lysandre({ skills: { Tir: '46.5%' } }))).margin).toBe(-1);
  });

  test('a difficulty or a change of pool is refused, and not ignored', () => {
    expect(() => roll('Tir vs 15', 1)).toThrow('with no difficulty');
    expect(() => roll('Tir + 1d', 1)).toThrow('no pool to change');
  });
});

describe('checks across fields', () => {
  const paths = (changes, more) => inspectCharacter(rules, lysandre(changes, more)).map(({ path }) => path.join('.'));

  test('weapons and techniques need skills that the sheet has', () => {
    expect(paths()).toEqual([]);
    expect(paths({ skills: { Escrime: 65 }, techniques: ['Vertige'] })).toEqual(['weapons.1.skill', 'techniques.0']);
  });

  test.each([
    [{ effect: { actions: -1 } }, ['unused-field effect.actions']],
    [{ effect: { value: 5, to: 'initiative' } }, ['unused-field effect.to']],
    [{ heals: 3 }, ['unused-field heals']],
    [{ use: 'support', inflicts: 'poison' }, ['unused-field damage', 'unused-field inflicts']],
    [{ use: 'defense', targets: 2, range: 'melee' }, ['unused-field targets', 'unused-field range']],
    [{ use: 'passive', effect: 'Calme' }, ['unused-field damage', 'unused-field skill']],
    [{ 'resisted-by': '2d6' }, ['game-rule resisted-by']],
    [{ skill: undefined }, ['missing-field skill']],
  ])('a technique with %j has a fault', (changes, faults) => {
    const found = forumD100.inspectTechnique(rules, { ...vertigo, ...changes });
    expect(found.map(({ code, path }) => `${code} ${path.join('.')}`)).toEqual(faults);
  });

  test('turns of paralysis need something that paralyzes', () => {
    expect(paths({ weapons: [{ ...sabre, 'paralysis-turns': 2 }] })).toEqual(['weapons.0.paralysis-turns']);
    expect(forumD100.inspectTechnique(rules, { ...vertigo, 'paralysis-turns': 2 })).toHaveLength(1);
  });
});

describe('the drawn sheet', () => {
  test('it gives the protection, and the 17 damage that bring 20 life under 4', () => {
    expect(forumD100.derive(rules, state)).toMatchObject([{ value: 2 }, { value: 17 }]);
  });

  test('it tells what each weapon, item and technique does', () => {
    const lines = drawSheet(rules, state).sections.flatMap(({ title, lines }) => (title === 'Armor' ? [] : lines));
    expect(lines.map(({ text }) => text)).toEqual([
      'Escrime 65%, melee, damage 7',
      'Tir 50%, ranged, damage 6',
      '× 2, heals 3',
      '× 1, cures: poison',
      '× 1, +15 to attacks, rolls: 1',
    ]);
    expect(forumD100.describeTechnique(rules, vertigo)).toBe('Emprise, any distance, −20 to rolls, rolls: 2');
  });
});
