import { describe, expect, test } from 'vitest';
import { Ruleset } from '../../../../src/engine/ruleset';
import { scion } from '../../../../src/engine/systems/scion';
import { tableWith } from '../../../support/session';
import { battle as scripted, bolt, brute, defaultsMarked, faces, maelle, note, wounds } from './characters';
import { effectsOn, WAYS } from './ways';

/** Maëlle rolls its 5 dice with no Epic success. */
const ROLL = 'Astuce + Vigilance';
const power = (keys) => ({ system: 'scion', name: 'Don', ...keys });
const knowing = (keys, changes = {}) => maelle(changes, { techniques: [power(keys)] });
const USE = { do: 'technique', by: 'Maëlle', technique: 'Don' };
const friend = (changes = {}) => brute({ name: 'Ami', ...changes });

describe.each(WAYS)('A power, %s,', (_way, battle) => {
  const duel = (keys, changes = {}, setup = {}) => battle({ heroes: [knowing(keys, changes)], ...setup });
  const withFriend = (keys, changes = {}, setup = {}) =>
    battle({ heroes: [knowing(keys), friend(changes)], places: [0, 3, 2], ...setup });

  describe('that supports', () => {
    test('heals an ally by a formula, lightest wounds first unless `healing-order` says otherwise', () => {
      const healed = (rules) =>
        withFriend({ use: 'support', heals: 'Légende' }, { wounds: { bashing: 2, lethal: 3 } }, { rules }).play({
          ...USE,
          target: 'Ami',
        });
      expect(wounds(healed({}), 'Ami')).toEqual([0, 2, 0]);
      expect(defaultsMarked(healed({}))).toContain('healing-order');
      expect(wounds(healed({ 'healing-order': 'worst' }), 'Ami')).toEqual([2, 0, 0]);
    });

    test('heals by dice, and tells only what was healed', () => {
      const played = duel({ use: 'action', heals: '1d6' }, { wounds: { lethal: 2 } }).play({ ...USE, dice: [5] });
      expect(wounds(played, 'Maëlle')).toEqual([0, 0, 0]);
      expect(played.log()).toContain('Maëlle recovers 2.');
    });

    test('works only when its roll succeeds, after a reroll too', () => {
      const failed = () =>
        withFriend({ roll: `${ROLL} vs 2`, heals: 1 }, { wounds: { lethal: 1 } }).play({
          ...USE,
          target: 'Ami',
          dice: faces(5, 1),
        });
      expect(wounds(failed().play({ do: 'accept' }), 'Ami')).toEqual([0, 1, 0]);
      expect(wounds(failed().play({ do: 'reroll', dice: faces(5, 2) }), 'Ami')).toEqual([0, 0, 0]);
    });

    test('reaches every ally with `targets: all`', () => {
      const played = withFriend({ targets: 'all', effect: { name: 'Béni', value: 1 } }).play(USE);
      expect(['Maëlle', 'Ami', 'Brute'].map((name) => effectsOn(played, name))).toEqual([['Béni'], ['Béni'], []]);
    });

    test('reaches a dead ally only with `revives`', () => {
      const bereaved = (keys) => withFriend({ heals: 2, ...keys }).play({ do: 'damage', target: 'Ami', amount: 8 });
      expect(bereaved({}).refusal({ ...USE, target: 'Ami' })).toBe('Ami is out of the fight.');
      const played = bereaved({ revives: true }).play({ ...USE, target: 'Ami' });
      expect(played.fighter('Ami')).toMatchObject({ out: false, effects: [], gauges: { lethal: 5 } });
    });

    test('raises its own user once the fight is over, as often as its `uses`', () => {
      const fall = { do: 'damage', target: 'Maëlle', amount: 7 };
      const played = duel({ heals: 3, revives: true, uses: 1 }).play(fall, USE);
      expect(played.fighter('Maëlle')).toMatchObject({ out: false, gauges: { lethal: 4, 'uses:Don': 0 } });
      expect(played.waitingFor()).toBe('Brute');
      expect(played.play(fall).offers()).toEqual([]);
    });

    test('makes a user who failed to rise wait for its Speed', () => {
      const played = withFriend({ roll: ROLL, heals: 3, revives: true, speed: 3 });
      // Her wounds leave 2 of her 5 dice: −4, less 1 for Epic Stamina.
      played.play({ do: 'damage', target: 'Maëlle', amount: 7 }, { ...USE, dice: faces(2) });
      played.play({ do: 'inactive', by: 'Brute' });
      expect([played.fight.turn, played.refusal(USE)]).toEqual([4, 'Maëlle can try to rise again on tick 6.']);
    });
  });

  describe('that costs', () => {
    test('takes points, a share of a gauge and counters', () => {
      const cost = { légende: 2, willpower: '50%', Faveurs: 1 };
      const played = duel({ cost }, { counters: { Faveurs: 2 } }).play(USE);
      expect(played.gauges('Maëlle')).toMatchObject({ 'legend-points': 7, willpower: 3, Faveurs: 1 });
      expect(duel({ cost }, { counters: { Faveurs: 0 } }).refusal(USE)).toBe('Don costs 1 Faveurs, and Maëlle has 0.');
    });

    test('marks wounds for `life` or for a kind of wound', () => {
      expect(wounds(duel({ cost: { life: 2 } }).play(USE), 'Maëlle')).toEqual([0, 2, 0]);
      const bruising = { rules: { 'life-wounds': 'bashing' } };
      expect(wounds(duel({ cost: { vie: 2 } }, {}, bruising).play(USE), 'Maëlle')).toEqual([2, 0, 0]);
      expect(wounds(duel({ cost: { aggravated: 1 } }).play(USE), 'Maëlle')).toEqual([0, 0, 1]);
      expect(duel({ cost: { life: 2 } }, { wounds: { lethal: 6 } }).refusal(USE)).toContain('costs 2');
    });

    test('lets its user give her last level to an attack', () => {
      const played = duel({ roll: ROLL, damage: 1, cost: { life: 7 } });
      played.play(USE, { do: 'dodge', dice: [...faces(5, 3), ...faces(2, 4)] });
      expect([wounds(played, 'Brute'), played.fighter('Maëlle').out]).toEqual([[0, 3, 0], true]);
    });
  });

  describe('that attacks', () => {
    const guards = { foes: [brute(), brute({ name: 'Garde' })], places: [0, 2, 2] };

    test('takes its damage dice from a formula or from dice', () => {
      const hit = (damage, dice) => duel({ roll: ROLL, damage }).play(USE, { do: 'dodge', dice });
      expect(wounds(hit('Légende * 2', [...faces(5, 3), ...faces(6 + 1, 5)]), 'Brute')).toEqual([0, 4, 0]);
      expect(wounds(hit('1d4', [...faces(5, 3), 2, ...faces(2 + 1, 3)]), 'Brute')).toEqual([0, 2, 0]);
    });

    test('still wounds by its extra successes when it has no `damage` and no effect', () => {
      const played = duel({ use: 'attack', roll: ROLL }).play(USE, {
        do: 'dodge',
        dice: [...faces(5, 5), ...faces(3, 3)],
      });
      expect(wounds(played, 'Brute')).toEqual([0, 2, 0]);
    });

    test('leaves its effects on a hit that is all soaked, and none on a miss', () => {
      const keys = { roll: ROLL, damage: 1, effect: [{ name: 'Gelé' }, { name: 'Élan', on: 'self' }] };
      const soaked = duel(keys).play(USE, { do: 'dodge', dice: [...faces(5, 3), ...faces(2)] });
      expect([effectsOn(soaked, 'Brute'), effectsOn(soaked, 'Maëlle')]).toEqual([['Gelé'], ['Élan']]);
      const missed = duel(keys).play(USE, { do: 'dodge', dice: faces(5, 2) }, { do: 'accept' });
      expect([effectsOn(missed, 'Brute'), effectsOn(missed, 'Maëlle')]).toEqual([[], []]);
    });

    test('is paid once and rolled against each opponent with `targets: all`', () => {
      const effect = { name: 'Élan', on: 'self', stacks: true };
      const played = duel({ roll: ROLL, damage: 1, targets: 'all', cost: { legend: 2 }, effect }, {}, guards).play(
        USE,
        { do: 'dodge', by: 'Brute', dice: [...faces(5, 3), ...faces(2, 2)] },
        { do: 'parry', by: 'Garde', dice: [...faces(5, 5), ...faces(3, 3)] },
      );
      expect([wounds(played, 'Brute')[1], wounds(played, 'Garde')[1]]).toEqual([1, 2]);
      expect([played.gauges('Maëlle')['legend-points'], effectsOn(played, 'Maëlle')]).toEqual([7, ['Élan']]);
      expect(defaultsMarked(played)).toContain('several-targets');
    });

    test('keeps to its number of targets, and loses the dice of `several-targets`', () => {
      const both = { ...USE, target: ['Brute', 'Garde'] };
      expect(duel({ roll: ROLL, damage: 1 }, {}, guards).refusal(both)).toContain('its limit is 1');
      const played = duel(
        { roll: ROLL, damage: 1, targets: 2 },
        {},
        { ...guards, rules: { 'several-targets': 'targets' } },
      );
      expect(played.play(both, { do: 'dodge', dice: faces(5 - 2) }).waitingFor()).toBe('Maëlle');
    });

    test('is resisted with half the traits and their Epic successes, or as `resistance-dv` says', () => {
      const shown = (rules) =>
        duel({ roll: ROLL, 'resisted-by': 'Dextérité + Légende' }, {}, { foes: [maelle({ name: 'Rivale' })], rules })
          .play(USE)
          .offers()[0].variant;
      expect([shown({}), shown({ 'resistance-dv': 'pool' })]).toEqual(['DV 6', 'DV 7']);
    });
  });

  test('that boosts brings its effect and its damage formula to a weapon', () => {
    const played = duel({ use: 'boost', damage: 'Légende', effect: 'En feu' }).play(
      { do: 'attack', power: 'Don' },
      // The spear 3, Legend 3, Strength 3, and 1 success past the DV.
      { do: 'dodge', dice: [...faces(9, 1), ...faces(10, 3)] },
    );
    expect([wounds(played, 'Brute'), effectsOn(played, 'Brute')]).toEqual([[0, 2, 0], ['En feu']]);
  });

  describe('that defends', () => {
    const thorns = { use: 'defense', damage: 4, type: 'aggravated', effect: 'Brûlé' };
    const attacked = (keys) => duel(keys, {}, { places: [2, 0] }).play({ do: 'attack' });

    test('turns its damage and its effect on the attacker that it stops, and on no other', () => {
      const stopped = attacked(thorns).play({ do: 'parry', power: 'Don', dice: [...faces(6, 7), ...faces(4, 3)] });
      expect([wounds(stopped, 'Brute'), effectsOn(stopped, 'Brute')]).toEqual([[0, 0, 3], ['Brûlé']]);
      const beaten = attacked(thorns).play({ do: 'parry', power: 'Don', dice: [...faces(6, 8), ...faces(9)] });
      expect([wounds(beaten, 'Brute'), effectsOn(beaten, 'Brute')]).toEqual([[0, 0, 0], []]);
    });

    const cover = { do: 'defend', by: 'Maëlle', technique: 'Don' };
    const threatened = (keys) =>
      withFriend({ defense: 1, cost: { legend: 1 }, ...keys }, {}, { places: [2, 3, 0] }).play({
        do: 'attack',
        target: 'Ami',
      });

    test("takes an ally's place with `protects: allies`, and the blow if it fails", () => {
      const played = threatened({ protects: 'allies' }).play({ ...cover, dice: [...faces(6, 9), ...faces(9, 9)] });
      expect(played.log()).toContain('Maëlle steps in for Ami.');
      expect(played.rolls().at(-2).difficulty).toBe(7 + 1 + 1);
      expect([wounds(played, 'Ami')[0], wounds(played, 'Maëlle')[0]]).toEqual([0, 9 - 7]);
      expect(played.gauges('Maëlle')['legend-points']).toBe(8);
    });

    test('covers nobody without it', () => {
      expect(threatened({}).refusal(cover)).toContain('Maëlle cannot “defend” now');
    });
  });

  test('that is passive always applies', () => {
    expect(note(duel({ use: 'passive', effect: { value: 2, to: 'defense' } }), 'Maëlle', 'Dodge DV')).toBe('9');
  });
});

