import { describe, expect, test } from 'vitest';
import { forumD100 } from '../../../../src/engine/systems/forum-d100';
import { brigand, coat, effectsOf, hit, lifeOf, lysandre, notesOf, pass, table, take, vertigo } from './characters';

const dodge = (face) => ({ do: 'dodge', dice: [face] });
const counter = (face) => ({ do: 'counter', dice: [face] });

/** The life that the brigand loses to Lysandre's sabre: 7 against protection 2. */
const lost = (played) => 30 - lifeOf(played, 'Brigand');

/** Lysandre has countered, and it is her turn. */
const afterCounter = (rules = {}) => table({ rules }).play(pass, { ...hit, weapon: 'Matraque' }, counter(25));

describe('an attack', () => {
  test("it succeeds on a d100 at or under the weapon's skill, which a bonus raises", () => {
    expect(table().play({ do: 'attack', dice: [65] }).fight.board.blow).not.toBeNull();
    expect(
      table()
        .play({ do: 'attack', dice: [66] })
        .log(),
    ).toContain('The attack misses Brigand.');
    expect(
      table()
        .play({ do: 'attack', modifier: 10, dice: [75] })
        .rolls()[0].success,
    ).toBe(true);
  });

  test('after a success the result waits for the target, who takes it, dodges or counters', () => {
    const played = table().play(hit);
    expect(lost(played)).toBe(0);
    expect(forumD100.fight.prompt(played.fight)).toBe('Brigand faces 5 damage: take it, dodge or counter?');
    expect(played.offers().map(({ command }) => command.do)).toEqual(['take', 'dodge', 'counter']);
    expect(played.refusal({ do: 'attack', by: 'Lysandre' })).toMatch(/take it, dodge or counter/);
  });

  test('a weapon of 7 against protection 2 does 5; 8 after a failed dodge; 10 after a failed counter', () => {
    expect([take, dodge(21), counter(11)].map((reaction) => lost(table().play(hit, reaction)))).toEqual([5, 8, 10]);
  });

  test('the game master may rule out both reactions, or set the damage', () => {
    expect(lost(table().play({ ...hit, unavoidable: true }))).toBe(5);
    expect(lost(table().play({ ...hit, damage: 12 }, take))).toBe(10);
  });

  test('protection above the damage leaves 0, or the minimum-damage', () => {
    const foes = [brigand({}, { armor: { ...coat, protection: 9 } })];
    expect(lost(table({ foes }).play(hit, counter(99)))).toBe(0);
    expect(lost(table({ foes, rules: { 'minimum-damage': 'floor(damage / 3)' } }).play(hit, take))).toBe(2);
  });

  test('attack-roll changes the percentage', () => {
    const played = table({ rules: { 'attack-roll': 'skill / 5 + Dodge' } }).play(hit);
    expect(played.rolls()[0].difficulty).toBe(13 + 40);
  });

  test('a fighter with no weapon is told what it can do', () => {
    expect(table({ heroes: [brigand({ name: 'Nu', weapons: [] })] }).refusal(hit)).toMatch(
      /no weapon and no technique/,
    );
  });

  test('a blow whose target is removed is dropped, and the turn goes on', () => {
    const played = table({ foes: [{ character: brigand(), count: 2 }] }).play(hit, {
      do: 'remove',
      target: 'Brigand 1',
    });
    expect([played.fight.board.blow, played.waitingFor()]).toEqual([null, 'Brigand 2']);
  });
});

describe('a dodge', () => {
  test('at or under its percentage there is no hit, and the next action alone gets +10', () => {
    const played = table().play(hit, dodge(20));
    expect([lost(played), notesOf(played, 'Brigand')]).toEqual([0, ['Next action +10']]);
    played.play({ do: 'attack', dice: [99] }, pass, { do: 'attack', dice: [99] });
    expect(played.rolls().slice(2)).toMatchObject([{ difficulty: 65 }, { difficulty: 55 }]);
  });

  test('its bonus is not added to another dodge, and a move uses it up', () => {
    const played = table({ heroes: [{ character: lysandre(), count: 2 }] }).play(hit, dodge(1), hit, dodge(1));
    expect(played.rolls().at(-1).difficulty).toBe(20);
    expect(notesOf(played, 'Brigand')).toEqual(['Next action +10']);
    expect(notesOf(played.play({ do: 'move', direction: 'away' }), 'Brigand')).toEqual([]);
  });

  test('dodge-bonuses: added lets two dodges give +20', () => {
    const played = table({ heroes: [{ character: lysandre(), count: 2 }], rules: { 'dodge-bonuses': 'added' } });
    expect(played.play(hit, dodge(1), hit, dodge(1), hit).rolls().at(-1).difficulty).toBe(75);
  });
});

