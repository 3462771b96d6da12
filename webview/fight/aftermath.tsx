import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { FightView } from '../../src/table/view/fight';
import { t } from '../../src/text/translate';
import { Button, NumberInput } from '../controls';
import { usePanelActions } from '../panel-actions';
import { Form } from '../parts/form';
import { copyFormat } from './copy-tray';
import { SheetButtons } from './sheet-buttons';

function Award({ fight: { encounter, awarded } }: { readonly fight: FightView }): VNode {
  const { act } = usePanelActions();
  const [typed, setTyped] = useState<number | null>();
  const points = typed === undefined ? encounter.xp || null : typed;
  const give = (): void => void act('award', { points: points ?? 0 });
  return (
    <Form class="labeled" label={t('Experience')} onSubmit={give}>
      <Button appearance="secondary" onClick={give}>
        {t('Give experience')}
      </Button>
      <NumberInput label={t('Experience for each player character')} value={points} onChange={setTyped} />
      {awarded && <span class="label">{t('Given')}</span>}
    </Form>
  );
}

/** All that is left to do once a fight is over. */
export function Aftermath({ fight }: { readonly fight: FightView }): VNode {
  const { act } = usePanelActions();
  const isReplay = fight.save.state === 'unsaved';
  return (
    <div class="row aftermath">
      {!isReplay && <SheetButtons />}
      {!isReplay && fight.hasPlayers && <Award fight={fight} />}
      <Button
        appearance="secondary"
        onClick={() => void act('copy', { part: 'recap', format: copyFormat(), secrets: false })}
      >
        {t('Copy the recap')}
      </Button>
      <Button appearance="secondary" onClick={() => void act('fight', { action: 'pause' })}>
        {t('Close the fight')}
      </Button>
    </div>
  );
}
