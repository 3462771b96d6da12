import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { FightView } from '../../src/table/view/fight';
import { t } from '../../src/text/translate';
import { Button, Labeled, Select } from '../controls';
import { usePanelActions } from '../panel-actions';
import { Banner } from '../parts/banner';

export function PlayersSide({ fight: { sides, playersSide } }: { readonly fight: FightView }): VNode {
  const { act } = usePanelActions();
  const options = [{ value: '', label: t('Nobody') }, ...sides.map((value) => ({ value, label: value }))];
  return (
    <Labeled label={t("The players' side")}>
      <Select value={playersSide} options={options} onChange={(side) => void act('playersSide', { side })} />
    </Labeled>
  );
}

export function Notices({ fight }: { readonly fight: FightView }): VNode {
  const { act } = usePanelActions();
  const { save, notices, changes, watched, playersSide } = fight;
  const [ignored, setIgnored] = useState<string>();
  const [sideIgnored, setSideIgnored] = useState(false);
  return (
    <div class="notices">
      {watched && playersSide === '' && !sideIgnored && save.state !== 'unsaved' && (
        <Banner
          tone="info"
          text={t('The players see no gauge until you choose their side.')}
          onDismiss={() => setSideIgnored(true)}
        >
          <PlayersSide fight={fight} />
        </Banner>
      )}
      {save.state === 'failed' && (
        <Banner tone="error" text={save.message}>
          <Button onClick={() => void act('fight', { action: 'save' })}>{t('Retry')}</Button>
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
          <Button appearance="secondary" onClick={() => void act('takeChanges', {})}>
            {t('Take the changes in')}
          </Button>
        </Banner>
      )}
    </div>
  );
}
