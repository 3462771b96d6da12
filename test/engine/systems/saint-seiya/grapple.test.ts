import { expect, test } from 'vitest';
import { ranksLeft, turn } from './characters';

/** Aethys holds Morvax, who acts at 6 and 5. */
const held = (rules = {}, ranks = [9, 8, 6, 5]) =>
  turn({ rules, ranks }).play({ do: 'grapple' }, { do: 'take', dice: [5] });
const morvaxFirst = [9, 4, 6, 5];
const isHeld = (played) => played.fighter('Morvax').status.grappledBy !== null;

test('a throw needs a successful grapple, which does no damage', () => {
  const missed = turn({ ranks: [9, 8, 6, 5] }).play({ do: 'grapple' }, { do: 'take', dice: [4] });
  expect(missed.refusal({ do: 'throw' })).toContain('holds nobody');
  expect([isHeld(held()), held().gauges('Morvax').life]).toEqual([true, 480]);
});

test('the holder throws with a later action, for its own damage plus or minus what the game master sets', () => {
  const played = held().play({ do: 'throw', extra: -15 });
  expect([played.gauges('Morvax').life, isHeld(played), ranksLeft(played, 'Aethys')]).toEqual([480 - 55, false, []]);
});

test('a throw is rolled and defended with "throw: rolled"', () => {
  const played = held({ throw: 'rolled' }).play({ do: 'throw' }, { do: 'take', dice: [7] });
  expect(played.gauges('Morvax').life).toBe(480 - (70 + 2 * 2));
});

test('a grappled fighter may only try to escape, or defend', () => {
  const played = held({}, morvaxFirst);
  for (const command of ['attack', 'technique', 'grapple', 'rest', 'pray']) {
    expect(played.refusal({ do: command })).toContain('must break free first');
  }
  expect(
    held()
      .play({ do: 'attack' })
      .refusal({ do: 'parry', dice: [4, 1] }),
  ).toBeUndefined();
});

test('the house rule "grappled" can take its defense away, or leave it free', () => {
  expect(
    held({ grappled: 'escape-only' })
      .play({ do: 'attack', dice: [4] })
      .gauges('Morvax').life,
  ).toBe(410);
  expect(held({ grappled: 'free' }, morvaxFirst).refusal({ do: 'attack' })).toBeUndefined();
});

test('an escape is opposed by the holder, who keeps hold on a tie', () => {
  const escape = (more) => isHeld(held({}, morvaxFirst).play({ do: 'escape', ...more }));
  expect([escape({ dice: [4, 6] }), escape({ dice: [4, 7] }), escape({ dice: [1, 1] })]).toEqual([false, true, true]);
  expect(escape({ dice: [4, 6], 'holder-cosmos': 1 })).toBe(true);
});

test('an escape rolls "escape-roll"', () => {
  const played = held({ 'escape-roll': 'Agilité' }, morvaxFirst).play({ do: 'escape', dice: [1, 1] });
  expect(
    played
      .rolls()
      .slice(-2)
      .map(({ total }) => total),
  ).toEqual([6, 11]);
});

test('a grapple ends when the holder lets go or falls', () => {
  expect(isHeld(held().play({ do: 'release' }))).toBe(false);
  expect(isHeld(held().play({ do: 'damage', target: 'Aethys', amount: 400 }))).toBe(false);
});
