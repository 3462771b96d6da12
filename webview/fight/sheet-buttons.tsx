import type { VNode } from 'preact';
import { t } from '../../src/text/translate';
import { Button } from '../controls';
import { usePanelActions } from '../panel-actions';

/** The two ways in which a fight writes on its fighters' sheets. */
export function SheetButtons(): VNode {
  const { act } = usePanelActions();
  const title = t('Shows what would change, then writes it on the sheets.');
  return (
    <>
      <Button title={title} onClick={() => void act('fight', { action: 'applyToSheets' })}>
        {t('Apply to sheets')}
      </Button>
      <Button appearance="secondary" title={title} onClick={() => void act('fight', { action: 'fullRest' })}>
        {t('Full rest')}
      </Button>
    </>
  );
}
