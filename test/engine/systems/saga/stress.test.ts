import { describe, expect, test } from 'vitest';
import { declared, rowOf } from './characters';

const [holds, fails] = [
  { do: 'stress', dice: [1, 2, 3, 4] },
  { do: 'stress', dice: [1, 2, 3, 3] },
];

describe('a stress roll', () => {
  test('it is rolled against 10 with no dice penalty, and a success leaves the action to be taken', () => {
    const played = declared(3, 1).play(holds);
    expect(played.rolls().at(-1)).toMatchObject({ total: 10, difficulty: 10, success: true });
    expect(rowOf(played, 'Ilan').slots[0]).toBe('declared');
  });

  test('a failure loses the action, and no other', () => {
    expect(rowOf(declared(3, 1).play(fails), 'Ilan').slots).toEqual(['lost', 'idle', 'declared', 'idle', 'declared']);
  });

  test('it is rolled once for each action', () => {
    const played = declared(3, 1).play(holds);
    expect(played.refusal(holds)).toBe('Ilan has already rolled Stress for this action.');
    expect(played.play({ do: 'act' }).refusal(holds)).toBeUndefined();
  });

  test('the game master may set its difficulty', () => {
    expect(
      declared(1, 1)
        .play({ ...fails, difficulty: 9 })
        .log()
        .at(-1),
    ).toBe('Ilan masters the stress.');
  });
});

describe('house rules', () => {
  test('stress-difficulty changes the usual difficulty', () => {
    expect(
      declared(1, 1, { rules: { 'stress-difficulty': 12 } })
        .play(holds)
        .rolls()
        .at(-1).margin,
    ).toBe(-2);
  });

  test('stress-failure: turn-lost loses every action left', () => {
    const played = declared(3, 1, { rules: { 'stress-failure': 'turn-lost' } }).play(fails);
    expect(rowOf(played, 'Ilan').slots).toEqual(['lost', 'idle', 'lost', 'idle', 'lost']);
  });

  test('stress-failure: die-lost takes one die off that action alone', () => {
    const played = declared(2, 1, { rules: { 'stress-failure': 'die-lost' } }).play(
      fails,
      { do: 'act', skill: 'Épée', dice: [1, 1] },
      { do: 'pass' },
      { do: 'act', skill: 'Épée', dice: [1, 1, 1] },
    );
    expect(played.rolls().slice(-2)).toMatchObject([{ total: 2 }, { total: 3 }]);
  });
});
