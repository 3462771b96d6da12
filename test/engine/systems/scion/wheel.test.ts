import { describe, expect, test } from 'vitest';
import { battle, brute, defaultsMarked, faces, maelle, note, placeOf, spearBlow, table, wounds } from './characters';

const places = (played, ...names) => names.map((name) => placeOf(played, name));
const miss = (by, target) => [
  { do: 'attack', by, target },
  { do: 'dodge', dice: faces(6) },
];

describe('Joining battle', () => {
  test('the best Wits + Awareness starts at place 0, and the others at the difference', () => {
    const played = table().play({ do: 'join-battle', dice: [...faces(5, 1), ...faces(3, 3)] });
    expect(places(played, 'Maëlle', 'Brute')).toEqual([2, 0]);
    expect(played.waitingFor()).toBe('Brute');
  });

  test('the difference is 6 at most', () => {
    const played = table().play({ do: 'join-battle', dice: [...faces(5, 9), ...faces(3, 0)] });
    expect(placeOf(played, 'Brute')).toBe(6);
  });

  test('a botch starts at `botched-join-place`', () => {
    const join = { do: 'join-battle', dice: [...faces(5, 1), 1, 2, 3] };
    const played = table().play(join);
    expect(placeOf(played, 'Brute')).toBe(7);
    expect(defaultsMarked(played)).toEqual(['botched-join-place']);
    expect(placeOf(table({ rules: { 'botched-join-place': 6 } }).play(join), 'Brute')).toBe(6);
  });

  test('when everyone botches, the wheel turns until they act', () => {
    const played = table().play({ do: 'join-battle', dice: [1, 2, 2, 2, 2, 1, 2, 2] });
    expect([played.fight.turn, ...places(played, 'Maëlle', 'Brute')]).toEqual([8, 0, 0]);
  });

  test('a latecomer is placed by `late-join-place`, and nobody acts before it is', () => {
    const arrive = (rules) => battle({ rules }).play({ do: 'add', character: 'Brute', side: 'Foes' });
    const join = { do: 'join-battle', dice: faces(3, 2) };
    expect(arrive({}).refusal({ do: 'guard', by: 'Maëlle' })).toContain('Join battle');
    expect(placeOf(arrive({}).play(join), 'Brute 2')).toBe(6 - 2);
    expect(placeOf(arrive({ 'late-join-place': 1 }).play(join), 'Brute 2')).toBe(1);
  });
});

describe('The wheel', () => {
  test("moves a fighter to its weapon's Speed, hit or miss, then turns to the next at place 0", () => {
    const played = battle().play(...spearBlow(1, 0));
    expect([played.fight.turn, ...places(played, 'Maëlle', 'Brute')]).toEqual([3, 5 - 2, 0]);
    played.play(...miss('Brute', 'Maëlle'));
    expect([played.fight.turn, ...places(played, 'Maëlle', 'Brute')]).toEqual([6, 0, 6 - 3]);
  });

  test('lets nobody act away from place 0', () => {
    expect(battle().refusal({ do: 'attack', by: 'Brute', target: 'Maëlle' })).toContain('Maëlle is at place 0');
  });

  const blind = (target, turns) => ({ do: 'effect', target, name: 'Aveuglé', turns });

  test('wears effects by the tick, and the first counts only for who can act on it', () => {
    const played = battle().play(blind('Maëlle', 3), blind('Brute', 3), { do: 'dash' });
    expect(played.fighter('Maëlle').effects).toMatchObject([{ turns: 1 }]);
    expect(played.fighter('Brute').effects).toMatchObject([{ turns: 2 }]);
  });

  test('keeps a short effect until its bearer has come to act', () => {
    const played = battle({ places: [0, 4] }).play(blind('Brute', 1), { do: 'inactive' });
    expect([played.waitingFor(), played.fighter('Brute').effects]).toMatchObject(['Brute', [{ turns: 1 }]]);
    expect(played.play({ do: 'dash' }).fighter('Brute').effects).toEqual([]);
  });

  test('takes the place that the game master gives', () => {
    const played = battle().play({ do: 'set-place', target: 'Maëlle', place: 4 });
    expect(places(played, 'Maëlle', 'Brute')).toEqual([2, 0]);
  });

  test('tells nothing of a fighter who is not shown', () => {
    const played = battle({ places: [0, 0] }).play({ do: 'set-place', target: 'Brute', place: 10 }, { do: 'attack' });
    expect(played.picture()).toMatchObject({ places: 11, attack: { by: 0, target: 1 } });
    expect(played.picture('Brute')).toEqual({
      tick: 1,
      places: 8,
      seats: [{ id: 0, place: 5, doing: 'Attack' }],
      attack: null,
    });
  });
});

describe('Actions on one tick', () => {
  test('are simultaneous: a fighter struck down still acts, with all its dice', () => {
    const played = battle({ places: [0, 0] }).play(...spearBlow(2, 8));
    expect(wounds(played, 'Brute')).toEqual([0, 0, 0]);
    expect(note(played, 'Brute', 'Wounds to come')).toBe('7 lethal');
    played.play(...miss('Brute', 'Maëlle'));
    expect(wounds(played, 'Brute')).toEqual([0, 7, 0]);
    expect(played.log().at(-1)).toBe('The fight is over. Winner: Heroes.');
  });

  test('can bring both sides down', () => {
    const played = battle({ places: [0, 0], heroes: [maelle({ wounds: { lethal: 6 } })] }).play(
      { do: 'attack', by: 'Brute' },
      { do: 'dodge', dice: [...faces(6, 8), ...faces(4 + 4 + 1, 8)] },
      { do: 'attack', by: 'Maëlle' },
      // Her 6 wounds take 3 dice, and his attack took 1 off his DV.
      { do: 'dodge', dice: [...faces(6, 1), ...faces(6 + 3 - 1, 8)] },
    );
    expect(played.log().at(-1)).toBe('The fight is over. Nobody is left standing.');
  });
});

describe("The game master's commands, in mid-attack", () => {
  const melee = () =>
    battle({ places: [0, 1, 3], foes: [brute(), brute({ name: 'Autre' })] }).play({ do: 'attack', target: 'Brute' });

  test.each([
    ['removing the target', { do: 'remove', target: 'Brute' }],
    ['knocking it out', { do: 'damage', target: 'Brute', amount: 7 }],
  ])('%s drops the attack and turns the wheel', (_title, command) => {
    const played = melee().play(command);
    expect([played.waitingFor(), placeOf(played, 'Maëlle')]).toEqual(['Autre', 2]);
  });

  test('removing the target of a miss drops the offer to reroll', () => {
    const played = melee().play({ do: 'dodge', dice: faces(9) }, { do: 'remove', target: 'Brute' });
    expect(played.waitingFor()).toBe('Autre');
  });

  test('a fighter who is healed back after its tick acts at once', () => {
    const played = melee().play({ do: 'damage', target: 'Brute', amount: 7 }, { do: 'heal', target: 'Brute' });
    expect([played.fighter('Brute').out, placeOf(played, 'Brute')]).toEqual([false, 0]);
  });
});
