import { describe, expect, it } from 'vitest';
import { seededDice } from '../../../src/engine/dice/dice';
import { Ruleset } from '../../../src/engine/ruleset';
import { saga } from '../../../src/engine/systems/saga';
import { saintSeiya } from '../../../src/engine/systems/saint-seiya';
import { openTask, TIME_UNITS } from '../../../src/engine/tasks';
import { describeLogged } from '../../../src/table/rolls/describe';
import { progressing, TASK_LIST } from '../../../src/table/rolls/kept-task';
import { logging, owesSpending, ROLL_LOG, settling } from '../../../src/table/rolls/logged-roll';
import { makeRolls } from '../../../src/table/rolls/prepared-roll';
import { aethys, morvax } from '../../engine/systems/saint-seiya/characters';

const by = (character) => ({ rules: new Ruleset(saintSeiya), character });
const logged = (asked, faces, id = 'a') => ({
  id,
  at: '2026-03-14T19:30:00Z',
  rolls: makeRolls(asked, faces, seededDice(1)),
});
const lift = { by: by(aethys()), roll: { expression: 'Vigueur vs 15', boosts: { cosmos: 8 } }, label: 'Soulever' };

describe('a roll outside a fight', () => {
  it('tells free dice with each die and term', () => {
    const [line] = describeLogged(logged([{ roll: { expression: '2d6-1' } }], [3, 5])).lines;
    expect(line).toMatchObject({ text: '2d6-1: 7', breakdown: 'd6 [3, 5] − 1', spent: '' });
  });

  it('keeps what it spent until that is settled, and reads back from its file', () => {
    const entry = logged([lift], [4]);
    expect(describeLogged(entry).lines[0]).toMatchObject({
      text: 'Aethys, Soulever: 17 vs 15: success by 2',
      spent: 'Cosmos −8',
    });
    expect([entry, ...settling('a')([entry]), ...settling('b')([entry])].map(owesSpending)).toEqual([
      true,
      false,
      true,
    ]);
    expect(ROLL_LOG.isItem(JSON.parse(JSON.stringify(entry)))).toBe(true);
  });

  const opposed = [aethys(), morvax()].map((character) => ({ by: by(character), roll: { expression: 'Vigueur' } }));

  it('names the winner of an opposed check', () => {
    expect(
      [
        [2, 3],
        [5, 3],
      ].map((faces) => describeLogged(logged(opposed, faces)).verdict),
    ).toEqual(['Morvax wins by 3.', 'Nobody wins.']);
  });

  it('says whose real die is missing, and refuses one too many', () => {
    expect(() => logged(opposed, [2])).toThrow(
      expect.objectContaining({ purpose: 'Morvax: Vigueur', count: 1, sides: 10 }),
    );
    expect(() => logged(opposed, [2, 3, 4])).toThrow('Too many dice');
  });

  it('drops the oldest of 500 rolls, unless its spending still waits', () => {
    const plain = logged([{ roll: { expression: '1d6' } }], [1]);
    const full = [logged([lift], [4], 'owing'), ...Array.from({ length: 500 }, (_, id) => ({ ...plain, id }))];
    const ids = logging({ ...plain, id: 'new' })(full).map(({ id }) => id);
    expect([ids.length, ids[0], ids[1], ids.at(-1)]).toEqual([501, 'owing', 1, 'new']);
  });
});

describe('a long task', () => {
  const plan = { goal: 'Forger une lame', unit: 'days', boxes: 4, difficulty: 12, secret: false };
  const task = { id: 'a', character: 'Ilan', system: 'saga', ...openTask(new Ruleset(saga), plan) };

  it('can be saved in every unit of time', () => {
    expect(Object.keys(TIME_UNITS).filter((unit) => !TASK_LIST.isItem({ ...task, unit }))).toEqual([]);
  });

  it("takes the game master's correction, within its boxes", () => {
    const other = { ...task, id: 'b' };
    expect(progressing(task, { ticked: 3 })([task, other])).toEqual([{ ...task, ticked: 3 }, other]);
    expect(() => progressing(task, { ticked: 5 })).toThrow('0 to 4 boxes');
    expect(() => progressing(task, { timeSpent: -1 })).toThrow('below 0');
  });
});
