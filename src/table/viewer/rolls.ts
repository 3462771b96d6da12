import { oppose, type Opposition, type Roll } from '../../engine/dice/roll';
import type { Task } from '../../engine/tasks';
import type { LoggedRoll } from '../rolls/logged-roll';

/**
 * A roll with no dice, no terms and no secret ruling. In a game that rolls under a score, the difficulty is the sum of
 * the terms, so it goes too.
 */
export function resultOf({ secretRuling, overruled, ...roll }: Roll): Roll {
  return {
    ...roll,
    thrown: [],
    terms: [],
    ...(roll.reading === 'under' && { difficulty: null, margin: null }),
    ...(overruled !== undefined && !secretRuling && { overruled }),
  };
}

export interface SeenRoll {
  readonly rolls: LoggedRoll['rolls'];
  readonly opposition?: Opposition;
}

/** What the players know between fights. */
export interface SeenBetweenFights {
  readonly rolls: readonly SeenRoll[];
  readonly tasks: readonly Task[];
}

/** Between fights nobody has a side, so an open roll shows its result alone. */
export function projectBetweenFights(log: readonly LoggedRoll[], tasks: readonly Task[]): SeenBetweenFights {
  const rolls = log
    .filter(({ secret }) => !secret)
    .sort((one, other) => Date.parse(one.at) - Date.parse(other.at))
    .map(({ rolls: made }): SeenRoll => {
      const [first, second] = made;
      return {
        rolls: made.map(({ character, label, roll, isReroll }) => ({
          character,
          label,
          roll: resultOf(roll),
          defaults: [],
          spent: [],
          ...(isReroll && { isReroll }),
        })),
        ...(first && second && { opposition: oppose(first.roll, second.roll) }),
      };
    });
  return { rolls, tasks: tasks.filter(({ hidden }) => !hidden) };
}
