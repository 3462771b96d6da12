import { describe, expect, test } from 'vitest';
import { saintSeiya } from '../../../../src/engine/systems/saint-seiya';
import { aethys, dove, feathers, morvax, ranksLeft, table, turn } from './characters';

const underCap = (played, name) => saintSeiya.fight.notes(played.fight, played.fighter(name))[0].value;
const pass = { do: 'pass' };

function playOut(played) {
  const order = [];
  while (played.waitingFor()) {
    order.push(played.waitingFor());
    played.play(pass);
  }
  return order;
}

test('the worked example: 228, 209, 104, then 73 Cosmos', () => {
  const played = table().play({ do: 'initiative', dice: [7, 4, 6, 5] });
  const state = () => [played.gauges('Aethys').cosmos, underCap(played, 'Aethys')];
  expect(state()).toEqual([228, '50 / 50']);
  played.play(
    { do: 'raise', by: 'Aethys', rank: 4, cosmos: 10 },
    { do: 'raise', by: 'Morvax', rank: 5, cosmos: 10 },
    { do: 'raise', by: 'Aethys', rank: 7, cosmos: 9 },
  );
  expect(state()).toEqual([209, '31 / 50']);
  played.play({ do: 'technique', by: 'Aethys' }, { do: 'take', dice: [5] });
  expect(state()).toEqual([104, '31 / 50']);
  played.play({ do: 'attack', by: 'Morvax' }, { do: 'take', dice: [5] });
  expect(played.refusal({ do: 'attack', by: 'Aethys', cosmos: 32 })).toContain('31 left under its Cosmos cap of 50');
  played.play({ do: 'attack', by: 'Aethys', cosmos: 31 }, { do: 'take', dice: [6] });
  expect(state()).toEqual([73, '0 / 50']);
});

describe('actions', () => {
  test('each has its own rank, and the highest goes first', () => {
    expect(playOut(turn({ ranks: [7, 4, 6, 5] }))).toEqual(['Aethys', 'Morvax', 'Morvax', 'Aethys']);
  });

  test('a character has more of them in armor', () => {
    const heroes = [aethys({}, { armor: dove })];
    expect(ranksLeft(turn({ heroes, ranks: [1, 2, 3, 4, 5] }), 'Aethys')).toEqual([1, 2, 3]);
    const stripped = table({ heroes }).play({ do: 'armor', by: 'Aethys' }, { do: 'initiative', dice: [1, 2, 3, 4] });
    expect(ranksLeft(stripped, 'Aethys')).toEqual([1, 2]);
  });

  test('the next turn starts when all are used, with a fresh cap', () => {
    const played = turn().play({ do: 'attack', cosmos: 50 }, { do: 'take', dice: [1] });
    expect(played.refusal({ do: 'initiative', dice: [1, 2, 3, 4] })).toContain('not the moment');
    played.play(pass, pass, pass, { do: 'initiative', dice: [1, 2, 3, 4] });
    expect([played.fight.turn, underCap(played, 'Aethys')]).toEqual([2, '50 / 50']);
  });

  test('nobody acts before its rank', () => {
    expect(turn().refusal({ do: 'attack', by: 'Morvax' })).toContain('Aethys acts at rank 9');
  });

  test('the house rule "initiative" gives the ranks', () => {
    const played = turn({ rules: { initiative: 'Agilité + 1d6' }, ranks: [1, 2, 3, 4] });
    expect([ranksLeft(played, 'Aethys'), ranksLeft(played, 'Morvax')].flat()).toEqual([7, 8, 8, 9]);
  });

  test('a fighter who arrives in mid-turn may roll into it', () => {
    const played = turn().play({ do: 'add', character: 'Morvax', side: 'Foes', name: 'Ombre' });
    expect(playOut(played.play({ do: 'enter', dice: [10, 1] }))).toEqual([
      'Ombre',
      'Aethys',
      'Morvax',
      'Morvax',
      'Aethys',
      'Ombre',
    ]);
  });

  test('the game master can move one, for no Cosmos', () => {
    const played = turn().play({ do: 'set-rank', target: 'Morvax', rank: 5, to: 12 });
    expect([played.waitingFor(), played.gauges('Morvax').cosmos]).toEqual(['Morvax', 180]);
  });

  test('speech takes none', () => {
    const played = turn().play({ do: 'say', by: 'Morvax', text: 'À genoux !' });
    expect([played.log().at(-1), ranksLeft(played, 'Morvax')]).toEqual(['Morvax: “À genoux !”', [6, 5]]);
  });

  test('the ladder draws them from the highest rank down, for the fighters that are shown', () => {
    const played = turn().play(pass, { do: 'delay' });
    const drawn = (...hidden) =>
      played.picture(...hidden).rungs.map(({ rank, actions }) => `${rank} ${actions[0].state}`);
    expect(drawn()).toEqual(['9 used', '6 held', '5 due', '4 ready']);
    expect(drawn('Morvax')).toEqual(['9 used', '4 ready']);
  });
});

