import { describe, expect, test } from 'vitest';
import { narrate } from '../../../../src/engine/fight/narrate';
import { aethys, dove, morvax, ranksLeft, turn } from './characters';

const attack = { do: 'attack', by: 'Aethys', target: 'Morvax' };
const lost = (played, name = 'Morvax') => played.fighter(name).meters[0].max - played.gauges(name).life;
const lastTotal = (played) => played.rolls().at(-1).total;

describe('a hit', () => {
  test('lands at MR 0 when it meets no defense, and not below', () => {
    expect(lost(turn().play(attack, { do: 'take', dice: [4] }))).toBe(70);
    expect(lost(turn().play(attack, { do: 'take', dice: [3] }))).toBe(0);
  });

  test('lands whole when the defense fails', () => {
    // MR 5, and a parry of 14.
    expect(lost(turn().play(attack, { do: 'parry', dice: [9, 1] }))).toBe(70 + 2 * 5);
  });

  test('needs the higher MR when both rolls succeed, and keeps the difference', () => {
    expect(lost(turn().play(attack, { do: 'parry', dice: [9, 4] }))).toBe(70 + 2 * 3);
    expect(lost(turn().play(attack, { do: 'parry', dice: [9, 8] }))).toBe(0);
  });

  test('does not land on equal MR, unless "tie" is "attacker"', () => {
    expect(lost(turn().play(attack, { do: 'parry', dice: [9, 7] }))).toBe(0);
    expect(lost(turn({ rules: { tie: 'attacker' } }).play(attack, { do: 'parry', dice: [9, 7] }))).toBe(70);
  });

  test('adds the weapon, and loses the protection of an armor that is worn', () => {
    const heroes = [aethys({ skills: { 'Armes blanches': 3 }, weapons: [{ name: 'Glaive', damage: 15, bonus: 1 }] })];
    const played = turn({ heroes, foes: [morvax({}, { armor: dove })], ranks: [9, 4, 6, 5, 1] });
    played.play({ ...attack, weapon: 'glaive' }, { do: 'take', dice: [7] });
    expect([lastTotal(played), lost(played)]).toEqual([17, 70 + 15 + 2 * 2 - 20]);
  });

  test('follows the house rule "damage", dice included', () => {
    const played = turn({ rules: { damage: 'base / 2 + Vigueur * margin + 1d6' } });
    expect(lost(played.play(attack, { do: 'take', dice: [7, 2] }))).toBe(35 + 5 * 3 + 2);
  });

  test('is marked in the log with the defaults that the table has not replaced', () => {
    const marks = (rules) => {
      const { fight, events } = turn({ rules }).play(attack, { do: 'take', dice: [4] });
      return narrate(fight, events)
        .slice(-3)
        .flatMap(({ defaults }) => defaults);
    };
    expect(marks({})).toEqual(['attack-roll', 'combat-difficulty', 'damage']);
    expect(marks({ damage: 'base', 'combat-difficulty': 15 })).toEqual(['attack-roll']);
  });

  test('puts a fighter out at 0 life, or at "out-at"', () => {
    const out = (rules, life) =>
      turn({ rules, foes: [morvax({ life })] })
        .play(attack, { do: 'take', dice: [4] })
        .fighter('Morvax').out;
    expect([out({}, 71), out({}, 70)]).toEqual([false, true]);
    expect([out({ 'out-at': 'max-life / 2' }, 142), out({ 'out-at': 'max-life / 2' }, 140)]).toEqual([false, true]);
  });

  test('at a god returns to a sender who lacks the Seventh Sense', () => {
    const blow = (hero) =>
      turn({ heroes: [hero], foes: [morvax({ god: true })] }).play(attack, { do: 'take', dice: [4] });
    const [mortal, awakened] = [blow(aethys()), blow(aethys({ 'seventh-sense': true }))];
    expect([lost(mortal, 'Aethys'), lost(mortal), lost(awakened, 'Aethys'), lost(awakened)]).toEqual([70, 0, 0, 70]);
  });
});

