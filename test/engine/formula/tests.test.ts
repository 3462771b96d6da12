import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { evaluate } from '../../../src/engine/formula/evaluate';
import { ExpressionError } from '../../../src/engine/formula/expression';
import { parseExpression } from '../../../src/engine/formula/parse';
import { Vocabulary } from '../../../src/engine/formula/vocabulary';
import { wordsOf } from '../../../src/engine/formula/words';

const TRAITS = { Force: 7, 'Arts martiaux': 3, life: 80, Or: 12, Zéro: 0, 'Cape and Dagger': 5, 'Not afraid': 9 };
const vocabulary = new Vocabulary(Object.keys(TRAITS).map((name) => ({ name, key: name, role: 'trait' })));
const parse = (text, more = {}) => parseExpression(text, { vocabulary, form: 'rolled-formula', ...more });
const word = ({ key }) => TRAITS[key];
const wordsIn = (text, more) => parse(text, more).words.map(({ text }) => text);

function faultIn(text, more = {}) {
  try {
    parse(text, more);
  } catch (error) {
    return [text.slice(error.start, error.end), error.message];
  }
}

describe('a test in a formula', () => {
  test.each([
    ['life < 100', 1],
    ['life<80', 0],
    ['life <= 80 and Force >= 7', 1],
    ['life ≤ 79 or Force ≠ 7 or Force ≥ 8', 0],
    ['Force = 3 + 4', 1],
    ['Force!=7', 0],
    ['not Force = 3', 1],
    ['not not Force', 1],
    ['1 or 0 and 0', 1],
    ['not 0 and 0', 0],
    ['Force AND Arts martiaux', 1],
    ['10 * (Force > 5) + 1', 11],
    ['if(life < 100, 2, 0) + IF (Zéro, 10, 20)', 22],
    ['if(Force > 9, 1, if(Force > 6, 2, 3))', 2],
    ['0.1 + 0.2 = 0.3', 1],
    ['Force / 2 > 3', 1],
    ['Force > -1', 1],
    ['if(Zéro = 0, 5, Force / Zéro)', 5],
    ['Zéro != 0 and Force / Zéro > 1', 0],
    ['Or + 1', 13],
    ['Zéro or Or > 11', 1],
    ['if(Cape and Dagger = 5 and Not afraid, Not afraid, 0)', 9],
  ])('%s is %i', (text, expected) => {
    expect(evaluate(parse(text), { word })).toBe(expected);
  });

  test.each(['Force / Zéro > 1', 'if(Force / Zéro, 1, 2)', 'not Zéro / Zéro', '1 and 1 / Zéro'])(
    '%s does not hide its division by zero',
    (text) => expect(() => evaluate(parse(text), { word })).toThrow('divides by zero'),
  );

  test('rolls only the branch that it takes', () => {
    const rolled = [];
    const dice = ({ sides }) => (rolled.push(sides), 2);
    expect(evaluate(parse('if(1d4 > 2 and 1d12 > 1, 1d6, 1d8 + 1) + (1 or 1d20)'), { word, dice })).toBe(4);
    expect(rolled).toEqual([4, 8]);
  });

  test('is one term of a house roll', () => {
    const roll = parse('1d10 + if(life < 100, Force, 0) - (life > 5) vs 15', { form: 'house-roll' });
    expect(roll.addends.slice(1).map((addend) => evaluate(roll, { word }, [addend]))).toEqual([7, -1]);
  });

  test('parts unknown names, unless hyphens hold them together', () => {
    const text = 'Sens > Vue and Hide-and-Seek or not Armure d’or';
    expect(wordsIn(text, { open: true })).toEqual(['Sens', 'Vue', 'Hide-and-Seek', 'Armure d’or']);
  });

  test.each(['Hide and Seek', 'Force and Ruse', 'not here', 'and', 'if'])(
    'leaves “%s” one trait in a house rule that has no other test',
    (name) => expect(wordsIn(`${name} * 2`, { open: true, wholeNames: true })).toEqual([name]),
  );

  test.each([
    ['Force == 7', '==', 'writes “=” for “==”'],
    ['Force <> 7', '<>', 'writes “!=”'],
    ['Force => 7', '=>', 'writes “>=”'],
    ['Force > 1 && life > 1', '&&', 'writes “and”'],
    ['!Force', '!', 'writes “not”'],
    ['Force >> 1', '>>', 'is no comparison'],
    ['1 < Force <= 9', '<=', 'two values at a time'],
    ['Force <', '<', 'missing at the end'],
    ['Force and', 'd', 'missing at the end'],
    ['< 3', '<', 'missing before'],
    ['and Force', 'and', 'missing before'],
    ['1 + not Force', 'not', 'parentheses'],
    ['if(Force > 1, 2)', 'if(', 'three values'],
    ['5d10>=(1d6)', '>=', 'put a space'],
    ['5d10>= Force', '>=', 'put a space'],
    ['1d6!=Force', '=', 'put a space'],
    ['1d6!=3', '!=3', 'put a space'],
  ])('“%s” is refused', (text, at, message) => {
    expect(faultIn(text)).toEqual([at, expect.stringContaining(message)]);
  });

  test.each(['if(Force > Vue and not Ouïe or life, 1, 0)', 'if(Force == Vue and not Ouïe or life,'])(
    '“%s” shows its words to a rename',
    (text) => expect(wordsOf(text, vocabulary).map(({ text }) => text)).toEqual(['Force', 'Vue', 'Ouïe', 'life']),
  );

  test('stays in parentheses or in “if” among the terms of a roll', () => {
    expect(faultIn('1d20 + Force >= 15', { form: 'house-roll' })).toEqual(['>=', expect.stringContaining('“vs”')]);
    expect(faultIn('if(Force, 1d6, 0)', { form: 'house-roll' })).toBeUndefined();
    expect(faultIn('1d20 > 15 and Force', { form: 'roll' })[0]).toBe('and');
  });
});

