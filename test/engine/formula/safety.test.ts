import { expect, test } from 'vitest';
import { Ruleset } from '../../../src/engine/ruleset';
import { saintSeiya } from '../../../src/engine/systems/saint-seiya';

test.each([
  [{ 'medicine-healing': '20 + 5 * margin' }, false],
  [{ damage: 'max(0, base + 3 * margin - protection / 2)' }, false],
  [{ damage: 'if(margin > 5, 2 * base, base)' }, false],
  [{ damage: 'base / margin' }, true],
  [{ damage: 'base / (2 - 2)' }, true],
  [{ damage: 'base * margin' }, true],
  [{ damage: 'base * 1000' }, true],
  [{ damage: 'base + (margin)d6' }, true],
  [{ initiative: 'Agilité' }, true],
])('whether the house rules %j may fail in play, so that offers must be tried: %s', (houseRules, mayFail) => {
  expect(new Ruleset(saintSeiya, houseRules).mayFail).toBe(mayFail);
});
