import { describe, expect, it } from 'vitest';
import { ListedDice, MissingDice } from '../../../src/engine/dice/dice';
import { playScript } from '../../../src/engine/fight/script';
import { forumD100 } from '../../../src/engine/systems/forum-d100';
import { saga } from '../../../src/engine/systems/saga';
import { Journal } from '../../../src/table/journal/journal';
import { typedFaces } from '../../../src/table/journal/table-dice';
import { readFight, writeFight } from '../../../src/table/saving/fight-file';
import { EVERY_PLAYER } from '../../../src/table/viewer/viewer';
import { hit, pass, take } from '../../engine/systems/forum-d100/characters';
import { bran, ilan, reactions } from '../../engine/systems/saga/characters';
import { ambush, journalOf, lifeIn, means, started, told } from '../../support/journal';

const isPending = ({ fight }) => forumD100.fight.actorOf(fight) !== undefined;
const facesIn = (journal) => journal.lastRolls.map(({ roll }) => roll.thrown.flatMap(({ faces }) => faces));

function thrownBy(work) {
  try {
    work();
  } catch (error) {
    return error;
  }
  return undefined;
}

describe('undo and redo', () => {
  it('brings back the gauge and the defense that was pending', () => {
    const journal = ambush(hit, take);
    expect([lifeIn(journal, 'Brigand'), isPending(journal)]).toEqual([25, false]);
    journal.undo();
    expect([lifeIn(journal, 'Brigand'), isPending(journal)]).toEqual([30, true]);
    journal.redo();
    expect([lifeIn(journal, 'Brigand'), isPending(journal)]).toEqual([25, false]);
  });

  it('gives an effect that ran out its last turn again', () => {
    const journal = ambush({ do: 'effect', target: 'Lysandre', name: 'Béni', value: 10, turns: 2 });
    const turnsLeft = () => journal.fight.fighters[0].effects.map(({ turns }) => turns);
    while (turnsLeft().length > 0) journal.play(pass, means());
    journal.undo();
    expect(turnsLeft()).toEqual([1]);
  });

  it('stops at the opening and at the last command', () => {
    const journal = ambush(hit);
    expect([journal.redo(), journal.undo(), journal.undo(), journal.goTo(2), journal.goTo(0.5)]).toEqual([
      false,
      true,
      false,
      false,
      false,
    ]);
    expect(journal.fight.fighters).toHaveLength(2);
  });

  it('forgets what was undone once another command is played, but not for a refused one', () => {
    const journal = ambush(hit, take);
    journal.undo();
    expect(() => journal.play({ do: 'fly' }, means())).toThrow('There is no command');
    expect(journal.undone).toHaveLength(1);
    journal.play({ do: 'dodge', dice: [99] }, means());
    expect([journal.undone, lifeIn(journal, 'Brigand')]).toEqual([[], 22]);
  });

  it('steps through a script from its start', () => {
    const { opening, fight } = ambush();
    const journal = Journal.ofSteps(opening, playScript(fight, [hit, take]).steps);
    const lives = [lifeIn(journal, 'Brigand')];
    while (journal.redo()) lives.push(lifeIn(journal, 'Brigand'));
    expect(lives).toEqual([30, 30, 25]);
  });
});

describe('real dice', () => {
  const exploding = { do: 'check', by: 'Lysandre', roll: '1d10! + 2' };

  it('asks again when a die explodes, and plays nothing meanwhile', () => {
    const journal = ambush();
    for (const dice of [[], [10]]) {
      const question = thrownBy(() => journal.play({ ...exploding, dice }, means()));
      expect(question).toBeInstanceOf(MissingDice);
      expect(question).toMatchObject({ count: 1, sides: 10 });
    }
    expect(journal.entries).toEqual([]);
    journal.play({ ...exploding, dice: [10, 7] }, means());
    expect(journal.lastRolls[0].roll.total).toBe(19);
  });

  it.each([
    [[4, 7], 'Too many dice: 7'],
    [[11], 'A d10 has no face 11'],
    ['4', 'takes a list of faces'],
  ])('refuses the faces %j', (dice, message) => {
    const journal = ambush();
    expect(() => journal.play({ ...exploding, dice }, means())).toThrow(message);
    expect(journal.entries).toEqual([]);
  });

  it('reads faces as people type them', () => {
    expect([typedFaces(' 3, 5 +6', 6), typedFaces('0', 10), typedFaces('00', 100)]).toEqual([[3, 5, 6], [10], [100]]);
    expect([typedFaces('0', 6), typedFaces('7', 6), typedFaces('two', 6)]).toEqual([undefined, undefined, undefined]);
  });
});