describe('random formulas', () => {
  // Each is built with its value, as an exact fraction, and its text, with only the parentheses that it needs.
  const whole = (number) => ({ top: BigInt(number), under: 1n });
  const order = (a, b) => Number(a.top * b.under - b.top * a.under);
  const isTrue = ({ top }) => top !== 0n;
  const add = (a, b, sign) => ({ top: a.top * b.under + sign * b.top * a.under, under: a.under * b.under });
  const floor = ({ top, under }) => whole((top - (((top % under) + under) % under)) / under);
  const OPERATORS = {
    or: [1, (a, b) => whole(isTrue(a) || isTrue(b))],
    and: [2, (a, b) => whole(isTrue(a) && isTrue(b))],
    '=': [4, (a, b) => whole(order(a, b) === 0)],
    '!=': [4, (a, b) => whole(order(a, b) !== 0)],
    '<': [4, (a, b) => whole(order(a, b) < 0)],
    '<=': [4, (a, b) => whole(order(a, b) <= 0)],
    '>': [4, (a, b) => whole(order(a, b) > 0)],
    '>=': [4, (a, b) => whole(order(a, b) >= 0)],
    '+': [5, (a, b) => add(a, b, 1n)],
    '-': [5, (a, b) => add(a, b, -1n)],
    '*': [6, (a, b) => ({ top: a.top * b.top, under: a.under * b.under })],
  };
  const within = (level, part) => (part.level < level ? `(${part.text})` : part.text);
  const leaf = fc.oneof(
    fc.nat(4).map((number) => ({ text: String(number), level: 7, value: whole(number) })),
    fc.constantFrom(...Object.keys(TRAITS)).map((text) => ({ text, level: 7, value: whole(TRAITS[text]) })),
  );

  function formula(depth) {
    if (depth === 0) return leaf;
    const part = formula(depth - 1);
    const binary = fc.tuple(fc.constantFrom(...Object.keys(OPERATORS)), part, part).map(([operator, a, b]) => {
      const [level, apply] = OPERATORS[operator];
      const text = `${within(level === 4 ? 5 : level, a)} ${operator} ${within(level + 1, b)}`;
      return { text, level, value: apply(a.value, b.value) };
    });
    const other = fc.tuple(fc.nat(4), part, part, part).map(
      ([kind, a, b, c]) =>
        [
          { text: `not ${within(3, a)}`, level: 3, value: whole(!isTrue(a.value)) },
          { text: `${within(6, a)} / 4`, level: 6, value: { ...a.value, under: a.value.under * 4n } },
          { text: `floor(${a.text})`, level: 7, value: floor(a.value) },
          { text: `max(${a.text}, ${b.text})`, level: 7, value: order(a.value, b.value) < 0 ? b.value : a.value },
          { text: `if(${a.text}, ${b.text}, ${c.text})`, level: 7, value: isTrue(a.value) ? b.value : c.value },
        ][kind],
    );
    return fc.oneof(leaf, binary, binary, other, other);
  }

  test('have the value that exact fractions give', () => {
    const property = fc.property(formula(3), fc.boolean(), ({ text, value }, open) => {
      const expected = Number(floor(add(value, { top: 1n, under: 2n }, 1n)).top);
      fc.pre(Math.abs(expected) <= 1e9);
      expect(evaluate(parse(text, { open }), { word })).toBe(expected);
    });
    fc.assert(property, { seed: 1, numRuns: 3000 });
  });

  test('that are rubbish are refused with a range inside the text', () => {
    const pieces = "Force|Vue|Or|2d6|1|if(|(|)|,|and|or|not|<|=|>|!|&|-|'| | ".split('|');
    const form = fc.constantFrom('house-roll', 'formula', 'rolled-formula');
    const typed = fc.array(fc.constantFrom(...pieces), { maxLength: 10 }).map((parts) => parts.join(''));
    const property = fc.property(typed, form, fc.boolean(), (text, form, open) => {
      try {
        return parse(text, { form, open }).addends.length > 0;
      } catch (error) {
        return error instanceof ExpressionError && error.start <= error.end && error.end <= text.length;
      }
    });
    fc.assert(property, { seed: 1, numRuns: 3000 });
  });
});