describe('raising initiative', () => {
  const rolled = (setup = {}) => table(setup).play({ do: 'initiative', dice: [7, 4, 6, 5] });

  test('goes from the lowest rank to the highest, so the faster side answers last', () => {
    const played = rolled().play({ do: 'raise', by: 'Morvax', rank: 6, cosmos: 3 });
    expect(played.refusal({ do: 'raise', by: 'Aethys', rank: 4, cosmos: 9 })).toContain('lowest rank up');
    played.play({ do: 'raise', by: 'Aethys', cosmos: 3 });
    expect([ranksLeft(played, 'Aethys'), played.waitingFor()]).toEqual([[10, 4], 'Aethys']);
  });

  test('stays under the cap of the turn', () => {
    const played = rolled().play({ do: 'raise', by: 'Aethys', rank: 4, cosmos: 45 });
    expect(played.refusal({ do: 'raise', by: 'Aethys', cosmos: 6 })).toContain('5 left');
  });

  test('with "cosmos-cap-per: action", each action has its own cap for its rank and its roll', () => {
    const played = rolled({ rules: { 'cosmos-cap-per': 'action' } });
    played.play({ do: 'raise', by: 'Aethys', rank: 4, cosmos: 45 }, { do: 'raise', by: 'Aethys', cosmos: 30 });
    expect(played.refusal({ do: 'attack', cosmos: 6 })).toContain('5 left');
    played.play(pass, { do: 'attack', cosmos: 20 }, { do: 'take', dice: [1] });
    expect(played.gauges('Aethys').cosmos).toBe(228 - 45 - 30 - 20);
  });

  test('takes no Cosmos that the fighter lacks', () => {
    const played = rolled({ heroes: [aethys({ cosmos: { max: 228, current: 3 } })] });
    expect(played.refusal({ do: 'raise', by: 'Aethys', cosmos: 4 })).toContain('has 3 Cosmos');
  });
});

describe('a delayed action', () => {
  test('can be used at any later moment of the turn', () => {
    const played = turn().play({ do: 'delay' }, pass, { do: 'attack', by: 'Aethys' }, { do: 'take', dice: [4] });
    expect([played.gauges('Morvax').life, playOut(played)]).toEqual([410, ['Morvax', 'Aethys']]);
  });

  test('can be used at the rank of an opponent, and then both act at once', () => {
    const played = turn({ foes: [morvax({ life: 70 })] }).play({ do: 'delay' }, { do: 'join-rank', by: 'Aethys' });
    played.play({ do: 'attack', by: 'Aethys' }, { do: 'take', dice: [4] });
    expect([played.gauges('Morvax').life, played.waitingFor()]).toEqual([0, 'Morvax']);
  });

  test('comes up again in rank order when only held actions remain, and never carries over', () => {
    const played = turn().play({ do: 'delay' }, { do: 'delay' }, pass, pass);
    expect(played.refusal({ do: 'delay' })).toContain('Only held actions remain');
    expect([playOut(played), ranksLeft(played, 'Aethys')]).toEqual([['Aethys', 'Morvax'], []]);
  });

  test('is then lost, with "held-actions: lost"', () => {
    const played = turn({ rules: { 'held-actions': 'lost' } }).play({ do: 'delay' }, pass, pass, pass);
    expect([played.waitingFor(), played.log().at(-1)]).toEqual([undefined, 'Aethys loses the action held at 9.']);
  });
});

describe('a flurry', () => {
  const ranks = [9, 9, 6, 5];

  test('plays the actions of one rank in a row, with no technique on either', () => {
    const played = turn({ ranks });
    expect(played.refusal({ do: 'technique' })).toContain('flurry');
    played.play({ do: 'attack' }, { do: 'take', dice: [4] });
    expect([played.waitingFor(), played.refusal({ do: 'technique' })]).toEqual([
      'Aethys',
      expect.stringContaining('flurry'),
    ]);
  });

  test('is undone by delaying one of its actions', () => {
    expect(turn({ ranks }).play({ do: 'delay' }).refusal({ do: 'technique' })).toBeUndefined();
  });

  test('allows techniques with "flurry: free"', () => {
    expect(turn({ ranks, rules: { flurry: 'free' } }).refusal({ do: 'technique' })).toBeUndefined();
  });
});

describe('opponents at one rank', () => {
  const frail = { heroes: [aethys({ life: 90 })], foes: [morvax({ life: 70 })], ranks: [9, 4, 9, 5] };
  const blow = (by) => [
    { do: 'attack', by },
    { do: 'take', dice: [4] },
  ];

  test('act at once: each can fell the other', () => {
    const played = turn(frail).play(...blow('Aethys'), ...blow('Morvax'));
    expect(played.log().at(-1)).toBe('The fight is over. Nobody is left standing.');
  });

  test('are not hindered by what is done to them at that rank', () => {
    const numbing = { ...feathers, damage: 0, effect: { value: -5, to: 'attack' } };
    const played = turn({ heroes: [aethys({}, { techniques: [numbing] })], ranks: [9, 4, 9, 5] });
    played.play({ do: 'technique', by: 'Aethys' }, { do: 'take', dice: [4] }, ...blow('Morvax'), ...blow('Morvax'));
    expect(
      played
        .rolls()
        .slice(-2)
        .map(({ total }) => total),
    ).toEqual([15, 10]);
  });

  test('act one after the other with "simultaneous: in-order"', () => {
    const played = turn({ ...frail, rules: { simultaneous: 'in-order' } });
    expect(played.refusal({ do: 'attack', by: 'Morvax' })).toContain('Aethys acts');
    expect(
      played
        .play(...blow('Aethys'))
        .log()
        .at(-1),
    ).toBe('The fight is over. Winner: Heroes.');
  });
});