describe('overriding an outcome', () => {
  const miss = { do: 'attack', dice: [90] };
  const declarations = ['Bran', 'Ilan'].map((by) => ({ do: 'declare', by, actions: 1 }));
  const blow = (dice) =>
    journalOf(
      saga,
      { Heroes: [ilan()], Foes: [bran()] },
      reactions,
      ...declarations,
      { do: 'attack' },
      { do: 'defend', dice },
    );

  it('turns a miss into a hit with the same face, and says so in the log', () => {
    const journal = ambush(miss);
    journal.override({ roll: 0, ruling: 'success' }, means());
    expect([isPending(journal), facesIn(journal)]).toEqual([true, [[90]]]);
    expect(told(journal).join('\n')).toContain("game master's ruling; the dice gave 90");
    expect(told(journal).join('\n')).not.toContain('misses');
  });

  it('is undone and redone like any command, however many rulings follow each other', () => {
    const journal = ambush(miss);
    journal.override({ roll: 0, ruling: 'success' }, means());
    journal.override({ roll: 0, ruling: 'rolled' }, means());
    const pending = [isPending(journal)];
    while (journal.undo()) pending.push(isPending(journal));
    while (journal.redo()) pending.push(isPending(journal));
    expect(pending).toEqual([false, true, false, false, false, true, false]);
  });

  it('asks real dice for the damage that a miss never rolled', () => {
    const journal = blow([1, 1, 1, 1]);
    const ruling = { roll: 0, ruling: 'success' };
    expect(thrownBy(() => journal.override({ ...ruling, dice: [] }, means()))).toMatchObject({ count: 3, sides: 6 });
    journal.override({ ...ruling, dice: [2, 2, 2, 3] }, means());
    expect(lifeIn(journal, 'Bran')).toBe(20 - (6 + 4 - 3));
  });

  it('keeps the other dice and an earlier ruling when a later roll is overridden', () => {
    const journal = blow([1, 1, 1, 1]);
    journal.override({ roll: 0, ruling: 'success', dice: [2, 2, 2, 3] }, means());
    journal.override({ roll: 2, ruling: 9 }, { dice: new ListedDice([]) });
    expect([facesIn(journal), lifeIn(journal, 'Bran')]).toEqual([[[1, 1, 1, 1], [2, 2, 2], [3]], 19]);
  });

  it.each([
    ['at once', (journal) => journal],
    ['after a reload', (journal) => readFight(writeFight({ journal, started })).journal],
  ])('goes back to the dice with the faces of the rolls that a ruling skipped, %s', (_, reopened) => {
    const faces = [[6, 6, 6, 6], [2, 2, 2], [3]];
    const ruled = blow(faces.flat());
    const first = ruled.entries.at(-1).events;
    ruled.override({ roll: 0, ruling: 'failure' }, means());
    ruled.override({ roll: 0, ruling: 1 }, means());
    expect([facesIn(ruled), lifeIn(ruled, 'Bran')]).toEqual([[faces[0]], 20]);

    const journal = reopened(ruled);
    journal.override({ roll: 0, ruling: 'rolled' }, { dice: new ListedDice([]) });
    expect([facesIn(journal), lifeIn(journal, 'Bran')]).toEqual([faces, 20 - (6 + 4 - 3)]);
    expect(journal.entries.at(-1).events).toEqual(first);
  });

  it('rolls only once the dice that a ruling called for', () => {
    const journal = blow([1, 1, 1, 1]);
    journal.override({ roll: 0, ruling: 'success', dice: [2, 2, 2, 3] }, means());
    journal.override({ roll: 0, ruling: 'rolled' }, means());
    journal.override({ roll: 0, ruling: 'success' }, { dice: new ListedDice([]) });
    expect(facesIn(journal)).toEqual([[1, 1, 1, 1], [2, 2, 2], [3]]);
  });

  it('keeps a secret roll secret', () => {
    const journal = ambush({ ...miss, secret: true });
    journal.override({ roll: 0, ruling: 'success' }, means());
    expect(told(journal, EVERY_PLAYER).join('\n')).not.toContain('90');
  });

  it('is refused when the last command rolled nothing', () => {
    expect(() => ambush(hit, take).override({ roll: 0, ruling: 'failure' }, means())).toThrow('no such roll');
  });
});