describe('In a script', () => {
  test('a target may answer with `defend`, which takes its higher DV', () => {
    const played = scripted({ foes: [brute({}, { techniques: [power({ defense: 2 })] })] }).play(
      { do: 'attack' },
      { do: 'defend', technique: 'Don', dice: faces(9, 3) },
    );
    expect(played.log()).toContain('Brute parries with Massue: the attack must exceed a DV of 5.');
  });

  test('`power` heals too, and `attack` may name a power that is resisted', () => {
    const healer = scripted({ heroes: [knowing({ heals: 1 }, { wounds: { lethal: 2 } })] });
    expect(wounds(healer.play({ do: 'power', power: 'Don' }), 'Maëlle')).toEqual([0, 1, 0]);
    const gazer = scripted({ heroes: [knowing({ roll: ROLL, 'resisted-by': 'Astuce', effect: 'Cloué' })] });
    gazer.play({ do: 'attack', with: 'Don' }, { do: 'resist', dice: faces(5, 2) });
    expect(effectsOn(gazer, 'Brute')).toEqual(['Cloué']);
  });

  test('one use does not pay for two attacks', () => {
    const played = scripted({ heroes: [knowing({ roll: ROLL, damage: 1, uses: 1 })] });
    expect(played.refusal({ do: 'two-attacks', with: 'Don' })).toContain('no use of Don left');
  });

  test('an argument that the power cannot take is refused', () => {
    expect(scripted().refusal({ do: 'technique', technique: 'Foudre', difficulty: 2 })).toContain(
      'Leave out “difficulty”',
    );
    const played = scripted({ heroes: [maelle({}, { techniques: [power({}), { ...bolt, use: 'boost' }] })] });
    expect(played.refusal({ ...USE, power: 'Foudre' })).toContain('takes no boost');
  });
});

