import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Aim } from '../../src/engine/simulation/balance';
import type { Lineup } from '../../src/table/simulator/view';
import { t } from '../../src/text/translate';
import { Button, Labeled, NumberInput, Select } from '../controls';
import { Form } from '../parts/form';

export interface BalanceFormProps {
  /** There is none while a sheet is half typed. The form then keeps what was chosen, and shows nothing. */
  readonly lineup: Lineup | null;
  readonly onAim: (aim: Aim) => void;
}

function optionsOf(items: readonly { readonly name: string }[]): { value: string; label: string }[] {
  return items.map(({ name }) => ({ value: name, label: name }));
}

export function BalanceForm({ lineup, onAim }: BalanceFormProps): VNode | null {
  const [target, setTarget] = useState<number | null>(60);
  const [sideName, setSide] = useState('');
  const [varied, setVaried] = useState<Partial<Omit<Aim, 'target' | 'side'>>>({});
  if (!lineup) return null;
  const { sides, entrants } = lineup;
  // The players are usually the first side, and what is tuned is their opposition.
  const side = sides.find(({ name }) => name === sideName) ?? sides[0];
  const entrant = entrants.find(({ name }) => name === varied.fighter) ?? entrants.at(-1);
  const knob = entrant?.knobs.find(({ name }) => name === varied.vary) ?? entrant?.knobs[0];
  if (!side || !entrant || !knob) return null;
  const chosen = { fighter: entrant.name, vary: knob.name };
  // A range only holds for the value that it was typed for.
  const ranged: typeof varied = varied.fighter === chosen.fighter && varied.vary === chosen.vary ? varied : chosen;
  const bound = (key: 'from' | 'to', label: string): VNode => (
    <Labeled label={label}>
      <NumberInput
        value={ranged[key] ?? null}
        placeholder={String(knob[key])}
        onChange={(value) => setVaried({ ...ranged, [key]: value ?? undefined })}
      />
    </Labeled>
  );
  const aim = { ...ranged, ...chosen, target: (target ?? 0) / 100, side: side.name };
  const find = (): void => {
    if (target !== null) onAim(aim);
  };
  return (
    <Form label={t('Balance')} onSubmit={find}>
      <div class="row">
        <Labeled label={t('Win rate wanted (%)')}>
          <NumberInput value={target} min={0} max={100} onChange={setTarget} />
        </Labeled>
        <Labeled label={t('for the side')}>
          <Select value={side.name} options={optionsOf(sides)} onChange={setSide} />
        </Labeled>
      </div>
      <div class="row">
        <Labeled label={t('Vary')}>
          <Select value={entrant.name} options={optionsOf(entrants)} onChange={(fighter) => setVaried({ fighter })} />
        </Labeled>
        <Select
          label={t('Value to vary')}
          value={knob.name}
          options={entrant.knobs.map(({ name, label, value }) => ({ value: name, label: `${label} (${value})` }))}
          onChange={(vary) => setVaried({ fighter: entrant.name, vary })}
        />
        {bound('from', t('from'))}
        {bound('to', t('to'))}
        <Button appearance="secondary" disabled={target === null} onClick={find}>
          {t('Find the setting')}
        </Button>
      </div>
    </Form>
  );
}
