import type { VNode } from 'preact';
import type { LastEdit } from '../../src/table/protocol/updates';
import { t } from '../../src/text/translate';
import { Icon } from '../controls';
import { usePanelActions } from '../panel-actions';

/** What was last written from a sheet, with the way to take it back. */
export function LastChange({ lastEdit }: { readonly lastEdit: LastEdit | null }): VNode {
  const { act } = usePanelActions();
  return (
    <div class="last-change small" role="status">
      {lastEdit && (
        <>
          <span class="grow" title={lastEdit.summary}>
            {lastEdit.summary}
          </span>
          <button
            type="button"
            class="link"
            onClick={({ detail }) => detail <= 1 && void act('undoSheetEdit', { id: lastEdit.id })}
          >
            <Icon name="undo" /> {t('Undo')}
          </button>
        </>
      )}
    </div>
  );
}
