import { describe, expect, test } from 'vitest';
import { aethys, ranksLeft, turn } from './characters';

function worn({ life = 200, cosmos = 100, rules = {}, ...changes } = {}) {
  return turn({
    rules,
    heroes: [aethys({ life: { max: 400, current: life }, cosmos: { max: 228, current: cosmos }, ...changes })],
  });
}
const after = (played, ...commands) => played.play(...commands).gauges('Aethys');

describe('rest', () => {
  test('takes one action, and restores Psychisme × 5 Cosmos or Vigueur × 10 life, never both', () => {
    const played = worn();
    expect([after(played, { do: 'rest' }), ranksLeft(played, 'Aethys')]).toEqual([{ life: 200, cosmos: 135 }, [4]]);
    expect(after(worn(), { do: 'rest', restore: 'life' })).toEqual({ life: 250, cosmos: 100 });
  });

  test('restores Psychisme × 10 Cosmos with the Seventh Sense', () => {
    expect(after(worn({ 'seventh-sense': true }), { do: 'rest' }).cosmos).toBe(170);
  });

  test('restores no life under 100', () => {
    expect(worn({ life: 99 }).refusal({ do: 'rest', restore: 'life' })).toContain('Under 100 life');
    expect(after(worn({ life: 100 }), { do: 'rest', restore: 'life' }).life).toBe(150);
  });

  test('never passes a maximum', () => {
    expect(after(worn({ cosmos: 220 }), { do: 'rest' }).cosmos).toBe(228);
  });
});

describe('burning life', () => {
  const burn = { do: 'burn', by: 'Aethys', cosmos: 10 };

  test('buys 1 Cosmos for 5 life, for no action, even under attack', () => {
    const played = worn().play({ do: 'pass' }, { do: 'attack' });
    expect([after(played, burn), ranksLeft(played, 'Aethys')]).toEqual([{ life: 150, cosmos: 110 }, [4]]);
  });

  test('takes no life that is missing, and none for Cosmos past the maximum', () => {
    expect(worn({ life: 49 }).refusal(burn)).toContain('1 to 9');
    expect(worn({ cosmos: 220 }).refusal(burn)).toContain('1 to 8');
  });

  test('goes with a rest, with "burn-life: resting"', () => {
    const played = worn({ rules: { 'burn-life': 'resting' } });
    expect(played.refusal(burn)).toContain('only while resting');
    expect(after(played, { do: 'rest', burn: 10 })).toEqual({ life: 150, cosmos: 145 });
  });
});

describe('a prayer', () => {
  const heard = () => worn().play({ do: 'pray', dice: [6] });

  test('takes one action: Psychisme + Prière against 15', () => {
    const played = worn({ rules: { 'combat-difficulty': 5 } }).play({ do: 'pray', dice: [5] });
    expect(played.rolls().at(-1)).toMatchObject({ total: 14, difficulty: 15 });
    expect([played.waitingFor(), ranksLeft(played, 'Aethys')]).toEqual(['Morvax', [4]]);
  });

  test('brings life, Cosmos or something else, as the game master picks', () => {
    expect(after(heard(), { do: 'grant', gift: 'life', amount: 30 })).toEqual({ life: 230, cosmos: 100 });
    expect(after(heard(), { do: 'grant', gift: 'cosmos', amount: 30 })).toEqual({ life: 200, cosmos: 130 });
    expect(heard().play({ do: 'grant', gift: 'other', text: 'un signe' }).log().at(-1)).toContain('un signe');
  });

  test('or a bonus to an attribute', () => {
    const played = heard().play(
      { do: 'grant', gift: 'agilite', amount: 3 },
      { do: 'check', by: 'Aethys', roll: 'Agilité', dice: [1] },
    );
    expect(played.rolls().at(-1).total).toBe(10);
  });
});

describe('Médecine', () => {
  const skills = { Médecine: 5 };

  test('is for those who have it', () => {
    expect(worn().refusal({ do: 'medicine' })).toContain('does not have Médecine');
  });

  test('heals 10 + 5 × MR, on Intelligence + Médecine against 15', () => {
    expect([5, 6, 9].map((die) => after(worn({ skills }), { do: 'medicine', dice: [die] }).life)).toEqual([
      200, 210, 225,
    ]);
  });

  test('tells of no more life than was missing', () => {
    expect(
      worn({ skills, life: 396 })
        .play({ do: 'medicine', dice: [9] })
        .log(),
    ).toContain('Aethys heals Aethys for 4 life.');
  });

  test('heals another, even one who is out', () => {
    const played = turn({ heroes: [aethys({ skills }), aethys({ name: 'Ysée' })], ranks: [9, 4, 2, 1, 6, 5] });
    played.play({ do: 'damage', target: 'Ysée', amount: 400 }, { do: 'medicine', target: 'Ysée', dice: [6] });
    expect(played.fighter('Ysée')).toMatchObject({ out: false, gauges: { life: 10 } });
  });

  test('follows "medicine-roll" and "medicine-healing"', () => {
    const rules = { 'medicine-roll': 'Psychisme + Médecine vs 10', 'medicine-healing': 'Médecine * margin' };
    expect(after(worn({ skills, rules }), { do: 'medicine', dice: [1] }).life).toBe(215);
  });
});

describe('the Seventh Sense', () => {
  const nextTurn = [...Array(4).fill({ do: 'pass' }), { do: 'initiative', dice: [9, 4, 6, 5] }, { do: 'no-raises' }];
  const pastTheCap = { do: 'attack', cosmos: 60 };

  test('can be touched for some turns', () => {
    const played = worn().play({ do: 'seventh-sense', by: 'Aethys', turns: 2 }, ...nextTurn);
    expect(played.refusal(pastTheCap)).toBeUndefined();
    expect(played.play(...nextTurn).refusal(pastTheCap)).toContain('cap of 50');
  });

  test('or for the whole fight', () => {
    expect(
      worn()
        .play({ do: 'seventh-sense', by: 'Aethys' }, ...nextTurn, ...nextTurn)
        .refusal(pastTheCap),
    ).toBeUndefined();
  });

  test('frees telepathy and telekinesis of their spending limit, "psychic-limit"', () => {
    const lift = { do: 'psychic', power: 'telekinesis', cosmos: 60 };
    expect(worn().refusal(lift)).toContain('0 to 50');
    expect(worn({ rules: { 'psychic-limit': 'Psychisme' } }).refusal(lift)).toContain('0 to 7');
    expect(after(worn({ 'seventh-sense': true }), lift).cosmos).toBe(40);
  });
});
