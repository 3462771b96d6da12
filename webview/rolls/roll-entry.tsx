import type { VNode } from 'preact';
import type { RollView } from '../../src/table/view/rolls';
import { t } from '../../src/text/translate';
import { isSeat } from '../audience';
import { usePanelActions } from '../panel-actions';
import { LinePart } from '../log/log';

interface RollSequelProps {
  readonly entry: RollView;
  readonly onDone?: () => void;
}

/** What may follow a roll: a second try, and writing what it spent. */
export function RollSequel({ entry, onDone }: RollSequelProps): VNode {
  const { id, campaign, spent, pending, rerolls } = entry;
  const { act, roll } = usePanelActions();
  const settle = (apply: boolean, label: string): VNode => (
    <button type="button" class="link" onClick={() => void act('spending', { campaign, id, apply }).then(onDone)}>
      {label}
    </button>
  );
  return (
    <>
      {rerolls.length > 0 && (
        <p class="row small">
          {rerolls.map(({ index, label }) => (
            <button
              key={index}
              type="button"
              class="link"
              onClick={() => void roll('reroll', { campaign, id, index }).then(onDone)}
            >
              {label}
            </button>
          ))}
        </p>
      )}
      {spent !== '' && (
        <p class="row small">
          <span class="muted">{spent}</span>
          {pending && settle(true, t('Apply to the sheet'))}
          {pending && !isSeat() && settle(false, t('Dismiss'))}
        </p>
      )}
    </>
  );
}

export function RollEntry({ entry }: { readonly entry: RollView }): VNode {
  return (
    <div class="grow">
      {entry.lines.map((line, index) => (
        <LinePart key={index} line={line} />
      ))}
      <RollSequel entry={entry} />
    </div>
  );
}
