import type { VNode } from 'preact';
import type { RollView } from '../../src/table/view/rolls';
import { t } from '../../src/text/translate';
import { usePanelActions } from '../panel-actions';
import { LinePart } from '../log/log';

export function RollEntry({ entry: { id, campaign, lines, spent, pending } }: { readonly entry: RollView }): VNode {
  const { act } = usePanelActions();
  const settle = (apply: boolean, label: string): VNode => (
    <button type="button" class="link" onClick={() => void act('spending', { campaign, id, apply })}>
      {label}
    </button>
  );
  return (
    <div class="grow">
      {lines.map((line, index) => (
        <LinePart key={index} line={line} />
      ))}
      {spent !== '' && (
        <p class="row small">
          <span class="muted">{spent}</span>
          {pending && settle(true, t('Apply to the sheet'))}
          {pending && settle(false, t('Dismiss'))}
        </p>
      )}
    </div>
  );
}
