import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Who } from '../../src/table/upkeep/subject';
import type { Companion, SupportUse } from '../../src/table/upkeep/view';
import type { DrawnSheet } from '../../src/table/view/sheet';
import { t } from '../../src/text/translate';
import { usePanelActions } from '../panel-actions';
import { NO_CHOICE, settingsOf } from '../sheets/choice';
import { RollSettings } from '../sheets/roll-settings';
import { Drawer, DrawerForm } from './drawer';
import { OneOf, SeveralOf, whoIs, WithCompanions } from './targets';

export interface SupportControlsProps {
  readonly who: Who;
  readonly drawn: DrawnSheet;
  readonly technique: SupportUse;
}

interface SupportFormProps extends SupportControlsProps {
  readonly label: string;
  readonly among: readonly Companion[];
  readonly close: () => void;
}

function SupportForm({ who, drawn, technique: { name, targets, rolled }, among, ...form }: SupportFormProps): VNode {
  const { roll } = usePanelActions();
  // Between fights there are no sides, so a player character's allies are the party.
  const party = among.filter(({ isPlayer }) => isPlayer).map(whoIs);
  const isForParty = targets === 'all' && party.some((member) => member.name === who.name);
  const [on, setOn] = useState<readonly Who[]>(isForParty ? party : [who]);
  const [choice, setChoice] = useState(NO_CHOICE);
  const send = (): Promise<boolean> => roll('useTechnique', { who, technique: name, on, ...settingsOf(drawn, choice) });
  return (
    <DrawerForm {...form} verb={rolled ? t('Roll and use it') : t('Use it')} send={send}>
      {targets === 1 && (
        <OneOf label={t('Used on')} among={among} chosen={on[0] ?? who} onChange={(one) => setOn([one])} />
      )}
      {targets !== 1 && targets !== 'self' && <SeveralOf among={among} chosen={on} onChange={setOn} />}
      {rolled && <RollSettings drawn={drawn} choice={choice} onChoose={setChoice} brief />}
    </DrawerForm>
  );
}

export function SupportControls(props: SupportControlsProps): VNode {
  const label = t('Use {name}', { name: props.technique.name });
  return (
    <div class="row upkeep in-line">
      <Drawer text={t('Use')} label={label}>
        {(close) => (
          <WithCompanions who={props.who}>
            {(among) => <SupportForm {...props} label={label} among={among} close={close} />}
          </WithCompanions>
        )}
      </Drawer>
    </div>
  );
}
