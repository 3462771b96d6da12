import { describe, expect, test } from 'vitest';
import { aethys, feathers, morvax, ranksLeft, shards, turn } from './characters';

const technique = { do: 'technique', by: 'Aethys', technique: 'Plumes' };
const knowing = (changes) => [aethys({}, { techniques: [{ ...feathers, ...changes }] })];
const lastTotal = (played) => played.rolls().at(-1).total;
const both = (played) => [played.gauges('Aethys'), played.gauges('Morvax')];

describe('a technique', () => {
  test('costs a share of maximum Cosmos, only when its roll succeeds, even if it is then stopped', () => {
    const heroes = [aethys({ cosmos: { max: 228, current: 150 } })];
    const left = (answer) => turn({ heroes }).play(technique, answer).gauges('Aethys').cosmos;
    expect([
      left({ do: 'take', dice: [3] }),
      left({ do: 'take', dice: [4] }),
      left({ do: 'parry', dice: [4, 9] }),
    ]).toEqual([150, 45, 45]);
  });

  test('cannot be tried when it cannot be paid for, Cosmos in the roll included', () => {
    const withCosmos = (current) => turn({ heroes: [aethys({ cosmos: { max: 228, current } })] });
    expect(withCosmos(104).refusal(technique)).toBe('Plumes costs 105 Cosmos, and Aethys has 104.');
    expect(withCosmos(110).refusal({ ...technique, cosmos: 6 })).toContain('the technique costs 105');
    expect(withCosmos(110).refusal({ ...technique, cosmos: 5 })).toBeUndefined();
  });

  test('rolls its own roll when it has one', () => {
    const played = turn({ heroes: knowing({ roll: 'Vigueur + 2 vs 8' }), rules: { 'technique-roll': 'Intelligence' } });
    expect(played.play(technique, { do: 'take', dice: [1] }).gauges('Morvax').life).toBe(480 - 260);
  });

  test('can defend, and is then paid in the same way', () => {
    const played = turn().play({ do: 'attack' }, { do: 'defend', technique: 'Mur', dice: [9, 4] });
    expect([lastTotal(played), played.gauges('Morvax')]).toEqual([5 + 3 + 8 + 4, { life: 480, cosmos: 180 - 36 }]);
  });

  const numbing = { effect: { name: 'Engourdi', value: -5, to: 'attack', turns: 1 } };
  const morvaxAttacks = [
    { do: 'attack', by: 'Morvax' },
    { do: 'take', dice: [1] },
  ];

  test('may leave an effect, which ends with its turns', () => {
    const played = turn({ heroes: knowing(numbing) }).play(technique, { do: 'take', dice: [4] }, ...morvaxAttacks);
    expect(lastTotal(played)).toBe(12 - 5);
    expect(played.play({ do: 'pass' }, { do: 'pass' }).fighter('Morvax').effects).toEqual([]);
  });

  test('whose effect the game master may strengthen: −10 on the first action, then −5', () => {
    const played = turn({ heroes: knowing(numbing) }).play(technique, { do: 'take', dice: [9] });
    played.play({ do: 'strengthen', target: 'Morvax', value: -10 }, ...morvaxAttacks, ...morvaxAttacks);
    expect(
      played
        .rolls()
        .slice(-2)
        .map(({ total }) => total),
    ).toEqual([2, 7]);
  });
});

describe('a technique with several targets', () => {
  const setup = {
    heroes: knowing({ targets: 2 }),
    foes: [{ character: morvax(), count: 3 }],
    ranks: [9, 8, 1, 2, 3, 4, 5, 6],
  };
  const volley = [
    { ...technique, target: ['Morvax 1', 'Morvax 2'] },
    { do: 'take', by: 'Morvax 1' },
    { do: 'parry', by: 'Morvax 2', dice: [6, 9] },
  ];

  test('is rolled and paid once, and each target defends alone', () => {
    const played = turn(setup).play(...volley);
    expect([played.gauges('Aethys').cosmos, played.gauges('Morvax 1').life, played.gauges('Morvax 2').life]).toEqual([
      123,
      480 - 264,
      480,
    ]);
  });

  test('is paid for each target with "several-targets: each"', () => {
    expect(
      turn({ ...setup, rules: { 'several-targets': 'each' } })
        .play(...volley)
        .gauges('Aethys').cosmos,
    ).toBe(228 - 210);
  });

  test('strikes no more than it says', () => {
    expect(turn(setup).refusal({ ...technique, target: ['Morvax 1', 'Morvax 2', 'Morvax 3'] })).toContain(
      'its limit is 2',
    );
  });
});

