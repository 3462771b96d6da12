import { Fragment, type VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { TaskPlan } from '../../src/engine/tasks';
import type { SheetRollRequest } from '../../src/table/protocol/requests';
import type { DrawnSheet } from '../../src/table/view/sheet';
import type { TasksView } from '../../src/table/view/sheets';
import { t } from '../../src/text/translate';
import { Button, Checkbox, IconButton, Labeled, NumberInput, Select, TextInput } from '../controls';
import { useAnswer } from '../host';
import { Plot } from '../odds/plot';
import { usePanelActions } from '../panel-actions';
import { Banner } from '../parts/banner';
import { Form } from '../parts/form';
import { TaskPart } from '../parts/task';

export interface TasksProps {
  readonly sheet: string;
  readonly tasks: TasksView;
  readonly drawn: DrawnSheet;
  /** What is picked on the sheet: a task is worked on with it. */
  readonly roller: SheetRollRequest | undefined;
}

interface TaskOddsProps {
  readonly roller: SheetRollRequest;
  readonly difficulty: number;
  readonly version: string;
}

function NewTask({ sheet, tasks, drawn, onDone }: TasksProps & { readonly onDone: () => void }): VNode {
  const { act } = usePanelActions();
  const [goal, setGoal] = useState('');
  const [unit, setUnit] = useState<TaskPlan['unit']>('hours');
  const [boxes, setBoxes] = useState<number | null>(Math.ceil(tasks.maxBoxes / 2));
  const [difficulty, setDifficulty] = useState(drawn.rolling.usualDifficulty);
  const [secret, setSecret] = useState(false);
  const open = (): void => {
    const plan = { goal, unit, boxes: boxes ?? 0, difficulty: difficulty ?? 0, secret };
    void act('openTask', { sheet, plan }).then((opened) => opened && onDone());
  };
  return (
    <Form class="row" label={t('New task')} onSubmit={open}>
      <TextInput label={t('Goal')} value={goal} onChange={setGoal} />
      <Labeled label={t('Unit of time')}>
        <Select value={unit} options={tasks.units} onChange={(chosen) => setUnit(chosen as TaskPlan['unit'])} />
      </Labeled>
      <Labeled label={t('Boxes')}>
        <NumberInput value={boxes} min={1} max={tasks.maxBoxes} onChange={setBoxes} />
      </Labeled>
      <Labeled label={t('Difficulty')}>
        <NumberInput value={difficulty} onChange={setDifficulty} />
      </Labeled>
      <Checkbox checked={secret} onChange={setSecret}>
        {t('Secret duration')}
      </Checkbox>
      <Button onClick={open}>{t('Start the task')}</Button>
      <Button appearance="secondary" onClick={onDone}>
        {t('Cancel')}
      </Button>
    </Form>
  );
}

/** The odds of what is picked on the sheet, against the task's own difficulty. */
function TaskOdds({ roller, difficulty, version }: TaskOddsProps): VNode | null {
  const preview = useAnswer('preview', { roller: { ...roller, roll: { ...roller.roll, difficulty } } }, version);
  return preview?.value && 'plot' in preview.value ? <Plot odds={preview.value.plot} /> : null;
}

export function Tasks(props: TasksProps): VNode {
  const { sheet, tasks, drawn, roller } = props;
  const actions = usePanelActions();
  const { save } = tasks;
  const [adding, setAdding] = useState(false);
  return (
    <section class="tasks" aria-label={t('Long tasks')}>
      <h3>
        {t('Long tasks')} {save.state === 'saving' && <span class="muted small">{t('Saving…')}</span>}
      </h3>
      {save.state === 'failed' && (
        <Banner tone="error" text={t('The tasks shown here are not saved. {reason}', { reason: save.message })}>
          <Button onClick={() => void actions.act('saveTasks', { sheet })}>{t('Retry')}</Button>
        </Banner>
      )}
      {tasks.list.map((view) => {
        const task = view.id;
        return (
          <Fragment key={task}>
            <TaskPart task={view} onTick={(ticked) => void actions.act('tickTask', { sheet, task, ticked })}>
              {!view.done && (
                <Button
                  appearance="secondary"
                  disabled={!roller}
                  onClick={() => roller && void actions.roll('workOnTask', { roller, task })}
                >
                  {roller
                    ? t('Work on it with {roll}', { roll: roller.label ?? '' })
                    : t('Click a skill to work on it')}
                </Button>
              )}
              <IconButton
                icon="close"
                label={t('Remove the task')}
                onClick={() => void actions.act('removeTask', { sheet, task })}
              />
            </TaskPart>
            {roller && !view.done && (
              <TaskOdds roller={roller} difficulty={view.difficulty} version={JSON.stringify(drawn)} />
            )}
          </Fragment>
        );
      })}
      {adding ? (
        <NewTask {...props} onDone={() => setAdding(false)} />
      ) : (
        <p>
          <button type="button" class="link" onClick={() => setAdding(true)}>
            {t('New task')}
          </button>
        </p>
      )}
    </section>
  );
}
