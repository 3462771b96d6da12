import { describe, expect, test } from 'vitest';
import { narrate } from '../../../../src/engine/fight/narrate';
import { Ruleset } from '../../../../src/engine/ruleset';
import { saga } from '../../../../src/engine/systems/saga';
import { isDone, openTask, workOn } from '../../../../src/engine/tasks';
import { declared, ilan } from './characters';

const lock = { goal: 'Ouvrir la cage', unit: 'hours', boxes: 2, difficulty: 10, secret: false };
const [success, failure] = [
  { success: true, margin: 5 },
  { success: false, margin: -2 },
];

function after(rolls, houseRules = {}) {
  const rules = new Ruleset(saga, houseRules);
  return rolls.reduce((task, roll) => workOn(rules.prepare(ilan()), task, roll), openTask(rules, lock));
}

describe('a long task', () => {
  test('each roll takes one unit of time, and a success ticks one box', () => {
    expect(after([failure, success])).toMatchObject({ ticked: 1, timeSpent: 2 });
    expect(isDone(after([failure, success, success]))).toBe(true);
  });

  test('it has 10 boxes at most', () => {
    const rules = new Ruleset(saga);
    expect(openTask(rules, { ...lock, boxes: 10 }).boxes).toBe(10);
    expect(() => openTask(rules, { ...lock, boxes: 11 })).toThrow('1 to 10 boxes');
  });

  test('task-progress and task-time are formulas', () => {
    const houseRules = { 'task-progress': 'success * (1 + floor(margin / 5))', 'task-time': '3 - 2 * success' };
    expect(after([failure, success], houseRules)).toMatchObject({ ticked: 2, timeSpent: 4 });
  });
});

describe('a long task in a fight', () => {
  const task = { do: 'task', by: 'Ilan', goal: 'Ouvrir la cage', boxes: 2, difficulty: 7, unit: 'seconds' };
  const work = (dice) => ({ do: 'work', by: 'Ilan', skill: 'Crochetage', dice });

  test('each roll takes an action, with the dice penalty', () => {
    const played = declared(2, 1).play(task, work([3, 4]), { do: 'pass' });
    expect(saga.fight.tasks(played.fight, played.fighter('Ilan'))).toMatchObject([{ ticked: 1, timeSpent: 1 }]);
    expect(played.play(work([6, 1])).log()).toContain('Ilan completes the task: Ouvrir la cage.');
  });

  test('only the game master is told the boxes and the time of a secret duration', () => {
    const played = declared(2, 1).play({ ...task, 'secret-duration': true }, work([3, 4]));
    const lines = narrate(played.fight, played.events).filter(({ text }) => text.includes('Ouvrir la cage'));
    expect(lines.filter(({ secret }) => !secret).map(({ text }) => text)).toEqual([
      'Ilan sets out on a long task: Ouvrir la cage.',
      'Ilan acts: Ouvrir la cage',
    ]);
    expect(lines.filter(({ secret }) => secret)).toHaveLength(2);
  });

  test('one goal is not set twice', () => {
    expect(declared(1, 1).play(task).refusal(task)).toBe('Ilan is already working on “Ouvrir la cage”.');
  });
});
