import { describe, expect, it } from 'vitest';
import { outcomeOf, present } from '../../../../src/engine/fight/fight';
import { checkedOffers } from '../../../../src/engine/odds/checked-offers';
import { effectsOf, gameOf, lifeOf, playing, wanted } from './support';

const [donjon, enquete, serments] = ['donjon', 'enquete', 'serments'].map((id) => playing(wanted(id)));
const orderOf = ({ fight }) => present(fight).map(({ name }) => name);

/** Brunehaut (+5, 1d8 + 3, Défense 16) plays before a Pillard (+4, 1d6 + 2, Défense 13, 9 life). */
const ford = (foe = 'Pillard') => donjon.fight(['Brunehaut'], [foe]).play({ do: 'initiative', dice: [20, 1] });
/** La libraire (Pistolet 40, 1d10) plays before Le veilleur (Esquive 25, 14 life). */
const cellar = () => enquete.fight(['La libraire'], ['Le veilleur']).play({ do: 'initiative' });

describe('initiative', () => {
  it('is rolled once, puts the highest first, and leaves a tie in the order of the table', () => {
    const table = donjon.fight(['Brunehaut'], [{ character: 'Pillard', count: 2 }]);
    expect(table.refusal({ do: 'attack' })).toBeDefined();
    table.play({ do: 'initiative', dice: [11, 10, 15] });
    expect(orderOf(table)).toEqual(['Pillard 2', 'Brunehaut', 'Pillard 1']);
    table.play({ do: 'pass' }, { do: 'pass' }, { do: 'pass' });
    expect([table.fight.turn, table.waitingFor()]).toEqual([2, 'Pillard 2']);
    expect(table.refusal({ do: 'initiative', dice: [1, 1, 1] })).toBeDefined();
  });

  it('is asked of a latecomer alone, who then takes its place', () => {
    const table = donjon.fight(['Brunehaut'], ['Pillard', { character: 'Pillard', name: 'Chef', arrives: 2 }]);
    table.play({ do: 'initiative', dice: [20, 1] }, { do: 'pass' }, { do: 'pass' });
    expect(table.waitingFor()).toBeUndefined();
    expect(orderOf(table.play({ do: 'initiative', dice: [10] }))).toEqual(['Brunehaut', 'Chef', 'Pillard']);
  });

  it('is the game master’s to roll or to set in a game that has none', () => {
    const table = serments.fight(['La passeuse'], [{ character: 'La passeuse', name: 'Ombre' }]);
    expect([table.fight.turn, table.waitingFor()]).toEqual([1, 'La passeuse']);
    expect(table.play({ do: 'initiative', roll: '1d6 + Ruse', dice: [2, 5] }).waitingFor()).toBe('Ombre');
    expect(table.play({ do: 'set-initiative', target: 'La passeuse', value: 5 }).waitingFor()).toBe('La passeuse');
  });
});

