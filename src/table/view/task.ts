import { isDone, TIME_UNITS, type Task } from '../../engine/tasks';
import { translate, t } from '../../text/translate';

export interface TaskView {
  readonly goal: string;
  readonly done: boolean;
  /** Its duration is secret. */
  readonly secret: boolean;
  /** The players know nothing of it. */
  readonly hidden?: true;
  /** Absent for the players when the duration is secret. */
  readonly progress?: { readonly ticked: number; readonly boxes: number; readonly text: string };
}

export function taskView(task: Task, seesSecrets: boolean): TaskView {
  const { goal, secret, hidden, ticked, boxes, difficulty, timeSpent, unit } = task;
  const view = { goal, done: isDone(task), secret, ...(hidden && { hidden }) };
  if (secret && !seesSecrets) return view;
  const text = t('Difficulty {difficulty} · time spent ({unit}): {timeSpent}', {
    difficulty,
    timeSpent,
    unit: translate(TIME_UNITS[unit]),
  });
  return { ...view, progress: { ticked, boxes, text } };
}
