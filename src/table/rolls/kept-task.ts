import { Refusal } from '../../engine/refusal';
import type { Task } from '../../engine/tasks';
import { isTask } from '../../generated/saved';
import { t } from '../../text/translate';
import type { ListChange, SavedListSpec } from '../saving/saved-list';
import type { Owner } from './owner';

export const TASK_LIST: SavedListSpec = { kind: 'tasks', isItem: isTask };

/** A long task outside a fight. */
export interface KeptTask extends Task, Owner {
  readonly id: string;
}

export type Progress = Partial<Pick<Task, 'ticked' | 'timeSpent'>>;

/** Sets what a roll or the game master says of a task's progress. Throws a `Refusal` for what cannot be. */
export function progressing(task: KeptTask, progress: Progress): ListChange<KeptTask> {
  const { ticked = task.ticked, timeSpent = task.timeSpent } = progress;
  if (!Number.isInteger(ticked) || ticked < 0 || ticked > task.boxes)
    throw new Refusal(t('This task can have 0 to {max} boxes ticked.', { max: task.boxes }));
  if (!Number.isFinite(timeSpent) || timeSpent < 0) throw new Refusal(t('The time spent cannot be below 0.'));
  return (tasks) => tasks.map((held) => (held.id === task.id ? { ...held, ticked, timeSpent } : held));
}