describe('an attack', () => {
  it.each([
    ['misses one under the target’s Défense', [7], 9],
    ['hits at it', [8, 2], 9 - 5],
    ['rolls the weapon’s dice at each mention on a natural 20', [20, 1, 4], 9 - 8],
  ])('%s', (_title, dice, life) => {
    const table = ford().play({ do: 'attack', weapon: 'Épée', target: 'Pillard', dice });
    expect([lifeOf(table, 'Pillard'), table.waitingFor()]).toEqual([life, 'Pillard']);
  });

  it('misses on a natural 1, whatever its total', () => {
    expect(
      ford()
        .play({ do: 'attack', modifier: 30, dice: [1] })
        .rolls()
        .at(-1),
    ).toMatchObject({ total: 36, outcome: 'Raté' });
  });

  it('meets the armor’s bonus, and the effects on defense where nobody reacts', () => {
    const hits = (face, ...before) =>
      ford()
        .play({ do: 'pass' }, ...before)
        .refusal({ do: 'attack', dice: [face] })
        ?.includes('Too few dice') ?? false;
    const shield = { do: 'effect', target: 'Brunehaut', name: 'Bouclier', value: 2, to: 'defense' };
    expect([hits(11), hits(12), hits(13, shield), hits(14, shield)]).toEqual([false, true, false, true]);
  });

  it('takes the effects on its roll, its damage and the target’s soak', () => {
    const effect = (target, value, to) => ({ do: 'effect', target, name: to, value, to });
    const table = ford().play(
      effect('Brunehaut', 1, 'attack'),
      effect('Brunehaut', 4, 'damage'),
      effect('Pillard', 3, 'soak'),
    );
    expect(lifeOf(table.play({ do: 'attack', dice: [7, 1] }), 'Pillard')).toBe(9 - (1 + 3 + 4 - 3));
  });

  it('is helped by a bonus in a game that rolls under, and by one on the trait that its weapon reads', () => {
    const aimed = cellar().play({ do: 'effect', target: 'La libraire', name: 'Visée', value: 10, to: 'Pistolet' });
    expect(
      aimed
        .play({ do: 'attack', modifier: 5, dice: [55, 1] })
        .rolls()
        .at(-2),
    ).toMatchObject({ total: 40, outcome: 'Touché' });
  });

  it('uses the game’s defaults for a fighter who has no weapon, and for the fields that a weapon leaves out', () => {
    const game = playing({
      ...wanted('enquete'),
      'b.character.yaml': 'name: Le veilleur nu\nextends: Le veilleur\nweapons: []',
    });
    const table = game.fight(['Le veilleur nu'], ['Le veilleur']).play({ do: 'initiative' });
    table.play({ do: 'attack', dice: [55, 3] }, { do: 'take' }, { do: 'attack', dice: [55, 6] }, { do: 'take' });
    expect([lifeOf(table, 'Le veilleur'), lifeOf(table, 'Le veilleur nu')]).toEqual([14 - 3, 14 - 7]);
  });

  it('rolls a field’s own dice apart, so that natural is the roll’s die alone', () => {
    const game = playing({
      ...wanted('donjon'),
      'b.character.yaml': 'name: B\nlife: 5\nweapons: [{ name: Arc, bonus: 1d4 }]',
    });
    const table = game
      .fight(['B'], ['Pillard'])
      .play({ do: 'initiative', dice: [20, 1] }, { do: 'attack', dice: [4, 16, 2] });
    expect(table.rolls().at(-2)).toMatchObject({ total: 20, outcome: 'Touché' });
  });
});

it('a game’s formula that fails greys the target for whom it does', () => {
  const game = gameOf(
    'attributes: [Cuir]\nfight: { attack: { roll: 1d6, outcomes: [{ name: Coup, damage: 6 / target.Cuir }] } }',
    'name: A\nlife: 9\n---\nname: B\nlife: 9\nattributes: { Cuir: 2 }',
  );
  const { fight } = game.fight([{ character: 'B', name: 'Héros' }], ['A', 'B']);
  const [{ options }] = checkedOffers(fight).find(({ command }) => command.do === 'attack').fields;
  expect(options.map(({ refusal }) => refusal)).toEqual([expect.stringContaining('divides by zero'), undefined]);
});

describe('a reaction', () => {
  const shot = () => cellar().play({ do: 'attack', dice: [40, 6] });

  it.each([
    [{ do: 'take' }, 14 - 6],
    [{ do: 'react', with: 'Esquiver', dice: [25] }, 14],
    [{ do: 'react', dice: [26] }, 14 - 6],
  ])('%j leaves %i life, on the target’s own traits', (answer, life) => {
    expect([lifeOf(shot(), 'Le veilleur'), shot().waitingFor()]).toEqual([14, 'Le veilleur']);
    expect(lifeOf(shot().play(answer), 'Le veilleur')).toBe(life);
  });

  it('is not waited for from one who cannot defend', () => {
    const table = cellar().play({ do: 'effect', target: 'Le veilleur', name: 'Lié', prevents: ['defend'] });
    expect(lifeOf(table.play({ do: 'attack', dice: [40, 6] }), 'Le veilleur')).toBe(14 - 6);
  });

  it('may be opposed to the attack, and its effect falls on whoever reacts', () => {
    const game = gameOf(
      `attributes: [Lame]
weapon: { damage: 4 }
fight:
  attack:
    roll: 1d10 + Lame
    outcomes:
      - { name: Bévue, when: natural = 1, effect: { name: À terre, on: self } }
      - { name: Coup, damage: weapon.damage, effect: { name: Entaille } }
  reactions:
    Parer:
      roll: 1d10 + Lame
      outcomes:
        - { name: Paré, when: total > attacker.total, success: true, effect: { name: Ouverture } }
        - { name: Percé, damage: damage + attacker.Lame }`,
      'name: A\nlife: 20\nattributes: { Lame: 3 }\n---\nname: B\nlife: 20\nattributes: { Lame: 1 }',
    );
    const after = (...commands) => {
      const table = game.fight(['A'], ['B']).play(...commands);
      return [lifeOf(table, 'B'), effectsOf(table, 'A'), effectsOf(table, 'B')];
    };
    const attack = { do: 'attack', dice: [5] };
    expect(after(attack, { do: 'react', dice: [8] })).toEqual([20, [], ['Ouverture']]);
    expect(after(attack, { do: 'react', dice: [7] })).toEqual([20 - 7, [], ['Entaille']]);
    expect(after({ do: 'attack', dice: [1] })).toEqual([20, ['À terre'], []]);
  });
});

