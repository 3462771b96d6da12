import { describe, expect, test } from 'vitest';
import { battle, brute, faces, maelle, wounds } from './characters';

const drained = { 'legend-points': { current: 2 }, willpower: { max: 6, current: 2 } };
const heroine = (changes = drained) => ({ heroes: [maelle(changes)] });
const points = (played) => [played.gauges('Maëlle')['legend-points'], played.gauges('Maëlle').willpower];
const lastDv = (played) => played.rolls().findLast(({ difficulty }) => difficulty !== null).difficulty - 1;
/** One success on the dice and 2 Epic ones against a DV of 2, then 7 damage dice that do nothing. */
const hit = (dice) => ({ do: 'dodge', dice: [...faces(dice, 1), ...faces(7)] });

describe('A stunt', () => {
  test('adds 1 to 3 dice, and when it succeeds earns as many Legend points', () => {
    expect(points(battle(heroine()).play({ do: 'attack', stunt: 3 }, hit(12)))).toEqual([5, 2]);
    expect(battle().refusal({ do: 'attack', stunt: 4 })).toContain('0 to 3');
  });

  test('may earn 1 Willpower instead, from 2 dice', () => {
    expect(points(battle(heroine()).play({ do: 'attack', stunt: 2, reward: 'willpower' }, hit(11)))).toEqual([2, 3]);
    expect(battle().refusal({ do: 'attack', stunt: 1, reward: 'willpower' })).toContain('from 2 dice');
  });

  test('earns nothing when it fails, and never more than the gauge holds', () => {
    const failed = battle(heroine()).play(
      { do: 'attack', stunt: 2 },
      { do: 'dodge', dice: faces(11) },
      { do: 'accept' },
    );
    expect(points(failed)).toEqual([2, 2]);
    expect(points(battle().play({ do: 'attack', stunt: 2 }, hit(11)))).toEqual([9, 6]);
  });

  test('is told with the points that the gauge really took', () => {
    const told = (current) =>
      battle(heroine({ 'legend-points': { current } }))
        .play({ do: 'attack', stunt: 2 }, hit(11))
        .log();
    expect(told(8)).toContain('The stunt of Maëlle earns its reward: Legend points +1.');
    expect(told(9)).toContain('The stunt of Maëlle earns nothing: Legend points cannot go higher.');
  });

  test('earns one reward for two attacks', () => {
    const landed = { do: 'dodge', dice: [...faces(6, 1), ...faces(8)] };
    expect(points(battle(heroine()).play({ do: 'two-attacks', stunt: 1 }, landed, landed))).toEqual([3, 2]);
  });

  test('is allowed to a defender only while on Guard', () => {
    const played = battle().play({ do: 'dash' }, { do: 'attack', by: 'Brute' });
    expect(played.refusal({ do: 'dodge', stunt: 1 })).toBe(
      'A defender may stunt only while on Guard, and Maëlle is not.',
    );
  });

  test("adds `defense-stunt` to a defender's DV, and is rewarded when the attack misses", () => {
    const guarded = (rules) =>
      battle({ ...heroine(), rules, places: [0, 1] }).play(
        { do: 'guard' },
        { do: 'attack', by: 'Brute' },
        { do: 'dodge', stunt: 2, dice: faces(6, 9) },
      );
    expect([lastDv(guarded({})), ...points(guarded({}))]).toEqual([9, 4, 2]);
    expect(lastDv(guarded({ 'defense-stunt': '2 * stunt' }))).toBe(11);
  });
});

describe('A Legend point', () => {
  test('adds Legend successes, Legend times a story', () => {
    const played = battle().play({ do: 'attack', legend: true }, { do: 'dodge', dice: [...faces(9, 1), ...faces(10)] });
    expect(played.rolls()[2].total).toBe(1 + 2 + 3);
    expect(played.gauges('Maëlle')).toMatchObject({ 'legend-points': 8, deeds: 2 });
    expect(battle(heroine({ deeds: { current: 0 } })).refusal({ do: 'attack', legend: true })).toContain(
      'times a story',
    );
  });

  test('rerolls a failed attack, with its Epic successes', () => {
    const played = battle().play({ do: 'attack' }, { do: 'dodge', dice: faces(9) });
    expect(played.waitingFor()).toBe('Maëlle');
    played.play({ do: 'reroll', dice: [...faces(9, 1), ...faces(7, 4)] });
    expect([wounds(played, 'Brute'), points(played)]).toEqual([
      [0, 3, 0],
      [8, 6],
    ]);
  });

  test('rerolls once an action, even one of two attacks', () => {
    const missed = { do: 'dodge', dice: faces(5) };
    const played = battle().play({ do: 'two-attacks' }, missed, { do: 'reroll', dice: faces(5) }, missed);
    expect(played.refusal({ do: 'reroll' })).toContain('not the moment');
    played.play({ do: 'inactive', by: 'Brute' }, { do: 'miscellaneous', roll: 'Force', dice: faces(3) });
    expect(
      played
        .play({ do: 'reroll', dice: faces(3, 1) })
        .rolls()
        .at(-1).success,
    ).toBe(true);
  });

  test('is not asked of a fighter who has none', () => {
    const played = battle(heroine({ 'legend-points': { current: 0 } })).play(
      { do: 'attack' },
      { do: 'dodge', dice: faces(9) },
    );
    expect(played.waitingFor()).toBe('Brute');
  });

  test('adds half Athletics to a DV against one attack, rounded as `half-rounding` says', () => {
    const athlete = { places: [0, 2], foes: [brute({ legend: 1, skills: { Sports: 3, Vigilance: 1 } })] };
    const dodged = (rules) =>
      battle({ ...athlete, rules }).play(
        { do: 'two-attacks', drop: 'second' },
        { do: 'dodge', legend: true, dice: faces(5) },
      );
    expect([lastDv(dodged({})), dodged({}).gauges('Brute')['legend-points']]).toEqual([4 + 2, 0]);
    expect(lastDv(dodged({ 'half-rounding': 'down' }))).toBe(4 + 1);
    expect(lastDv(dodged({}).play({ do: 'accept' }, { do: 'dodge', dice: faces(5) }))).toBe(4 - 2);
  });
});

test('A Willpower point buys one success, once an action', () => {
  const missed = { do: 'parry', dice: faces(5) };
  const played = battle().play({ do: 'two-attacks', willpower: true }, missed, { do: 'accept' }, missed);
  expect(
    played
      .rolls()
      .slice(-2)
      .map(({ total }) => total),
  ).toEqual([1, 0]);
  expect(points(played)).toEqual([9, 5]);
});
