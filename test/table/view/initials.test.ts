import fc from 'fast-check';
import { expect, test } from 'vitest';
import { distinctInitials, initialsOf } from '../../../src/table/view/initials';

/** `Garde#2` is the second copy of Garde. */
function marks(...names) {
  const all = names.map((name) => name.split('#')).map(([baseName, copy]) => ({ baseName, copy: copy ? +copy : null }));
  const initials = distinctInitials(all);
  return all.map((each) => initials.get(each));
}

test.each([
  ['Solveig', 'So'],
  ['Maëlle Kerbrat', 'MK'],
  ['Cadoc le Noir', 'CN'],
  ['Soldat noir', 'SN'],
  ['La Veuve', 'Ve'],
  ["L'Ombre", 'Om'],
  ['éloi'.normalize('NFD'), 'Él'],
  ['X', 'X'],
  ['🐺', '🐺'],
])('The initials of %s are %s.', (name, initials) => expect(initialsOf(name)).toBe(initials));

test('Names that start alike get other letters, and copies their number.', () => {
  expect(marks('Sélim', 'Solveig', 'Selma', 'Sophie')).toEqual(['Sé', 'So', 'Sl', 'Sp']);
  expect(marks('Garde#1', 'Gobelin#1', 'Garde#2', 'Gobelin#2', 'Gobelin#3')).toEqual(['G1', 'Go1', 'G2', 'Go2', 'Go3']);
  expect(marks('Garde 1', 'Garde 2', 'Garde 12', 'Garde#3', 'Garde#4')).toEqual(['G1', 'G2', 'G12', 'G3', 'G4']);
});

test('No two share their initials, and a newcomer of another name changes nobody’s.', () => {
  const name = fc.string({ unit: fc.constantFrom(...'AaÀb1 2?'), minLength: 1, maxLength: 4 });
  const named = fc.tuple(name, fc.constantFrom('', '#1', '#2', '#11')).map((parts) => parts.join(''));
  const plain = (mark) => mark.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
  fc.assert(
    fc.property(fc.array(named, { maxLength: 60, size: 'max' }), (names) => {
      const given = marks(...names);
      expect(new Set(given.map(plain)).size).toBe(names.length);
      expect(marks(...names, 'Abc').slice(0, -1)).toEqual(given);
    }),
    { seed: 1 },
  );
});