test.each([
  [{ use: 'support', heals: 1, damage: 2, piercing: true, accuracy: 1 }, ['damage', 'piercing', 'accuracy']],
  [
    { use: 'passive', cost: { legend: 1 }, speed: 3, effect: { value: 1, turns: 2 } },
    ['cost', 'speed', 'effect.turns'],
  ],
  [
    { use: 'attack', roll: ROLL, heals: 1, type: 'bashing', effect: { actions: -1 } },
    ['heals', 'effect.actions', 'type'],
  ],
  [{ use: 'defense', targets: 2, roll: ROLL, piercing: true }, ['targets', 'roll', 'piercing']],
  [{ use: 'boost', protects: 'allies', 'resisted-by': 'Astuce' }, ['protects', 'resisted-by']],
])('The keys that %j cannot use are faults', (keys, paths) => {
  const faults = scion.inspectTechnique(new Ruleset(scion), power(keys));
  expect(faults.map(({ code, path }) => `${code} ${path.join('.')}`)).toEqual(
    paths.map((path) => `unused-field ${path}`),
  );
});

test('A resistance with dice is a fault', () => {
  const faults = scion.inspectTechnique(new Ruleset(scion), power({ roll: ROLL, 'resisted-by': '2d6' }));
  expect(faults).toMatchObject([{ code: 'game-rule', path: ['resisted-by'] }]);
});

