import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { FightView } from '../../src/table/view/fight';
import { t } from '../../src/text/translate';
import { Button } from '../controls';
import { usePanelActions } from '../panel-actions';
import { Banner } from '../parts/banner';

export function Notices({ fight }: { readonly fight: FightView }): VNode {
  const { act } = usePanelActions();
  const { save, notices, changes, revision } = fight;
  const [ignored, setIgnored] = useState<string>();
  return (
    <div class="notices">
      {save.state === 'failed' && (
        <Banner tone="error" text={save.message}>
          <Button onClick={() => void act('fight', { action: 'retry' })}>{t('Retry')}</Button>
        </Banner>
      )}
      {notices.length > 0 && (
        <Banner
          tone="warning"
          text={notices.join('\n')}
          onDismiss={() => void act('fight', { action: 'dismissNotices' })}
        />
      )}
      {changes !== null && changes !== ignored && (
        <Banner tone="info" text={changes} onDismiss={() => setIgnored(changes)}>
          <Button appearance="secondary" onClick={() => void act('takeChanges', { revision })}>
            {t('Take the changes in')}
          </Button>
        </Banner>
      )}
    </div>
  );
}