describe('a counter', () => {
  test('at or under its percentage there is no hit, and the next attack alone does double damage', () => {
    const played = afterCounter();
    expect([lifeOf(played, 'Lysandre'), notesOf(played, 'Lysandre')]).toEqual([20, ['Next attack damage × 2']]);
    expect(lost(played.play(hit, take))).toBe(10);
    expect(lost(played.play(pass, hit, take))).toBe(15);
  });

  test.each([
    ['misses', [{ do: 'attack', dice: [99] }]],
    ['is dodged', [hit, dodge(1)]],
  ])('the double damage is lost when the attack %s, unless counter-bonus-on-miss is kept', (_, failure) => {
    expect(lost(afterCounter().play(...failure, pass, hit, take))).toBe(5);
    expect(lost(afterCounter({ 'counter-bonus-on-miss': 'kept' }).play(...failure, pass, hit, take))).toBe(10);
  });

  test('multipliers apply after protection and multiply together, rounded up once', () => {
    expect(lost(afterCounter().play(hit, dodge(99)))).toBe(15);
    expect(lost(afterCounter().play(hit, counter(99)))).toBe(20);
  });

  test.each([
    ['before-protection', 7 * 3 - 2],
    ['added', 13],
    ['highest', 10],
  ])('multipliers: %s makes a doubled attack do %i after a failed dodge', (multipliers, damage) => {
    expect(lost(afterCounter({ multipliers }).play(hit, dodge(99)))).toBe(damage);
  });
});

describe('a psychic attack', () => {
  const psychic = { do: 'attack', technique: 'Vertige', dice: [45] };
  const miss = { do: 'attack', dice: [99] };
  const knowing = (changes) => [lysandre({}, { techniques: [{ ...vertigo, ...changes }] })];

  test("it does no damage, and takes its penalty off the target's next rolls, reactions included", () => {
    const played = table({ rules: { 'minimum-damage': 1 } }).play(psychic, take);
    expect([lost(played), effectsOf(played, 'Brigand')]).toEqual([0, ['psychic']]);
    played.play(miss, hit, dodge(1), miss);
    expect(played.rolls().map(({ difficulty }) => difficulty)).toEqual([45, 35, 65, 0, 55]);
  });

  test('it can be dodged', () => {
    expect(effectsOf(table().play(psychic, dodge(1)), 'Brigand')).toEqual([]);
  });

  test('with no duration it lasts one roll, or psychic-rolls', () => {
    const rolls = (rules) =>
      table({ heroes: knowing({ effect: { penalty: 5 } }), rules })
        .play(psychic, take)
        .fighter('Brigand').effects[0].rolls;
    expect([rolls({}), rolls({ 'psychic-rolls': 3 })]).toEqual([1, 3]);
  });

  test('its little damage meets protection, unless psychic-protection is ignored', () => {
    const heroes = knowing({ damage: 3 });
    expect(lost(table({ heroes }).play(psychic, take))).toBe(1);
    expect(lost(table({ heroes, rules: { 'psychic-protection': 'ignored' } }).play(psychic, take))).toBe(3);
  });
});

describe('any other action', () => {
  const chandelier = { do: 'act', action: 'Faire tomber le lustre', skill: 'Tir', target: 'Brigand', damage: 9 };

  test('the game master judges it, with no roll unless one is asked', () => {
    const played = table().play({ do: 'act', action: 'Souffler la lampe' });
    expect([played.log().at(-1), played.waitingFor()]).toEqual(['Lysandre acts: Souffler la lampe', 'Brigand']);
  });

  test('one that deals damage waits for its target like an attack', () => {
    expect(lost(table().play({ ...chandelier, dice: [50] }, take))).toBe(7);
    expect(table().play({ ...chandelier, dice: [51] }).fight.board.blow).toBeNull();
    expect(table().refusal({ do: 'act', damage: 3 })).toBe('Choose the target that takes this damage.');
  });
});