describe('A power that costs `life`', () => {
  test('marks its wounds when the game master rolls it in a fight', () => {
    const played = scripted({ heroes: [knowing({ roll: 'Astuce', cost: { life: 2 } })] });
    expect(wounds(played.play({ do: 'check', by: 'Maëlle', roll: 'Don', dice: faces(3) }), 'Maëlle')).toEqual([
      0, 2, 0,
    ]);
  });

  test('adds them to the sheet when it is rolled outside one', async () => {
    const table = await tableWith({
      'paravent.yaml': 'system: scion\n',
      'ida.character.yaml': 'name: Ida\nattributes: { Astuce: 2 }\nwounds: { lethal: 1 }\ntechniques: [Don]\n',
      'don.technique.yaml': 'name: Don\nroll: Astuce\ncost: { life: 2 }\n',
    });
    const roller = { sheet: table.key('ida.character.yaml'), roll: { technique: 'Don' } };
    await table.panel.ask('roll', { roller, dice: [7, 2] });
    const [{ id, spent }] = table.panel.shown.rolls;
    expect(spent).toBe('Spent: Lethal wounds +2');
    await table.panel.ask('spending', { campaign: '/campaign', id, apply: true });
    expect(table.text('ida.character.yaml')).toContain('wounds: { lethal: 3 }');
  });
});
