import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { SimulationReport } from '../../src/engine/simulation/report';
import { t } from '../../src/text/translate';
import { Button, Labeled, NumberInput } from '../controls';
import { Form } from '../parts/form';

export interface SamplesProps {
  readonly report: SimulationReport;
  readonly onOpen: (run: number) => void;
}

/** Opens a telling fight, or any other by its number. */
export function Samples({ report: { samples, runs }, onOpen }: SamplesProps): VNode {
  const [run, setRun] = useState<number | null>(1);
  const valid = run !== null && Number.isInteger(run) && run >= 1 && run <= runs;
  return (
    <section>
      <h3>{t('Step through a fight')}</h3>
      <div class="row">
        {samples.map((sample) => (
          <button key={sample.label} type="button" class="link" onClick={() => onOpen(sample.run)}>
            {sample.label}
          </button>
        ))}
      </div>
      <Form class="row" onSubmit={() => valid && onOpen(run)}>
        <Labeled label={t('Fight number')}>
          <NumberInput value={run} min={1} max={runs} onChange={setRun} />
        </Labeled>
        <Button appearance="secondary" disabled={!valid} onClick={() => onOpen(run ?? 1)}>
          {t('Open')}
        </Button>
      </Form>
    </section>
  );
}
