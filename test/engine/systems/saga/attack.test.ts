import { describe, expect, test } from 'vitest';
import { blow, bran, declared, ilan, reactions, sweep, table } from './characters';

/** Ilan's 4 dice + 2 make 10, 9 or 14, against Bran's defense of 10. */
const [even, short, clean] = [
  [2, 2, 2, 2],
  [2, 2, 2, 1],
  [3, 3, 3, 3],
];
/** Damage of 3 + 3 + 3 + 4 = 13, against a soak of 5. */
const harm = [3, 3, 3, 5];

const lifeAfter = (dice, setup = {}) =>
  declared(1, 1, setup)
    .play(...blow(dice))
    .gauges('Bran').life;

/** Bran's attack on Ilan, who passed. */
const riposte = (dice, setup = {}) => declared(1, 1, setup).play({ do: 'pass' }, ...blow(dice));

describe('a melee attack', () => {
  test("it rolls the weapon skill and adds the weapon's bonus", () => {
    const [attack] = declared(1, 1)
      .play(...blow(short))
      .rolls()
      .slice(2);
    expect(attack).toMatchObject({ total: 9, difficulty: 10, success: false });
  });

  test('the defense is weapon skill + Esquive + weapon bonus + shield − encumbrance', () => {
    expect(riposte([1, 1, 1]).rolls().at(-1).difficulty).toBe(4 + 3 + 1 + 2 - 1);
  });

  test('it lands at the defense score or more', () => {
    expect(lifeAfter(short)).toBe(20);
    expect(lifeAfter([...even, ...harm])).toBe(12);
  });

  test("damage is Force plus the weapon's bonus, soak is Encaissement plus the armor's, and life loses the rest", () => {
    const played = riposte([3, 3, 3, 6, 4, 1, 2]);
    expect(played.log()).toContain('Ilan loses 10 life: damage 15, soak 5.');
    expect(played.gauges('Ilan').life).toBe(20);
  });

  test('a soak above the damage heals nothing', () => {
    const played = riposte([3, 3, 3, 1, 1, 6, 6], { heroes: [ilan({ life: { max: 30, current: 10 } })] });
    expect(played.gauges('Ilan').life).toBe(10);
  });

  test('without its armor a fighter defends better and soaks less', () => {
    const played = riposte([4, 3, 3, 1, 1, 1, 1], { heroes: [{ character: ilan(), armored: false }] });
    expect(played.rolls().slice(2)).toMatchObject([{ difficulty: 10 }, { total: 7 }, { total: 2 }]);
  });

  test('the dice penalty is on the attack, and not on its damage', () => {
    expect(
      declared(3, 1)
        .play(...blow([4, 4, ...harm]))
        .gauges('Bran').life,
    ).toBe(12);
  });

  test('a fighter is out at 0 life, and loses its actions', () => {
    const played = declared(1, 1, { foes: [bran({ life: 8 })] }).play(...blow([...even, ...harm]));
    expect(played.log().slice(-2)).toEqual(['Bran is out of the fight.', 'The fight is over. Winner: Heroes.']);
  });

  test('the game master may add to the result or the pool, or replace the defense score', () => {
    expect(
      declared(1, 1)
        .play(...blow([1, 1], { pool: -2, modifier: 3 }))
        .rolls()
        .at(-1).total,
    ).toBe(7);
    expect(declared(1, 1).play({ do: 'attack', difficulty: 15, dice: clean }).rolls().at(-1).margin).toBe(-1);
  });

  test('a maneuver changes the pool, the result and the damage, and leaves its effect on the defense', () => {
    const played = declared(2, 1, { heroes: [ilan({}, { techniques: [sweep] })] });
    played.play(...blow([4, 3, ...harm], { technique: 'Fauchage' }));
    expect(played.gauges('Bran').life).toBe(20 - (13 + 3 - 5));
    played.play({ do: 'pass' }, ...blow([1, 1, 1]));
    expect(played.rolls().at(-1).difficulty).toBe(10 - 2);
  });

  test('an effect on the defense that lasts one roll meets one attack', () => {
    const played = declared(3, 1).play({
      do: 'effect',
      target: 'Bran',
      name: 'Couvert',
      value: 4,
      to: 'defense',
      rolls: 1,
    });
    played.play(...blow([1, 1]), ...blow([1, 1]));
    expect(played.rolls().slice(2)).toMatchObject([{ difficulty: 14 }, { difficulty: 10 }]);
  });

  test('an attack on a fighter who is removed is dropped, and its action is kept', () => {
    const played = table({ foes: [{ character: bran(), count: 2 }] }).play(
      { do: 'reaction', dice: [3, 3, 3, 1, 2] },
      ...[1, 1, 1].map((actions) => ({ do: 'declare', actions })),
      { do: 'attack', target: 'Bran 1' },
      { do: 'remove', target: 'Bran 1' },
    );
    expect([played.fight.board.attack, played.waitingFor()]).toEqual([null, 'Ilan']);
  });

  test("the log marks Paravent's defaults, and not the game's four formulas", () => {
    const { events } = declared(1, 1).play(...blow([...even, ...harm]));
    const marked = new Set(events.flatMap(({ defaults = [] }) => defaults));
    expect([...marked].sort()).toEqual(['die', 'hit', 'reaction-roll', 'reading', 'wounds']);
  });
});

