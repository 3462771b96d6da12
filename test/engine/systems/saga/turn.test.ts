import { describe, expect, test } from 'vitest';
import { saga } from '../../../../src/engine/systems/saga';
import { bran, declared, ilan, reactions, rowOf, table } from './characters';

/** Who is waited for in which segment, when every action is passed. */
function sequence(played) {
  const steps = [];
  while (played.fight.board.segment !== null) {
    steps.push(`${played.fight.board.segment} ${played.waitingFor()}`);
    played.play({ do: 'pass' });
  }
  return steps;
}

describe('the turn', () => {
  test('it opens with a reaction roll by everyone', () => {
    const played = table();
    expect(played.offers().map(({ command }) => command.do)).toEqual(['reaction']);
    played.play(reactions);
    expect(played.rolls().map(({ total }) => total)).toEqual([9, 2]);
    expect(played.fight.turn).toBe(1);
  });

  test('the lowest reaction declares first', () => {
    const played = table().play(reactions);
    expect(played.refusal({ do: 'declare', by: 'Ilan' })).toMatch(/Ilan cannot declare now. Bran declares/);
    played.play({ do: 'declare', by: 'Bran', actions: 2, intent: 'Tenir le pont' });
    expect(played.waitingFor()).toBe('Ilan');
    expect(played.log()).toContain('Bran intends: Tenir le pont');
  });

  test('within a segment the highest reaction acts first, and a new turn follows the fifth', () => {
    const played = declared(3, 4);
    expect(sequence(played)).toEqual(['1 Ilan', '1 Bran', '2 Bran', '3 Ilan', '4 Bran', '5 Ilan', '5 Bran']);
    expect(played.play(reactions).fight.turn).toBe(2);
    expect(rowOf(played, 'Bran')).toMatchObject({ declared: 0, penalty: 0 });
  });

  test("the table's order breaks a tie in reaction", () => {
    const played = table().play({ do: 'reaction', dice: [1, 1, 1, 3] });
    expect(played.waitingFor()).toBe('Ilan');
    expect(played.play({ do: 'reorder', target: 'Bran', place: 1 }).waitingFor()).toBe('Bran');
  });

  test('an effect of one turn ends with the turn', () => {
    const played = declared(1, 1).play({ do: 'effect', target: 'Bran', name: 'Boue', turns: 1 }, { do: 'pass' });
    expect(played.fighter('Bran').effects).toHaveLength(1);
    expect(played.play({ do: 'pass' }).fighter('Bran').effects).toEqual([]);
  });
});

describe('declared actions', () => {
  test.each([
    [1, [3], 0],
    [2, [2, 4], 1],
    [3, [1, 3, 5], 2],
    [4, [1, 2, 4, 5], 3],
    [5, [1, 2, 3, 4, 5], 4],
  ])('%i actions fall in segments %j, each with %i dice less', (actions, segments, penalty) => {
    const played = declared(actions, 1, { heroes: [ilan({ skills: { Épée: 4, Lutte: 6 } })] });
    const acted = [];
    while (played.fight.board.segment !== null) {
      if (played.waitingFor() === 'Bran') played.play({ do: 'pass' });
      else {
        acted.push(played.fight.board.segment);
        played.play({ do: 'act', skill: 'Lutte', dice: Array(6 - penalty).fill(1) });
      }
    }
    expect(acted).toEqual(segments);
    expect(rowOf(played, 'Ilan').penalty).toBe(penalty);
  });

  test('a sixth action cannot be declared', () => {
    expect(table().play(reactions).refusal({ do: 'declare', by: 'Bran', actions: 6 })).toBe(
      'A turn has five segments, so five actions at most, not 6.',
    );
  });

  test('a sixth action cannot be taken', () => {
    const played = declared(5, 1);
    sequence(played);
    expect(played.refusal({ do: 'attack', by: 'Ilan' })).toMatch(/^Ilan has no sixth action/);
    expect(played.refusal({ do: 'attack', by: 'Bran' })).toMatch(/^Bran has no action left this turn/);
  });

  test('their number is fixed once declared', () => {
    expect(declared(2, 1).refusal({ do: 'declare', by: 'Ilan', actions: 3 })).toMatch(/Only switching to Mode Survie/);
  });

  test('nobody acts out of its segment', () => {
    expect(declared(2, 1).refusal({ do: 'attack', by: 'Bran' })).toBe('Bran cannot act now. Segment 2: Ilan acts.');
  });

  test('another kind of action is told in the words of the game master, with no roll unless one is asked', () => {
    const played = declared(1, 1).play({ do: 'act', action: 'Couper la corde' });
    expect(played.log()).toContain('Ilan acts: Couper la corde');
    expect(played.waitingFor()).toBe('Bran');
  });

  test('passing the rest of the turn loses every action left', () => {
    const played = declared(3, 1).play({ do: 'act' }, { do: 'pass', all: true });
    expect(rowOf(played, 'Ilan').slots).toEqual(['done', 'idle', 'lost', 'idle', 'lost']);
  });
});

describe("the game master's commands", () => {
  const foes = [{ character: bran(), count: 2 }];
  const crowd = () =>
    table({ foes }).play(
      { do: 'reaction', dice: [3, 3, 3, 1, 2] },
      ...[3, 1, 1].map((actions) => ({ do: 'declare', actions })),
    );

  test('removing the fighter who acts moves on to the next', () => {
    const played = crowd().play({ do: 'remove', target: 'Bran 1' });
    expect([played.fight.board.segment, played.waitingFor()]).toEqual([3, 'Ilan']);
  });

  test('a fighter who joins in mid-turn waits for the next reaction roll', () => {
    const played = declared(1, 1).play({ do: 'add', character: 'Bran', side: 'Foes' });
    expect(sequence(played)).toEqual(['3 Ilan', '3 Bran 1']);
    expect(played.play({ do: 'reaction', dice: [3, 3, 3, 2, 1] }).waitingFor()).toBe('Bran 2');
  });

  test('neither the grid nor the log stops at a segment where only a hidden fighter acts', () => {
    const played = declared(3, 2, { foes: [{ character: bran(), hidden: true }] }).play({ do: 'pass' });
    expect([saga.fight.timeline(played.fight).segment, played.picture().segment]).toEqual([2, 1]);
    expect(played.events.filter(({ fact }) => fact === 'segment').map(({ secret }) => secret)).toEqual([
      undefined,
      true,
    ]);
  });

  test('the grid holds only the fighters who are shown, the highest reaction first', () => {
    const played = crowd();
    const { rows } = played.picture('Bran 1');
    expect(rows.map(({ fighter, reaction }) => [fighter, reaction])).toEqual([
      [0, 9],
      [1, 2],
    ]);
  });
});

describe('house rules', () => {
  test('reaction-roll changes the roll', () => {
    const played = table({ rules: { 'reaction-roll': '1d10 + Réaction' } }).play({ do: 'reaction', dice: [2, 10] });
    expect(played.rolls().map(({ total }) => total)).toEqual([5, 11]);
  });

  test('declaration-order: highest-first turns the declarations round', () => {
    const played = table({ rules: { 'declaration-order': 'highest-first' } }).play(reactions);
    expect(played.waitingFor()).toBe('Ilan');
  });
});
