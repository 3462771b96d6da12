import { t, msg, type Message } from '../text/translate';
import type { Roll } from './dice/roll';
import type { Game } from './game';
import { Refusal } from './refusal';
import type { Ruleset } from './ruleset';
import type { PreparedCharacter } from './sheet/prepared';
import type { TaskRules } from './system';

export const TIME_UNITS = {
  seconds: msg('seconds'),
  turns: msg('turns'),
  minutes: msg('minutes'),
  hours: msg('hours'),
  days: msg('days'),
  weeks: msg('weeks'),
  months: msg('months'),
  years: msg('years'),
} as const satisfies Record<string, Message>;

export interface TaskPlan {
  readonly goal: string;
  readonly unit: keyof typeof TIME_UNITS;
  readonly boxes: number;
  readonly difficulty: number;
  /** The players are not told how long it takes: neither its unit, its boxes nor the time spent. */
  readonly secret: boolean;
}

/** A goal that takes many rolls, in a fight or between fights. */
export interface Task extends TaskPlan {
  readonly ticked: number;
  readonly timeSpent: number;
  /** It was set in secret, so the players know nothing of it. */
  readonly hidden?: true;
}

function taskRules<G extends Game>(rules: Ruleset<G>): TaskRules<G> {
  if (!rules.system.tasks) throw new Refusal(t('This game has no long tasks.'));
  return rules.system.tasks;
}

export function openTask<G extends Game>(rules: Ruleset<G>, plan: TaskPlan): Task {
  const { maxBoxes } = taskRules(rules);
  if (plan.goal.trim() === '') throw new Refusal(t('Name the goal of the task.'));
  if (!Number.isInteger(plan.boxes) || plan.boxes < 1 || plan.boxes > maxBoxes) {
    throw new Refusal(t('A task has 1 to {max} boxes.', { max: maxBoxes }));
  }
  return { ...plan, ticked: 0, timeSpent: 0 };
}

export function isDone(task: Task): boolean {
  return task.ticked >= task.boxes;
}

/** The task after `roll`, which was made against its difficulty. */
export function workOn<G extends Game>(hero: PreparedCharacter<G>, task: Task, roll: Roll): Task {
  if (isDone(task)) throw new Refusal(t('“{goal}” is already done.', { goal: task.goal }));
  const { boxes, time } = taskRules(hero.rules).progress(hero, roll);
  const ticked = Math.max(0, Math.min(task.boxes, task.ticked + boxes));
  return { ...task, ticked, timeSpent: task.timeSpent + Math.max(0, time) };
}
