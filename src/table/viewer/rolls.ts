import { oppose, type Roll } from '../../engine/dice/roll';
import type { Task } from '../../engine/tasks';
import type { ToldRoll } from '../rolls/describe';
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

/** What the players know between fights. */
export interface SeenBetweenFights {
  readonly rolls: readonly ToldRoll[];
  readonly tasks: readonly Task[];
}

function resultsOf({ id, at, rolls }: LoggedRoll): ToldRoll {
  const [first, second] = rolls;
  return {
    id,
    at,
    rolls: rolls.map(({ character, label, roll, isReroll, row }) => ({
      ...{ character, label, roll: resultOf(roll), defaults: [], spent: [] },
      ...(isReroll && { isReroll }),
      ...(row !== undefined && { row }),
    })),
    ...(first && second && { opposition: oppose(first.roll, second.roll) }),
  };
}

function ownRoll({ secret, ...entry }: LoggedRoll): ToldRoll {
  if (entry.player === 'whole') return entry;
  return { ...entry, rolls: entry.rolls.map((made) => ({ ...made, roll: resultOf(made.roll), defaults: [] })) };
}

/** Between fights nobody has a side, so an open roll shows its result alone, except to the player who made it. */
export function seenRolls(log: readonly LoggedRoll[], isOwn?: (entry: LoggedRoll) => boolean): ToldRoll[] {
  return log
    .flatMap((entry) => (isOwn?.(entry) ? ownRoll(entry) : entry.secret ? [] : resultsOf(entry)))
    .sort((one, other) => Date.parse(one.at) - Date.parse(other.at));
}

export function projectBetweenFights(log: readonly LoggedRoll[], tasks: readonly Task[]): SeenBetweenFights {
  return { rolls: seenRolls(log), tasks: tasks.filter(({ hidden }) => !hidden) };
}
