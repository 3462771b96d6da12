import { describe, expect, test } from 'vitest';
import { brigand, hit, lifeOf, lysandre, pass, table, take } from './characters';

const positions = ({ fight }) => fight.fighters.map(({ status }) => status.position);
const apart = (distance, rules = {}) => table({ rules: { 'start-distance': distance, ...rules } });
const [closer, away] = ['closer', 'away'].map((direction) => ({ do: 'move', direction }));

describe('the set-up', () => {
  test("sides start at melee reach, or start-distance apart, and play in the encounter's order", () => {
    expect([positions(table()), positions(apart(3))]).toEqual([
      [0, 0],
      [0, 3],
    ]);
    const played = table();
    const turns = [1, 2, 3].map(() => [played.fight.turn, played.waitingFor(), played.play(pass)].slice(0, 2));
    expect(turns.join(' ')).toBe('1,Lysandre 1,Brigand 2,Lysandre');
  });

  test('the game master sets positions and the order', () => {
    const played = table({ foes: [{ character: brigand(), position: 4 }] });
    played.play({ do: 'place', target: 'Lysandre', position: -1 }, { do: 'reorder', target: 'Brigand', place: 1 });
    expect([positions(played), played.waitingFor()]).toEqual([[-1, 4], 'Brigand']);
  });

  test('a new order gives nobody a second action in the turn', () => {
    expect(table().play(pass, { do: 'reorder', target: 'Lysandre', place: 2 }, pass).fight.turn).toBe(2);
  });

  test('a latecomer joins its side where that stands', () => {
    const played = apart(3).play(pass, closer, { do: 'add', character: 'Brigand', side: 'Foes' });
    expect(positions(played)).toEqual([0, 2, 2]);
  });
});

describe('a move', () => {
  test('it is one step, closer or away, and takes the turn', () => {
    expect(positions(apart(2).play(closer))).toEqual([1, 2]);
    expect(positions(apart(2).play(pass, away))).toEqual([0, 3]);
  });

  test('from melee reach each side falls back its own way, and nobody comes closer', () => {
    expect(positions(table().play(away))).toEqual([-1, 0]);
    expect(positions(table().play(pass, away))).toEqual([0, 1]);
    expect(table().refusal(closer)).toBe('Lysandre is already at melee reach of Brigand.');
  });

  test('move-length covers more steps, but never passes the target', () => {
    expect(positions(apart(3, { 'move-length': 2 }).play(closer, closer))).toEqual([2, 2]);
  });
});

describe('reach', () => {
  test("a ranged attack is refused at melee reach, and lands from one turn's distance", () => {
    const shot = { ...hit, weapon: 'Pistolet' };
    expect(table().refusal(shot)).toBe(
      "Brigand is at melee reach, and a ranged attack (Pistolet) takes at least one turn's distance.",
    );
    expect(lifeOf(apart(1).play(shot, take), 'Brigand')).toBe(26);
  });

  test('a melee attack is refused from a distance', () => {
    expect(apart(2).refusal({ ...hit, weapon: 'Sabre' })).toMatch(/^Brigand is at distance 2, and a melee attack/);
  });

  test('a script that names no weapon gets the first that reaches', () => {
    expect(apart(1).play(hit).log()).toContain('Lysandre attacks Brigand (Pistolet).');
  });

  test('the panel greys out a weapon that reaches no opponent, and never aims it at an ally', () => {
    const heroes = [lysandre(), { character: lysandre({ name: 'Amie' }), position: -2 }];
    const attacks = table({ heroes })
      .offers()
      .filter(({ command }) => command.do === 'attack' || command.do === 'technique');
    expect(attacks.map(({ variant, refusal }) => [variant, refusal !== undefined])).toEqual([
      ['Sabre', false],
      ['Pistolet', true],
      ['Vertige', false],
    ]);
  });
});

test('the picture tells nothing of a fighter who is not shown, not even its attack', () => {
  const played = apart(1).play(hit);
  expect(played.picture().blows).toEqual([{ by: 0, target: 1 }]);
  expect(played.picture('Lysandre')).toEqual({
    places: [{ fighter: 0, position: 1, state: 'conscious' }],
    blows: [],
  });
});
