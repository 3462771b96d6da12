import { describe, expect, test } from 'vitest';
import { brute, cuirass, defaultsMarked, dodgeDv, faces, maelle, note, placeOf, spearBlow, wounds } from './characters';
import { effectsOn, WAYS } from './ways';

describe.each(WAYS)('Played %s,', (_way, battle) => {
  const under = (keys, setup = {}) =>
    battle({ heroes: [maelle({ conditions: [{ name: 'Sort', ...keys }] })], ...setup });
  const bruteUnder = (keys, setup = {}) =>
    battle({ foes: [brute({ conditions: [{ name: 'Sort', ...keys }] })], ...setup });

  describe('an effect', () => {
    test('on traits moves DVs, soak and damage', () => {
      const played = under({ traits: { Dextérité: 2, Vigueur: 2, Force: 1 } });
      const figures = ['Dodge DV', 'Parry DV', 'Soak'].map((label) => note(played, 'Maëlle', label));
      expect(figures).toEqual(['8', '8', '9 / 6 / 3']);
      played.play({ do: 'attack' }, { do: 'dodge', dice: [...faces(9 + 2, 1), ...faces(3 + 4 + 1, 2)] });
      expect(wounds(played, 'Brute')).toEqual([0, 1, 0]);
    });

    test('on Legend moves its points and what a point buys', () => {
      const played = battle().play({ do: 'effect', target: 'Maëlle', name: 'Déchue', traits: { Légende: -1 } });
      expect([played.gauges('Maëlle')['legend-points'], dodgeDv(played, 'Maëlle')]).toEqual([4, 6]);
      played.play({ do: 'miscellaneous', roll: 'Force', legend: true, dice: faces(3) });
      expect(played.rolls().at(-1).total).toBe(2);
    });

    test('adds dice `to: damage`, and points `to: soak`', () => {
      const heroes = [maelle({ modifiers: [{ name: 'Rage', value: 2, to: 'damage' }] })];
      const played = bruteUnder({ value: 3, to: 'soak' }, { heroes });
      played.play({ do: 'attack' }, { do: 'dodge', dice: [...faces(9, 1), ...faces(7 + 2, 6)] });
      expect(wounds(played, 'Brute')).toEqual([0, 6 - 1 - 3, 0]);
    });

    test('reads `life` in `when` as the levels that are not marked', () => {
      const played = under({ value: 2, to: 'defense', when: 'life < 5' });
      const after = (amount) => dodgeDv(played.play({ do: 'damage', target: 'Maëlle', amount }), 'Maëlle');
      expect([after(2), after(1)]).toEqual([7, 9]);
    });

    test('acts each time its bearer comes to act, until its ticks run out', () => {
      // The brute comes to act on ticks 3, 6 and 9. The effect ends on tick 8.
      const played = bruteUnder({ 'each-turn': { life: -1 }, turns: 7 }, { places: [0, 2] });
      const after = (...steps) => wounds(played.play(...steps), 'Brute')[1];
      expect(after({ do: 'inactive' })).toBe(1);
      expect(after({ do: 'dash', by: 'Brute' })).toBe(2);
      expect(after({ do: 'dash', by: 'Brute' }, { do: 'inactive', by: 'Maëlle' })).toBe(2);
      expect(defaultsMarked(played)).toContain('life-wounds');
    });

    test('acts on a fighter who starts at place 0 or breaks off, and moves any gauge', () => {
      const played = under({ 'each-turn': { bashing: 1, legend: -2 } }, { places: [0, 1] });
      expect(played.gauges('Maëlle')).toMatchObject({ bashing: 1, 'legend-points': 7 });
      played.play({ do: 'guard' }, { do: 'break-off', by: 'Maëlle' });
      expect(played.gauges('Maëlle')).toMatchObject({ bashing: 2, 'legend-points': 5 });
    });

    test('that brings its bearer down lets the wheel turn on', () => {
      const foes = [brute({ conditions: [{ name: 'Venin', 'each-turn': { lethal: 7 } }] }), brute({ name: 'Garde' })];
      const played = battle({ foes, places: [0, 2, 4] }).play({ do: 'inactive' });
      expect([played.fighter('Brute').out, played.fight.turn, played.waitingFor()]).toEqual([true, 5, 'Garde']);
    });

    test.each([
      ['attack', ['attack', 'technique', 'two-attacks']],
      ['technique', ['technique']],
      ['move', ['dash', 'move']],
      ['act', ['attack', 'technique', 'guard', 'aim', 'two-attacks', 'dash', 'move', 'miscellaneous']],
    ])('that prevents `%s` greys those commands with its name', (deed, greyed) => {
      const refused = under({ prevents: [deed] })
        .offers()
        .filter(({ refusal }) => refusal?.startsWith('Sort keeps Maëlle from'));
      expect(refused.map(({ command }) => command.do)).toEqual(greyed);
    });

    test('that prevents `act` leaves its bearer to wait, with her whole DV', () => {
      const played = under({ prevents: ['act'] }).play({ do: 'wait' });
      expect([placeOf(played, 'Maëlle'), dodgeDv(played, 'Maëlle')]).toEqual([5 - 2, 7]);
      expect(battle().refusal({ do: 'wait' })).toContain('can act');
    });

    test('that prevents `defend` leaves its bearer to take the blow', () => {
      const played = under({ prevents: ['defend'] }, { places: [2, 0] }).play({ do: 'attack' });
      expect(played.refusal({ do: 'dodge' })).toBe('Sort keeps Maëlle from defending.');
      played.play({ do: 'take', dice: [...faces(6, 1), ...faces(4 + 4 + 1, 8)] });
      expect(wounds(played, 'Maëlle')).toEqual([1, 0, 0]);
    });
  });

  describe('a fighter who is held', () => {
    test('neither attacks nor moves, unless `held-can-attack` lets it attack', () => {
      for (const command of ['attack', 'dash', 'aim'])
        expect(under({ held: true }).refusal({ do: command })).toBe('Sort holds Maëlle, who must break free first.');
      const lenient = under({ held: true }, { rules: { 'held-can-attack': true } });
      expect([lenient.refusal({ do: 'attack' }), lenient.refusal({ do: 'move' })]).toEqual([
        undefined,
        expect.any(String),
      ]);
    });

    test('has the DV of `held-dv`', () => {
      const dv = (rules) => dodgeDv(under({ held: true }, { rules }), 'Maëlle');
      expect([dv({}), dv({ 'held-dv': 0 })]).toEqual([5, 0]);
    });

    test('breaks free with 2 successes of Strength + Brawl, as a miscellaneous action', () => {
      const failed = () => under({ held: true }).play({ do: 'escape', dice: faces(5, 1) });
      expect(effectsOn(failed().play({ do: 'accept' }), 'Maëlle')).toEqual(['Sort']);
      const played = failed().play({ do: 'reroll', dice: faces(5, 2) });
      expect([effectsOn(played, 'Maëlle'), placeOf(played, 'Maëlle'), dodgeDv(played, 'Maëlle')]).toEqual([[], 3, 6]);
      expect(defaultsMarked(played)).toEqual(expect.arrayContaining(['escape-roll', 'escape-difficulty']));
    });

    test('follows `escape-roll` and `escape-difficulty`', () => {
      const rules = { 'escape-roll': 'Astuce', 'escape-difficulty': 1 };
      expect(effectsOn(under({ held: true }, { rules }).play({ do: 'escape', dice: faces(3, 1) }), 'Maëlle')).toEqual(
        [],
      );
      expect(battle().refusal({ do: 'escape' })).toBe('Nothing holds Maëlle.');
    });
  });

  describe('an armor', () => {
    // Its lethal soak of 2 comes on top of the brute's own 1. His Dodge DV stays at 2.
    const plate = { ...cuirass, 'mobility-penalty': 0, life: 3 };
    const clad = (armor = {}, setup = {}) => battle({ foes: [brute({}, { armor: { ...plate, ...armor } })], ...setup });
    const left = (played) => [played.gauges('Brute').armor, wounds(played, 'Brute')[1]];

    test('loses what it stops, which is not what the body would have soaked', () => {
      const after = (damage) => left(clad().play(...spearBlow(1, damage)));
      expect([after(1), after(2), after(5)]).toEqual([
        [3, 0],
        [2, 0],
        [1, 2],
      ]);
    });

    test('wears as `armor-wear` says, and under a soak that comes off the dice', () => {
      expect(left(clad({ life: 9 }, { rules: { 'armor-wear': 'stopped + damage' } }).play(...spearBlow(1, 5)))).toEqual(
        [5, 2],
      );
      const played = clad({}, { rules: { soak: 'dice' } });
      expect(left(played.play({ do: 'attack' }, { do: 'dodge', dice: [...faces(9, 1), ...faces(7 - 3, 1)] }))).toEqual([
        1, 1,
      ]);
    });

    test('gives its whole soak to the blow that breaks it, and then nothing at all', () => {
      const claws = { name: 'Griffes', skill: 'Bagarre', speed: 4 };
      const gear = { life: 1, modifiers: [{ name: 'Élan', value: 1, to: 'defense' }], weapons: [claws] };
      const played = clad(gear, { places: [0, 0] });
      expect([dodgeDv(played, 'Brute'), played.refusal({ do: 'attack', by: 'Brute', with: 'Griffes' })]).toEqual([
        3,
        undefined,
      ]);
      played.play({ do: 'attack', by: 'Maëlle' }, { do: 'dodge', dice: [...faces(9, 2), ...faces(7, 4)] });
      expect(played.log()).toContain('Maëlle hits Brute: 1 lethal damage after a soak of 3.');
      expect([dodgeDv(played, 'Brute'), note(played, 'Brute', 'Soak')]).toEqual([2, '2 / 1 / 0']);
      expect(played.refusal({ do: 'attack', by: 'Brute', with: 'Griffes' })).toContain('cannot be “Griffes”');
    });

    test('regenerates when its wearer comes to act', () => {
      expect(left(clad({ regenerates: 1 }).play(...spearBlow(1, 5)))).toEqual([3 - 2 + 1, 2]);
    });

    test('neither soaks nor wears against `ignores-armor`, nor do its modifiers', () => {
      const heroes = [maelle({}, { techniques: [{ name: 'Fantôme', use: 'boost', 'ignores-armor': true }] })];
      const played = clad({ modifiers: [{ name: 'Runes', value: 2, to: 'soak' }] }, { heroes });
      const [attack, dodge] = spearBlow(1, 5);
      expect(left(played.play({ ...attack, power: 'Fantôme' }, dodge))).toEqual([3, 4]);
    });

    test('lends its powers while it is worn', () => {
      const lent = { ...maelle({ wounds: { lethal: 2 } }), armorTechniques: [{ name: 'Baume', heals: 1 }] };
      const balm = { do: 'technique', technique: 'Baume' };
      expect(wounds(battle({ heroes: [lent] }).play(balm), 'Maëlle')).toEqual([0, 1, 0]);
      expect(battle({ heroes: [{ character: lent, armored: false }] }).refusal(balm)).toContain('cannot be “Baume”');
    });
  });

  test('an item heals, leaves its effect and is used up, as a miscellaneous action', () => {
    const items = [{ name: 'Hydromel', heals: 2, effect: 'Gaie' }];
    const played = battle({ heroes: [maelle({ items, wounds: { lethal: 3 } })] }).play({ do: 'use', item: 'Hydromel' });
    expect(played.gauges('Maëlle')).toMatchObject({ lethal: 1, 'item:Hydromel': 0 });
    expect([effectsOn(played, 'Maëlle'), placeOf(played, 'Maëlle')]).toEqual([['Gaie'], 3]);
    expect(played.play({ do: 'inactive' }).refusal({ do: 'use', item: 'Hydromel' })).toBe(
      'Maëlle has no Hydromel left.',
    );
  });
});
