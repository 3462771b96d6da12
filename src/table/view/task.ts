import { isDone, TIME_UNITS, type Task } from '../../engine/tasks';
import { translate, t } from '../../text/translate';

export interface TaskView {
  readonly goal: string;
  readonly done: boolean;
  readonly secret: boolean;
  /** Absent for the players when the duration is secret. */
  readonly progress?: { readonly ticked: number; readonly boxes: number; readonly text: string };
}

export function taskView(task: Task): TaskView {
  const { goal, secret, ticked, boxes, difficulty, timeSpent, unit } = task;
  const text = t('Difficulty {difficulty} · time spent ({unit}): {timeSpent}', {
    difficulty,
    timeSpent,
    unit: translate(TIME_UNITS[unit]),
  });
  return { goal, done: isDone(task), secret, progress: { ticked, boxes, text } };
}

export function playersTaskView({ goal, done, secret, progress }: TaskView): TaskView {
  return secret ? { goal, done, secret } : { goal, done, secret, progress };
}
