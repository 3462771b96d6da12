import { test } from 'vitest';
import { forumD100 } from '../../../../src/engine/systems/forum-d100';
import { expectSoundFights } from '../../../support/invariants';
import { brigand, coat, lysandre } from './characters';

test('random forum fights stay sound under any house rules and rulings', () => {
  expectSoundFights(forumD100, {
    Heroes: [lysandre({ life: 12 })],
    Foes: [{ character: brigand({ life: 9 }), count: 2 }],
    Strays: [{ character: brigand({ name: 'Errant', weapons: [], life: 6, conditions: ['Poison'] }), position: 1 }],
  });
});

test('so do fights with every kind of technique, and armor that breaks', () => {
  const techniques = [
    { name: 'Vague', damage: '1d6 + 2', targets: 'all', cost: { life: 2 }, effect: { held: true, turns: 2 } },
    {
      name: 'Regard',
      'resisted-by': 'Dodge',
      effect: [
        { prevents: ['defend', 'attack'], turns: 1 },
        { on: 'self', value: 5 },
      ],
    },
    { name: 'Souffle', use: 'support', heals: 3, revives: true, uses: 2, range: 'melee' },
    { name: 'Égide', use: 'defense', protects: 'allies', damage: 6, inflicts: 'paralysis', cost: { life: 1 } },
  ].map((technique) => ({ system: 'forum-d100', skill: 'Emprise', ...technique }));
  const gifted = (name) => lysandre({ name, life: 12 }, { techniques, armor: { ...coat, life: 4, regenerates: 1 } });
  const sides = { Heroes: [{ character: gifted('Fée'), count: 2 }], Foes: [gifted('Ogre'), brigand({ life: 9 })] };
  expectSoundFights(forumD100, sides, { runs: 10 });
});
