import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { evaluate } from '../../../src/engine/formula/evaluate';
import { ExpressionError } from '../../../src/engine/formula/expression';
import { parseExpression } from '../../../src/engine/formula/parse';
import { Vocabulary } from '../../../src/engine/formula/vocabulary';

const names = [
  'Force',
  "Force d'âme",
  'Tir',
  'Tir-à-l’arc',
  'Arts martiaux',
  'Savoir (runes)',
  'Contre-attaque',
  '聖闘士',
  'D6 magique',
  'Agilité',
];
const vocabulary = new Vocabulary(names.map((name) => ({ name, key: name, role: 'trait' })));
const parse = (text, form = 'roll') => parseExpression(text, { vocabulary, form });
const value = (text) => evaluate(parse(text, 'formula'), { word: () => 7 });

function faultIn(text, form = 'roll') {
  try {
    parse(text, form);
  } catch (error) {
    return [text.slice(error.start, error.end), error.message];
  }
}

describe('the words of a roll', () => {
  test.each([
    ['force+TIR', ['Force', 'Tir']],
    ['Force d’ame - Force', ["Force d'âme", 'Force']],
    ["Tir-Force + tir a l'arc", ['Tir', 'Force', 'Tir-à-l’arc']],
    ['arts-martiaux + Savoir (runes)', ['Arts martiaux', 'Savoir (runes)']],
    ['Contre-attaque contre 15', ['Contre-attaque']],
    ['聖闘士 + D6 magique + Agilite\u0301', ['聖闘士', 'D6 magique', 'Agilité']],
  ])('in “%s” are the longest known names', (text, keys) => {
    expect(parse(text).words.map(({ key }) => key)).toEqual(keys);
  });

  test.each(['Force+2 vs 15', ' Force  +  2  VS  15 ', 'Force+2vs15', 'Force\u00a0+\u00a02 contre 15'])(
    '“%s” has a difficulty of 15',
    (text) => {
      expect(parse(text)).toMatchObject({
        difficulty: 15,
        addends: [{ node: { key: 'Force' } }, { node: { value: 2 } }],
      });
    },
  );
});

describe('a formula', () => {
  test.each([
    ['2 + 3 * 4', 14],
    ['(2 + 3) * 4', 20],
    ['20 - 5 - 3', 12],
    ['24 / 4 / 2', 3],
    ['max(0, 3 - Force) + min(Force, 2, 5)', 2],
    ['floor(Force / 2) * 100 + ceil(Force / 2) * 10 + round(1.4)', 341],
    ['ceil(0.07 * 100)', 7],
    ['2 * -Force', -14],
  ])('%s is %i', (text, expected) => {
    expect(value(text)).toBe(expected);
  });

  test('that divides by zero is refused', () => {
    expect(() => value('1 / (Force - 7)')).toThrow('divides by zero');
    expect(faultIn('Force / 0', 'formula')).toEqual(['0', 'Nothing can be divided by 0.']);
  });
});

describe('a bad expression is refused at its fault', () => {
  test.each([
    ['Force + Agilitée', 'Agilitée', 'Did you mean “Agilité”?'],
    ['Force Tir', 'Tir', 'Put + or -'],
    ['Force x 10', 'x', 'Write * to multiply'],
    ['2 X 10', 'X', 'Write * to multiply'],
    ['Force +', '+', 'missing at the end'],
    ['Force * 2d', '2d', 'only be added or subtracted'],
    ['Force vs', 'vs', 'one whole number'],
    ['Force vs 15 + 2', '+', 'Put it last'],
    ['1d1!', '1d1!', 'explode forever'],
    ['1000000d6', '1000000d6', '500 at most'],
    ['300d6 + 300d8', '300d8', '500 at most'],
    ['0d6', '0d6', 'at least one die'],
    ['1d0', '1d0', '1 to 1000 sides'],
    ['process.exit(1)', 'process', 'not a known trait'],
    ['constructor', 'constructor', 'not a known trait'],
    ['', '', 'Write a roll'],
  ])('“%s”', (text, at, message) => {
    expect(faultIn(text)).toEqual([at, expect.stringContaining(message)]);
  });

  test('past the limits of length and depth', () => {
    expect(faultIn('1+'.repeat(600) + '1')[1]).toContain('1000 characters');
    expect(faultIn('('.repeat(40) + '1' + ')'.repeat(40), 'formula')[1]).toContain('32 deep');
  });

  test('whatever is typed, with a range inside the text', () => {
    const piece = fc.oneof(
      fc.constantFrom(
        ...names,
        '1d6',
        '2d',
        'd',
        '!',
        '10',
        '1.5',
        'vs',
        'max(',
        '(',
        ')',
        ',',
        '+',
        '-',
        '*',
        '/',
        ' ',
      ),
      fc.string({ unit: 'binary', maxLength: 2 }),
    );
    const form = fc.constantFrom('roll', 'house-roll', 'formula', 'rolled-formula');
    const property = fc.property(fc.array(piece, { maxLength: 12 }), form, fc.boolean(), (pieces, form, open) => {
      const text = pieces.join('');
      try {
        return parseExpression(text, { vocabulary, form, open }).addends.length > 0;
      } catch (error) {
        return (
          error instanceof ExpressionError && error.start >= 0 && error.start <= error.end && error.end <= text.length
        );
      }
    });
    fc.assert(property, { seed: 1, numRuns: 5000 });
  });
});
