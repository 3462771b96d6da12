import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Who } from '../../src/table/upkeep/subject';
import type { EffectView } from '../../src/table/view/vitals';
import { t } from '../../src/text/translate';
import { isSeat } from '../audience';
import { Checkbox, Chip, Icon, Labeled } from '../controls';
import { useAnswer } from '../host';
import { usePanelActions } from '../panel-actions';
import { Effect } from '../parts/vitals';
import { Drawer, DrawerForm } from './drawer';

function NewCondition({ who, close }: { readonly who: Who; readonly close: () => void }): VNode {
  const { act } = usePanelActions();
  const choices = useAnswer('conditionChoices', isSeat() ? undefined : { who }, undefined)?.value ?? [];
  const [condition, setCondition] = useState('');
  const [secret, setSecret] = useState(false);
  return (
    <DrawerForm
      label={t('New condition')}
      verb={t('Add it')}
      send={() => act('addCondition', { who, condition, secret })}
      close={close}
    >
      <Labeled label={t('Condition')}>
        <input type="text" value={condition} onInput={({ currentTarget }) => setCondition(currentTarget.value)} />
      </Labeled>
      {choices.map(({ name, description }) => (
        <Chip key={name} pressed={name === condition} title={description} onClick={() => setCondition(name)}>
          {name}
        </Chip>
      ))}
      {!isSeat() && (
        <Checkbox checked={secret} onChange={setSecret}>
          {t('Kept from the players')}
        </Checkbox>
      )}
    </DrawerForm>
  );
}

export function Conditions({ who, effects }: { readonly who: Who; readonly effects: readonly EffectView[] }): VNode {
  const { act } = usePanelActions();
  const row = useRef<HTMLDivElement>(null);
  const end = ({ name, terms, secret }: EffectView): void => {
    // The button is about to go, and the keyboard would lose its place.
    row.current?.querySelector<HTMLElement>('[aria-expanded].chip')?.focus();
    void act('endCondition', { who, condition: { name, terms, secret } });
  };
  return (
    <div ref={row} class="row upkeep">
      {effects.length > 0 && (
        <ul class="tags">
          {effects.map((effect, index) => (
            <Effect key={index} effect={effect}>
              {!effect.standing && (
                <button
                  type="button"
                  class="end"
                  aria-label={t('End {condition}', { condition: effect.name })}
                  title={t('End {condition}', { condition: effect.name })}
                  // The second half of a double click would land on the next condition.
                  onClick={({ detail }) => detail <= 1 && end(effect)}
                >
                  <Icon name="close" />
                </button>
              )}
            </Effect>
          ))}
        </ul>
      )}
      <Drawer text={t('Add a condition')} label={t('Add a condition to {name}', { name: who.name })}>
        {(close) => <NewCondition who={who} close={close} />}
      </Drawer>
    </div>
  );
}
