import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Who } from '../../src/table/upkeep/subject';
import type { ItemUse } from '../../src/table/upkeep/view';
import type { GaugeView } from '../../src/table/view/vitals';
import { t } from '../../src/text/translate';
import { Labeled, NumberInput } from '../controls';
import { usePanelActions } from '../panel-actions';
import { Drawer, DrawerForm } from './drawer';
import { GaugeBox } from './gauge-box';
import { OneOf, whoIs, WithCompanions } from './targets';

export interface ItemControlsProps {
  readonly who: Who;
  readonly item: ItemUse;
  readonly count: GaugeView;
}

interface ItemFormProps extends ItemControlsProps {
  readonly label: string;
  readonly among: readonly Who[];
  readonly close: () => void;
}

function UseForm({ who, item, among, ...form }: ItemFormProps): VNode {
  const { roll } = usePanelActions();
  const [on, setOn] = useState(who);
  return (
    <DrawerForm {...form} verb={t('Use it')} send={() => roll('useItem', { who, item: item.name, on })}>
      {item.aimed ? (
        <OneOf label={t('Used on')} among={among} chosen={on} onChange={setOn} />
      ) : (
        <span class="label">{t('One is used up.')}</span>
      )}
    </DrawerForm>
  );
}

function GiveForm({ who, item, count: { value: most }, among, ...form }: ItemFormProps): VNode {
  const { act } = usePanelActions();
  const others = among.filter(({ name }) => name !== who.name);
  const [to, setTo] = useState(others[0] && whoIs(others[0]));
  const [count, setCount] = useState<number | null>(1);
  if (!to) return <p class="muted">{t('The campaign has no other character to give it to.')}</p>;
  const send = (): Promise<boolean> =>
    act('giveItem', { who, item: item.name, count: count !== null && Number.isInteger(count) ? count : 0, to });
  return (
    <DrawerForm {...form} verb={t('Give it')} send={send}>
      <OneOf label={t('Given to')} among={others} chosen={to} onChange={setTo} />
      {most > 1 && (
        <Labeled label={t('How many')}>
          <NumberInput value={count} min={1} max={most} onChange={setCount} />
        </Labeled>
      )}
    </DrawerForm>
  );
}

export function ItemControls(props: ItemControlsProps): VNode {
  const { who, item, count } = props;
  const drawers = [
    { text: t('Use'), label: t('Use {name}', { name: item.name }), Content: UseForm },
    { text: t('Give'), label: t('Give {name}', { name: item.name }), Content: GiveForm },
  ];
  return (
    <div class="row upkeep in-line">
      {count.value > 0 &&
        drawers.map(({ text, label, Content }) => (
          <Drawer key={text} text={text} label={label}>
            {(close) => (
              <WithCompanions who={who}>
                {(among) => <Content {...props} label={label} among={among} close={close} />}
              </WithCompanions>
            )}
          </Drawer>
        ))}
      <GaugeBox who={who} gauge={count} />
    </div>
  );
}
