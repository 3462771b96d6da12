import { describe, expect, test } from 'vitest';
import { brigand, hit, lifeOf, lysandre, notesOf, pass, table, take } from './characters';

const GANG = ['Brigand 1', 'Brigand 2', 'Brigand 3'];
const foes = [{ character: brigand(), count: 3 }];
const chandelier = { do: 'act', action: 'Le lustre', skill: 'Tir', target: GANG, damage: 9, dice: [50] };
const losses = (played) => GANG.map((name) => 30 - lifeOf(played, name));

describe('an action on the scenery', () => {
  test('it is rolled once, and each target reacts alone, in any order', () => {
    const played = table({ foes }).play(chandelier, { do: 'counter', by: 'Brigand 3', dice: [11] });
    expect(played.refusal({ do: 'take', by: 'Brigand 3' })).toMatch(/Brigand 1 faces 7 damage/);
    played.play({ do: 'dodge', dice: [20] }, take);
    expect([losses(played), played.rolls().length]).toEqual([[0, 9 - 2, (9 - 2) * 2], 3]);
    expect([played.fight.board.blow, played.waitingFor()]).toEqual([null, 'Brigand 1']);
  });

  test('a failure spares them all, and `unavoidable` none', () => {
    expect(table({ foes }).play({ ...chandelier, dice: [51] }).fight.board.blow).toBeNull();
    expect(losses(table({ foes }).play({ ...chandelier, unavoidable: true }))).toEqual([7, 7, 7]);
  });

  test("a counter's double damage falls on each, and is not called lost when one of them dodges", () => {
    const played = table({ foes }).play(pass, hit, { do: 'counter', dice: [1] }, pass, pass);
    played.play(chandelier, take, take, { do: 'dodge', dice: [1] });
    expect([losses(played), notesOf(played, 'Lysandre')]).toEqual([[14, 14, 0], []]);
    expect(played.log()).not.toContain('Lysandre loses the double damage.');
  });

  test('it goes on without a target who is removed, and after its author falls', () => {
    const played = table({ heroes: [lysandre(), brigand({ name: 'Ami' })], foes }).play(chandelier);
    played.play({ do: 'remove', target: 'Brigand 1' }, { do: 'damage', target: 'Lysandre', amount: 20 }, take, take);
    expect([lifeOf(played, 'Brigand 2'), lifeOf(played, 'Brigand 3'), played.waitingFor()]).toEqual([23, 23, 'Ami']);
  });

  test('an ally under it still answers once the last opponent has fallen', () => {
    const played = table({ heroes: [lysandre(), brigand({ name: 'Ami' })], foes: [brigand({ life: 7 })] });
    expect(lifeOf(played.play({ ...chandelier, target: ['Brigand', 'Ami'] }, take, take), 'Ami')).toBe(23);
  });

  test('the players see it without its hidden targets', () => {
    const played = table({ foes }).play(chandelier);
    expect(played.picture().blows).toEqual([{ by: 0, target: 1, others: [2, 3] }]);
    expect(played.picture('Brigand 1').blows).toEqual([{ by: 0, target: 1, others: [2] }]);
    expect(played.picture('Brigand 1', 'Brigand 3').blows).toEqual([{ by: 0, target: 1 }]);
  });
});
