import { describe, expect, test } from 'vitest';
import { blow, bran, declared, reactions, rowOf, table } from './characters';

/** Bran declared 2 actions and spent that of segment 2. Ilan attacks him in segment 3. */
function switched(rules = {}) {
  return declared(1, 2, { rules }).play(
    { do: 'act', by: 'Bran' },
    { do: 'attack', by: 'Ilan' },
    { do: 'defend', by: 'Bran', survival: true, dice: [2, 2, 2, 1] },
  );
}

describe('Mode Survie', () => {
  test('a melee attack waits for its target, who may switch before the dice', () => {
    const played = declared(1, 1).play({ do: 'attack' });
    expect(played.offers().map(({ command }) => command)).toEqual([
      { do: 'defend', by: 'Bran', survival: false },
      { do: 'defend', by: 'Bran', survival: true },
    ]);
    expect(played.refusal({ do: 'survival', by: 'Ilan' })).toMatch(/Bran is attacked/);
  });

  test('it puts one non-offensive action in each remaining segment, which raises their number and the penalty', () => {
    expect(rowOf(switched(), 'Bran')).toMatchObject({
      slots: ['idle', 'done', 'survival', 'survival', 'survival'],
      penalty: 3,
    });
  });

  test('it allows no attack', () => {
    expect(switched().refusal({ do: 'attack', by: 'Bran' })).toMatch(/allows no offensive action/);
  });

  test('it adds 3 to the defense score until the next turn', () => {
    const played = switched();
    expect(played.rolls().at(-1).difficulty).toBe(13);
    played.play({ do: 'pass', all: true }, reactions, { do: 'declare' }, { do: 'declare' }, ...blow([1, 1, 1, 1]));
    expect(played.rolls().at(-1).difficulty).toBe(10);
  });

  test('a fighter may switch between actions, once, and later attacks on it do not wait', () => {
    const played = declared(3, 1).play({ do: 'survival', by: 'Bran' });
    expect(played.refusal({ do: 'survival', by: 'Bran' })).toBe('Bran is already in Mode Survie.');
    expect(
      played
        .play({ do: 'attack', dice: [1, 1] })
        .rolls()
        .at(-1).difficulty,
    ).toBe(13);
  });

  test('nobody switches before declaring', () => {
    expect(table().play(reactions).refusal({ do: 'survival', by: 'Ilan' })).toMatch(/cannot switch to Mode Survie now/);
  });
});

describe('a fighter who has no part in the turn', () => {
  const IDLE = ['idle', 'idle', 'idle', 'idle', 'idle'];
  const pack = { foes: [bran(), bran({ name: 'Loup' })] };
  const fell = { do: 'damage', target: 'Loup', amount: 20 };
  const rise = { do: 'heal', target: 'Loup', amount: 5 };
  const others = [
    { do: 'declare', by: 'Bran', actions: 1 },
    { do: 'declare', by: 'Ilan', actions: 2 },
  ];

  test('one added in mid-turn gets the defense bonus, and no action', () => {
    const played = declared(2, 1).play(
      { do: 'add', character: 'Bran', name: 'Loup', side: 'Foes' },
      { do: 'attack', by: 'Ilan', target: 'Loup' },
      { do: 'defend', by: 'Loup', survival: true, dice: [1, 1, 1] },
    );
    expect(played.rolls().at(-1).difficulty).toBe(13);
    expect(rowOf(played, 'Loup')).toMatchObject({ slots: IDLE, penalty: 0 });
    expect(played.waitingFor()).toBe('Bran');
  });

  test('nor does one who was out at the reaction roll', () => {
    const played = table(pack).play(fell, reactions, ...others, rise, { do: 'survival', by: 'Loup' });
    expect(rowOf(played, 'Loup').slots).toEqual(IDLE);
  });

  test('nor one who fell before declaring', () => {
    const played = table(pack).play({ do: 'reaction', dice: [3, 3, 3, 2, 1] }, fell, ...others, rise);
    expect(rowOf(played.play({ do: 'survival', by: 'Loup' }), 'Loup').slots).toEqual(IDLE);
  });

  test('one who comes back has lost the actions that went by, and keeps the others', () => {
    const played = table(pack).play(
      { do: 'reaction', dice: [3, 3, 3, 2, 1] },
      { do: 'declare', by: 'Loup', actions: 3 },
      ...others,
      fell,
      rise,
    );
    expect(rowOf(played, 'Loup').slots).toEqual(['lost', 'idle', 'declared', 'idle', 'declared']);
  });

  test('a turn lost to stress does not come back', () => {
    const played = declared(2, 1, { rules: { 'stress-failure': 'turn-lost' } }).play(
      { do: 'stress', by: 'Ilan', dice: [1, 1, 1, 1] },
      { do: 'survival', by: 'Ilan' },
    );
    expect(rowOf(played, 'Ilan').slots).toEqual(['idle', 'lost', 'idle', 'lost', 'idle']);
  });
});

describe('house rules', () => {
  test('survival-mode may keep only the declared segments, or give no action', () => {
    const slots = (mode) => rowOf(switched({ 'survival-mode': mode }), 'Bran').slots;
    expect(slots('declared-segments')).toEqual(['idle', 'done', 'idle', 'survival', 'idle']);
    expect(slots('no-action')).toEqual(['idle', 'done', 'idle', 'idle', 'idle']);
  });

  test('survival-bonus may be a formula', () => {
    expect(switched({ 'survival-bonus': 'Esquive' }).rolls().at(-1).difficulty).toBe(15);
  });

  test('survival-penalty: declared keeps the penalty of the declaration', () => {
    expect(rowOf(switched({ 'survival-penalty': 'declared' }), 'Bran').penalty).toBe(1);
  });

  test('survival-timing: between-actions rolls an attack at once', () => {
    const played = declared(1, 1, { rules: { 'survival-timing': 'between-actions' } });
    expect(
      played
        .play({ do: 'attack', dice: [1, 1, 1, 1] })
        .log()
        .at(-1),
    ).toBe('The attack misses Bran.');
  });
});