describe('a ranged attack', () => {
  const shot = (more, rules = {}) =>
    declared(1, 1, { rules, foes: [bran({ shield: 5 })] }).play({
      do: 'attack',
      weapon: 'Fronde',
      dice: [1, 1],
      ...more,
    });

  test('it rolls at once against 10, or what the game master sets, in place of the defense score', () => {
    expect(shot({}).rolls().at(-1)).toMatchObject({ total: 3, difficulty: 10 });
    expect(shot({ difficulty: 6 }).rolls().at(-1).difficulty).toBe(6);
  });

  test('ranged-difficulty changes that 10', () => {
    expect(shot({}, { 'ranged-difficulty': 8 }).rolls().at(-1).difficulty).toBe(8);
  });

  test('the panel asks for the difficulty with a ranged weapon only', () => {
    const attacks = declared(1, 1)
      .offers()
      .filter(({ command }) => command.do === 'attack');
    const asked = attacks.map(({ variant, fields }) => [
      variant,
      fields.find(({ key }) => key === 'difficulty')?.value,
    ]);
    expect(asked).toEqual([
      ['Épée courte', undefined],
      ['Fronde', 10],
    ]);
  });

  test('the weapon in hand gives the defense score, or the best one under defense-weapon: best', () => {
    const against = (rules) =>
      shot({}, rules)
        .play(...blow([1, 1, 1]))
        .rolls()
        .at(-1).difficulty;
    expect(against({})).toBe(2 + 3 + 0 + 2 - 1);
    expect(against({ 'defense-weapon': 'best' })).toBe(9);
  });
});

describe('house rules', () => {
  test('attack, defense, damage and soak are formulas', () => {
    const rules = {
      attack: 'skill + 2 * weapon',
      defense: 'Esquive + weapon',
      damage: '1d8 + margin',
      soak: 'armor + 1d4',
    };
    const played = declared(1, 1, { rules }).play(...blow([...even, 8, 3]));
    expect(played.rolls().slice(2)).toMatchObject([{ total: 12, difficulty: 7 }, { total: 13 }, { total: 3 }]);
    expect(played.gauges('Bran').life).toBe(10);
  });

  test('hit: above makes an attack at the defense score miss', () => {
    expect(lifeAfter(even, { rules: { hit: 'above' } })).toBe(20);
  });

  test('wounds changes the life taken', () => {
    expect(lifeAfter([...clean, ...harm], { rules: { wounds: 'ceil(damage / soak) + margin' } })).toBe(20 - (3 + 4));
  });

  test('out-at changes when a fighter falls', () => {
    const played = declared(1, 1, { rules: { 'out-at': 'max-life * 0.6' } }).play(...blow([...even, ...harm]));
    expect(played.fighter('Bran')).toMatchObject({ out: true, gauges: { life: 12 } });
  });

  test('penalty-on: action-and-damage takes the dice off the damage too', () => {
    const played = declared(3, 1, { rules: { 'penalty-on': 'action-and-damage' } }).play(...blow([4, 4, 3, 5]));
    expect(played.gauges('Bran').life).toBe(20 - (3 + 4 - 5));
  });

  test('segment-order: simultaneous lets a felled fighter strike back in the same segment', () => {
    const played = declared(1, 1, { foes: [bran({ life: 8 })], rules: { 'segment-order': 'simultaneous' } });
    played.play(...blow([...even, ...harm]));
    expect(played.waitingFor()).toBe('Bran');
    expect(played.play(...blow([1, 1, 1])).fighter('Bran').out).toBe(true);
  });

  test('bare hands roll Bagarre, or the unarmed-skill', () => {
    const punch = (rules, dice) =>
      table({ heroes: [ilan({ weapons: [], skills: { Bagarre: 1, Lutte: 2 } })], rules })
        .play(reactions, { do: 'declare' }, { do: 'declare' }, ...blow(dice))
        .rolls()
        .at(-1).total;
    expect(punch({}, [4])).toBe(4);
    expect(punch({ 'unarmed-skill': 'Lutte' }, [4, 3])).toBe(7);
  });
});