describe('turns and gauges', () => {
  it('put a fighter out by the game’s own test, and bring it back', () => {
    const table = cellar().play({ do: 'set-gauge', target: 'Le veilleur', gauge: 'raison', value: 0 });
    expect(outcomeOf(table.fight)).toEqual({ winner: 'Heroes' });
    expect(
      outcomeOf(table.play({ do: 'set-gauge', target: 'Le veilleur', gauge: 'raison', value: 1 }).fight),
    ).toBeUndefined();
  });

  it('take damage, healing and “life” to the first gauge, whatever its key', () => {
    const table = serments.fight(['La passeuse'], [{ character: 'La passeuse', name: 'Ombre' }]);
    table.play({ do: 'damage', target: 'Ombre', amount: 4 }, { do: 'heal', target: 'Ombre', amount: 1 });
    expect(table.gauges('Ombre')).toEqual({ souffle: 2 });
    table.play(
      { do: 'effect', target: 'Ombre', name: 'Noyade', 'each-turn': { life: -2 } },
      { do: 'pass' },
      { do: 'pass' },
    );
    expect(table.events.findLast(({ fact }) => fact === 'out').defaults).toEqual(['out-at']);
    expect(table.refusal({ do: 'attack' })).toMatch(/no command “attack”/);
  });

  it('give each fighter the game’s actions and those of its effects', () => {
    const game = gameOf(
      'attributes: [Vif]\nfight:\n  actions: 1 + Vif\n  attack: { roll: 1d6, outcomes: [{ name: Coup, damage: 1 }] }',
      'name: A\nlife: 20\nattributes: { Vif: 1 }\n---\nname: B\nlife: 20',
    );
    const [table, attack] = [game.fight(['A'], ['B']), { do: 'attack', dice: [1] }];
    expect([1, 2, 3].map(() => table.play(attack).waitingFor())).toEqual(['A', 'B', 'A']);
    table.play({ do: 'effect', target: 'B', name: 'Lent', actions: -1, turns: 1 }, attack, { do: 'pass' });
    expect([table.fight.turn, table.waitingFor(), effectsOf(table, 'B')]).toEqual([3, 'A', []]);
  });

  it('keep one who is held to breaking free', () => {
    const table = ford().play({ do: 'effect', target: 'Brunehaut', name: 'Filet', held: true });
    expect(table.refusal({ do: 'attack' })).toMatch(/must break free/);
    expect(effectsOf(table.play({ do: 'escape', dice: [3] }, { do: 'pass' }), 'Brunehaut')).toEqual(['Filet']);
    expect(effectsOf(table.play({ do: 'escape', dice: [4] }), 'Brunehaut')).toEqual([]);
  });

  it('apply the effect of a check’s outcome, by the name of one of the campaign’s conditions', () => {
    const game = gameOf(
      'check:\n  roll: 1d6 + score\n  outcomes: [{ name: Oui, when: total > 3, success: true }, { name: Non, effect: Troublé }]',
      'name: A\nlife: 5\nskills: { Foi: 0 }',
      { 'paravent.yaml': 'system: g\nconditions: [{ name: Troublé, value: -1 }]' },
    );
    const table = game.fight(['A'], [{ character: 'A', name: 'B' }]);
    table.play(...[3, 4].map((face) => ({ do: 'check', by: 'A', roll: 'Foi', dice: [face] })));
    expect(table.rolls().map(({ outcome }) => outcome)).toEqual(['Non', 'Non']);
  });
});

describe('an armor that has life', () => {
  it('loses what it stopped on the faces that fell, and then stops nothing', () => {
    const game = playing({
      ...wanted('enquete'),
      'b.character.yaml': 'name: B\nextends: Le veilleur\narmor: Cuir',
      'c.armor.yaml': 'name: Cuir\nprotection: 3\nlife: 4',
    });
    const table = game.fight(['La libraire'], ['B']).play({ do: 'initiative' });
    const shot = (face) => ({
      ...table.play({ do: 'attack', dice: [1, face] }, { do: 'take' }, { do: 'pass' }).gauges('B'),
    });
    expect([2, 5, 5].map(shot)).toMatchObject([
      { life: 14, armor: 2 },
      { life: 12, armor: 0 },
      { life: 7, armor: 0 },
    ]);
  });
});
