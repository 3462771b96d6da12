import { sameName } from '../../../../text/names';
import { msg, t } from '../../../../text/translate';
import { prepared } from '../../../effects/active';
import { activeFighters } from '../../../fight/fight';
import { Refusal } from '../../../refusal';
import { isDone, openTask, TIME_UNITS, workOn, type TaskPlan } from '../../../tasks';
import { spendAction } from '../fight/turn';
import { command, param } from '../game';
import { taskRules } from '../sheet/rolls';
import { anAction, isActing, rollAction } from './actions';
import { adjustments, difficultyParam, skillChoice } from './params';

const UNITS = Object.entries(TIME_UNITS).map(([value, label]) => ({ value, label, item: value as TaskPlan['unit'] }));

export const task = command({
  tier: 'gm',
  label: msg('Set a long task'),
  help: msg('Gives a fighter a goal that takes many rolls. Each roll in the fight takes an action.'),
  who: activeFighters,
  params: {
    goal: param.text({ label: msg('Goal') }),
    unit: param.choice({ label: msg('Unit of time'), options: () => UNITS, initial: () => 'seconds' }),
    boxes: param.number({ label: msg('Boxes'), min: 1, max: taskRules.maxBoxes, initial: 3 }),
    difficulty: difficultyParam,
    'secret-duration': param.flag({ label: msg('Keep the duration secret') }),
  },
  play(referee, by, { 'secret-duration': secret, ...plan }) {
    const { goal, boxes, difficulty, unit } = plan;
    if (by.status.tasks.some((open) => !isDone(open) && sameName(open.goal, goal)))
      throw new Refusal(t('{name} is already working on “{goal}”.', { name: by.name, goal }));
    const opened = {
      ...openTask(referee.rules, { ...plan, secret }),
      ...(referee.isSecret && { hidden: true as const }),
    };
    referee.setStatus(by, { tasks: [...by.status.tasks, opened] });
    referee.tell('task-opened', { by, details: { goal } });
    referee.tell('task-planned', { by, details: { goal, boxes, difficulty, unit: TIME_UNITS[unit] }, secret });
  },
});

export const work = command({
  ...anAction,
  label: msg('Work on a task'),
  help: msg('Spends the action on one roll toward a long task.'),
  relevant: (actor) => isActing(actor) && !actor.by.status.tasks.every(isDone),
  params: {
    goal: param.choice({
      label: msg('Goal'),
      player: true,
      options: ({ by }) => by.status.tasks.filter((open) => !isDone(open)).map((item) => ({ value: item.goal, item })),
    }),
    skill: param.choice(skillChoice),
    ...adjustments,
  },
  play(referee, by, { goal: before, skill, ...adjustment }) {
    const { goal, boxes, unit, secret, difficulty } = before;
    referee.secretly(before.hidden, () => {
      referee.tell('acts', { by, details: { action: goal } });
      const roll = rollAction(referee, by, skill, difficulty, adjustment);
      const after = workOn(prepared(referee.rules, by), before, roll);
      referee.setStatus(by, { tasks: by.status.tasks.map((held) => (held === before ? after : held)) });
      spendAction(referee, by, 'done');
      const details = { goal, boxes, ticked: after.ticked, time: after.timeSpent, unit: TIME_UNITS[unit] };
      referee.tell('task-progress', { by, details, secret, rules: ['task-progress', 'task-time'] });
      if (isDone(after)) referee.tell('task-done', { by, details: { goal } });
    });
  },
});
