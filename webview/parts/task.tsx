import type { ComponentChildren, VNode } from 'preact';
import type { TaskView } from '../../src/table/view/task';
import { t } from '../../src/text/translate';

export interface TaskProps {
  readonly task: TaskView;
  /** Lets the game master tick the boxes by hand. */
  readonly onTick?: (ticked: number) => void;
  readonly children?: ComponentChildren;
}

export function TaskPart({ task: { goal, done, secret, hidden, progress }, onTick, children }: TaskProps): VNode {
  return (
    <div class="task" role="group" aria-label={goal}>
      <div class="row">
        <b class="grow">{goal}</b>
        {hidden && <span class="tag">{t('Secret')}</span>}
        {secret && <span class="tag">{t('Secret duration')}</span>}
        {done && <span class="tag done">{t('Done')}</span>}
        {children}
      </div>
      {progress && (
        <div class="row">
          <span class="boxes">
            {Array.from({ length: progress.boxes }, (_, index) => (
              <button
                key={index}
                type="button"
                class="box"
                role="checkbox"
                aria-checked={index < progress.ticked}
                aria-label={t('Box {number}', { number: index + 1 })}
                disabled={!onTick}
                onClick={() => onTick?.(index + 1 === progress.ticked ? index : index + 1)}
              >
                {index < progress.ticked && '✓'}
              </button>
            ))}
          </span>
          <span class="muted small">{progress.text}</span>
        </div>
      )}
    </div>
  );
}
