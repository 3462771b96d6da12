import type { VNode } from 'preact';
import type { LastEdit } from '../../src/table/protocol/updates';
import type { BalanceView } from '../../src/table/simulator/view';
import { t } from '../../src/text/translate';
import { Button } from '../controls';
import { usePanelActions } from '../panel-actions';

export interface AnswerProps {
  readonly balance: BalanceView;
  readonly lastEdit: LastEdit | null;
  readonly onWrite: () => void;
}

/** The line that the setting gives, with the button that writes it and then the one that takes it back. */
export function Answer({ balance: { figures, stale, written, edit }, lastEdit, onWrite }: AnswerProps): VNode {
  const { act, refusal } = usePanelActions();
  if (figures.lines.length === 0) return <p class="muted">{t('The encounter already has this setting.')}</p>;
  const undoable = written && lastEdit?.summary === edit ? lastEdit : undefined;
  return (
    <>
      <pre class="simulation-lines">{figures.lines.map((line) => `- ${line}`).join('\n')}</pre>
      <div class="row">
        {written ? (
          <span role="status">{t('Written in the encounter.')}</span>
        ) : (
          <Button disabled={stale} onClick={onWrite}>
            {t('Write it in the encounter')}
          </Button>
        )}
        {undoable && (
          <Button appearance="secondary" onClick={() => void act('undoSheetEdit', { id: undoable.id })}>
            {t('Undo')}
          </Button>
        )}
      </div>
      {refusal}
    </>
  );
}
