import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { seededDice } from '../../../src/engine/dice/dice';
import { readFight, writeFight } from '../../../src/table/saving/fight-file';
import { EVERY_PLAYER } from '../../../src/table/viewer/viewer';
import { EVERY_GAME } from '../../support/games';
import { stateOf } from '../../support/invariants';
import { playAny, sampleFight, started, told } from '../../support/journal';

const SEEDED = { numRuns: 8, seed: 4, endOnFailure: true };
const snapshot = ({ fight }) => JSON.stringify(stateOf(fight));

describe.each(EVERY_GAME)('random fights of $id', (system) => {
  it('pass through the very same states on undo and on redo', () => {
    const property = fc.property(fc.nat(), (seed) => {
      const { journal, source } = sampleFight(system);
      const dice = seededDice(seed);
      const states = [snapshot(journal)];
      while (states.length < 60) if (playAny(journal, source, dice)) states.push(snapshot(journal));

      const back = [snapshot(journal)];
      while (journal.undo()) back.unshift(snapshot(journal));
      const forth = [snapshot(journal)];
      while (journal.redo()) forth.push(snapshot(journal));
      expect(back).toEqual(states);
      expect(forth).toEqual(states);
    });
    fc.assert(property, SEEDED);
  });

  it('go on alike whether or not they were saved and loaded on the way', () => {
    const property = fc.property(fc.nat(), fc.nat(5), (seed, undos) => {
      const { journal, source } = sampleFight(system);
      const [dice, twinDice] = [seededDice(seed), seededDice(seed)];
      let loaded = sampleFight(system).journal;
      for (let move = 1; move <= 60; move++) {
        expect(playAny(loaded, source, twinDice)).toBe(playAny(journal, source, dice));
        if (move % 10 !== 0) continue;
        for (const each of [journal, loaded]) each.goTo(each.entries.length - undos);
        loaded = readFight(writeFight({ journal: loaded, started })).journal;
        expect(stateOf(loaded.fight)).toEqual(stateOf(journal.fight));
        expect([loaded.redo(), told(loaded, EVERY_PLAYER)]).toEqual([journal.redo(), told(journal, EVERY_PLAYER)]);
      }
    });
    fc.assert(property, SEEDED);
  });
});
