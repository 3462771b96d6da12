import { describe, expect, it } from 'vitest';
import { effectsOf, lifeOf, playing, wanted } from './support';

/** A Mage who knows Don plays first, beside an ally, against two copies of Brunehaut (Défense 16, 24 life). */
function knowing(technique) {
  const game = playing({
    ...wanted('donjon'),
    'm.character.yaml': 'name: Mage\nlife: 10\nattributes: { Dextérité: 10 }\nskills: { Art: 4 }\ntechniques: [Don]',
    'd.technique.yaml': `{ name: Don, ${technique} }`,
  });
  const table = game.fight(['Mage', 'Pillard'], [{ character: 'Brunehaut', count: 2 }]);
  return table.play({ do: 'initiative', dice: [20, 1, 10, 9] });
}

const cast = (dice, more = {}) => ({ do: 'technique', technique: 'Don', dice, ...more });
const lives = (table) => ['Brunehaut 1', 'Brunehaut 2'].map((name) => lifeOf(table, name));

describe('a technique that attacks', () => {
  it('stands in for a weapon, and is rolled for each target', () => {
    const table = knowing('bonus: Art, dice: 1d10, targets: all, cost: { PV: 2 }').play(cast([11, 20, 3, 4]));
    expect([...lives(table), lifeOf(table, 'Mage')]).toEqual([24, 24 - 7, 8]);
  });

  it('deals its own damage in place of the outcome’s, and none if it gives nothing that damage reads', () => {
    expect(lives(knowing('damage: 2d6').play(cast([20, 3, 4])))).toEqual([24 - 7, 24]);
    const slowed = knowing('bonus: 2, effect: { name: Lent, value: -2 }').play(cast([14]));
    expect([lives(slowed), effectsOf(slowed, 'Brunehaut 1')]).toEqual([[24, 24], ['Lent']]);
  });

  it('passes the armor when it ignores it', () => {
    expect(lives(knowing('dice: 1d4, ignores-armor: true').play(cast([11, 3])))).toEqual([21, 24]);
  });

  it('with a roll of its own, rolls once for all, and is resisted against that total', () => {
    const table = knowing('roll: Art, damage: 3d6, targets: all, resisted-by: Mod Force').play(cast([10, 1, 2, 3]));
    table.play({ do: 'resist', by: 'Brunehaut 2', dice: [11] }, { do: 'resist', dice: [10] });
    expect(lives(table)).toEqual([24 - 6, 24]);
  });

  it('puts its effect on its user once, however many it hits', () => {
    const table = knowing('roll: Art vs 5, targets: all, effect: { name: Élan, on: self, stacks: true }').play(
      cast([1]),
    );
    expect(effectsOf(table, 'Mage')).toEqual(['Élan']);
  });
});

it('a technique may damage another gauge than the first', () => {
  const game = playing({
    ...wanted('enquete'),
    'm.character.yaml': 'name: Mage\nextends: La libraire\ntechniques: [Don]',
    'd.technique.yaml': '{ name: Don, roll: Volonté, damage: 20, damage-to: Raison }',
  });
  const table = game.fight(['Mage'], ['Le veilleur']).play({ do: 'initiative' }, cast([70]), { do: 'take' });
  expect(table.fighter('Le veilleur')).toMatchObject({ out: true, gauges: { life: 14, raison: 0 } });
});

describe('the other techniques', () => {
  it('heal if their roll succeeds, and are paid for either way', () => {
    const healed = (dice) => {
      const table = knowing('use: support, roll: Art vs 12, heals: 1d4, uses: 1').play({
        do: 'damage',
        target: 'Mage',
        amount: 6,
      });
      return table.play(cast(dice)).gauges('Mage');
    };
    expect([healed([7]), healed([8, 3])]).toEqual([
      { life: 4, 'uses:Don': 0 },
      { life: 7, 'uses:Don': 0 },
    ]);
  });

  it('raise their user', () => {
    const table = knowing('use: support, heals: 3, revives: true').play({ do: 'damage', target: 'Mage', amount: 10 });
    expect(table.play(cast([], { by: 'Mage' })).fighter('Mage')).toMatchObject({ out: false, gauges: { life: 3 } });
  });

  it('defend an ally against the attack’s total, and strike back', () => {
    const answered = (face) => {
      const table = knowing('use: defense, roll: Art, protects: allies, damage: 2').play({ do: 'pass' });
      table.play({ do: 'attack', target: 'Pillard', dice: [10, 1] }, { do: 'defend', by: 'Mage', dice: [face] });
      return [lifeOf(table, 'Pillard'), lives(table)[0]];
    };
    expect([answered(10), answered(11)]).toEqual([
      [9 - 4, 24],
      [9, 22],
    ]);
  });
});
