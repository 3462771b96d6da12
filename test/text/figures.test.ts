import { expect, test } from 'vitest';
import { decimal, percent } from '../../src/text/figures';
import { setLanguage } from '../../src/text/translate';

test('only the impossible reads 0% and only the certain 100%', () => {
  const chances = [0, 1e-300, 0.004, 0.005, 0.3, 0.125 - 1e-17, 0.994, 0.995, 1 - 1e-16, 1];
  expect(chances.map((chance) => percent(chance)).join(' ')).toBe('0% <1% <1% 1% 30% 13% 99% >99% >99% 100%');
  expect([0.0004, 0.4567, 0.9996].map((chance) => percent(chance, 1))).toEqual(['<0.1%', '45.7%', '>99.9%']);
});

test('French has a comma and a no-break space', () => {
  setLanguage('fr');
  expect([percent(0.3), percent(0.4567, 1), decimal(18.111)]).toEqual(['30\u00a0%', '45,7\u00a0%', '18,1']);
});