describe('a clash', () => {
  const ranks = [9, 4, 9, 5];
  const clash = (dice, rules = {}) =>
    turn({ ranks, rules }).play(technique, { do: 'clash', technique: 'Éclats', dice });

  test('cancels out on equal MR, and both techniques are paid', () => {
    expect(both(clash([5, 8]))).toEqual([
      { life: 400, cosmos: 123 },
      { life: 480, cosmos: 126 },
    ]);
  });

  test('goes to the higher MR, with the difference as its margin', () => {
    expect(both(clash([9, 8])).map(({ life }) => life)).toEqual([400, 480 - (260 + 2 * 4)]);
    expect(both(clash([5, 9])).map(({ life }) => life)).toEqual([400 - (200 + 2 * 1), 480]);
  });

  test('keeps the whole MR with "clash: full"', () => {
    expect(clash([9, 8], { clash: 'full' }).gauges('Morvax').life).toBe(480 - (260 + 2 * 5));
  });

  test('does not happen when one roll fails: the other lands whole', () => {
    expect(both(clash([1, 9]))).toEqual([
      { life: 400 - (200 + 2 * 2), cosmos: 228 },
      { life: 480, cosmos: 126 },
    ]);
  });

  test('uses the action at that rank', () => {
    expect(ranksLeft(clash([5, 8]), 'Morvax')).toEqual([5]);
  });

  test('needs one rank and one type', () => {
    expect(turn().play(technique).refusal({ do: 'clash' })).toContain('at this very rank');
    const foes = [morvax({}, { techniques: [{ ...shards, type: 'psychique' }] })];
    expect(turn({ ranks, foes }).play(technique).refusal({ do: 'clash' })).toContain('another type');
  });

  test('can be met with a delayed action, which is the counterattack', () => {
    const played = turn({ ranks: [7, 4, 9, 5] }).play({ do: 'delay' }, technique, { do: 'clash', dice: [4, 9] });
    expect([played.gauges('Aethys').life, ranksLeft(played, 'Morvax')]).toEqual([400 - 204, [5]]);
  });

  test('cannot be sidestepped by playing the two techniques one after the other', () => {
    const played = turn({ ranks }).play(technique, { do: 'take', dice: [4] });
    expect(played.refusal({ do: 'technique', by: 'Morvax' })).toContain('would have collided');
  });
});

describe('an analysis', () => {
  const heroes = [aethys({ cosmos: 1000 }, { techniques: [{ ...feathers, cost: 1, damage: 10 }] })];
  const analyzed = (dice, rules = {}) => turn({ heroes, rules }).play(technique, { do: 'analyze', dice });

  test('is Intelligence + Technique spéciale + the weak point, against 5 × the Technique spéciale of the attacker', () => {
    expect(analyzed([2]).rolls().at(-1)).toMatchObject({ total: 3 + 3 + 3 + 2, difficulty: 20 });
  });

  test('gives up an action, and another can still defend', () => {
    const played = analyzed([2]);
    expect([ranksLeft(played, 'Morvax'), played.refusal({ do: 'analyze' })]).toEqual([
      [6],
      expect.stringContaining('already tried'),
    ]);
    expect(lastTotal(played.play({ do: 'parry', dice: [4, 1] }))).toBe(14);
  });

  test('gives +5 to defend against that technique for the rest of the fight, and against nothing else', () => {
    const played = analyzed([10, 1]).play({ do: 'take', dice: [4] }, { do: 'pass' }, { do: 'pass' });
    played.play({ do: 'initiative', dice: [9, 8, 2, 1] }, { do: 'no-raises' }, technique, {
      do: 'parry',
      dice: [4, 1],
    });
    expect(lastTotal(played)).toBe(14 + 5);
    expect(lastTotal(played.play({ do: 'attack' }, { do: 'parry', dice: [4, 1] }))).toBe(14);
  });

  test('gives what "analysis-bonus" says', () => {
    expect(lastTotal(analyzed([10, 4], { 'analysis-bonus': '2 * margin' }).play({ do: 'parry', dice: [4, 1] }))).toBe(
      14 + 6,
    );
  });

  test('is for techniques only', () => {
    expect(turn().play({ do: 'attack' }).refusal({ do: 'analyze' })).toContain('not a technique');
  });
});