describe('a defense', () => {
  test('is declared before the attack is rolled', () => {
    const played = turn().play(attack);
    expect([played.waitingFor(), played.rolls().length]).toEqual(['Morvax', 4]);
  });

  test('uses any one remaining action: the lowest, unless another is named', () => {
    expect(ranksLeft(turn().play(attack, { do: 'parry', dice: [9, 9] }), 'Morvax')).toEqual([6]);
    expect(ranksLeft(turn().play(attack, { do: 'parry', action: 6, dice: [9, 9] }), 'Morvax')).toEqual([5]);
  });

  test('keeps its action, and its Cosmos, when the attack roll fails', () => {
    const played = turn().play(attack, { do: 'parry', cosmos: 10, dice: [1] });
    expect([ranksLeft(played, 'Morvax'), played.gauges('Morvax').cosmos]).toEqual([[6, 5], 180]);
  });

  test('is not offered with no action left', () => {
    const played = turn({ ranks: [2, 1, 6, 5] }).play({ do: 'pass' }, { do: 'pass' }, { ...attack, dice: [4] });
    expect(lost(played)).toBe(70);
  });

  test('parries with Vigueur or Agilité + Arts martiaux, or Agilité + Armes blanches', () => {
    const totals = ['vigor', 'agility', 'weapon'].map((way) =>
      lastTotal(turn().play(attack, { do: 'parry', with: way, dice: [9, 1] })),
    );
    expect(totals).toEqual([14, 12, 6]);
  });

  test('cannot be a parry when the game master rules it out', () => {
    const played = turn().play({ ...attack, 'no-parry': true });
    expect(played.refusal({ do: 'parry' })).toContain('ruled out');
    expect(lastTotal(played.play({ do: 'dodge', dice: [9, 1] }))).toBe(6);
  });

  test('is dropped with the attack when the attacker is removed', () => {
    const played = turn({ heroes: [aethys(), aethys({ name: 'Ysée' })], ranks: [9, 4, 2, 1, 6, 5] });
    played.play(attack, { do: 'remove', target: 'Aethys' });
    expect([played.fight.board.strike, ranksLeft(played, 'Morvax')]).toEqual([null, [6, 5]]);
  });
});

describe('Cosmos in a roll', () => {
  const after = { rules: { 'cosmos-timing': 'after' } };

  test('adds 1 a point, for the attacker and then the defender', () => {
    const played = turn().play({ ...attack, cosmos: 10 }, { do: 'parry', cosmos: 4, dice: [1, 1] });
    expect([lost(played), played.gauges('Aethys').cosmos, played.gauges('Morvax').cosmos]).toEqual([
      70 + 2 * (7 - 3),
      218,
      176,
    ]);
  });

  test('is spent even when the roll fails', () => {
    expect(
      turn()
        .play({ ...attack, cosmos: 2 }, { do: 'take', dice: [1] })
        .gauges('Aethys').cosmos,
    ).toBe(226);
  });

  test('has no cap with the Seventh Sense', () => {
    const played = turn({ heroes: [aethys({ 'seventh-sense': true })] });
    expect(lastTotal(played.play({ ...attack, cosmos: 200 }, { do: 'take', dice: [1] }))).toBe(212);
  });

  test('goes in once both dice are seen, with "cosmos-timing: after"', () => {
    const played = turn(after);
    expect(played.refusal({ ...attack, cosmos: 1 })).toContain('roll first');
    played.play(
      attack,
      { do: 'parry', dice: [1, 1] },
      { do: 'boost', by: 'Aethys', cosmos: 8 },
      { do: 'boost', by: 'Morvax', cosmos: 3 },
    );
    expect([lost(played), played.gauges('Aethys').cosmos, played.gauges('Morvax').cosmos]).toEqual([
      70 + 2 * (5 - 2),
      220,
      177,
    ]);
  });

  test('is then not asked of a defender when the attack stays a failure', () => {
    const played = turn(after).play(attack, { do: 'parry', dice: [1, 1] }, { do: 'boost' });
    expect([played.fight.board.contest, ranksLeft(played, 'Morvax')]).toEqual([null, [6, 5]]);
  });
});

describe('the rolls of a fight', () => {
  test('are against "combat-difficulty", unless the game master gives another', () => {
    const rules = { 'combat-difficulty': 20 };
    const played = turn({ rules }).play({ ...attack, difficulty: 12, modifier: -1 }, { do: 'parry', dice: [2, 1] });
    expect(played.rolls().slice(-2)).toMatchObject([{ total: 12, difficulty: 12 }, { difficulty: 20 }]);
  });

  test.each([
    ['attack-roll', [attack, { do: 'take', dice: [1] }], 5],
    [
      'weapon-roll',
      [
        { ...attack, weapon: 'Glaive' },
        { do: 'take', dice: [1] },
      ],
      5,
    ],
    ['grapple-roll', [{ do: 'grapple' }, { do: 'take', dice: [1] }], 5],
    ['technique-roll', [{ do: 'technique' }, { do: 'take', dice: [1] }], 5],
    ['dodge-roll', [attack, { do: 'dodge', dice: [9, 1] }], 4],
  ])('follow the house rule "%s"', (rule, commands, total) => {
    const heroes = [aethys({ weapons: [{ name: 'Glaive' }] })];
    expect(lastTotal(turn({ heroes, rules: { [rule]: 'Intelligence' } }).play(...commands))).toBe(total);
  });
});
