import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { SimulationMessage, SimulationSettings } from '../../src/table/protocol/requests';
import type { LastEdit } from '../../src/table/protocol/updates';
import type { SimulationState } from '../../src/table/simulator/view';
import { percent } from '../../src/text/figures';
import { t } from '../../src/text/translate';
import { Button, Labeled, NumberInput, Select } from '../controls';
import { Form } from '../parts/form';
import { Answer } from './answer';
import { BalanceForm } from './balance';
import { Curve } from './curve';
import { ReportView } from './report';
import { Samples } from './samples';
import './simulation.css';
import { Tactics } from './tactics';

export interface SimulationTabProps {
  readonly state: SimulationState;
  readonly lastEdit: LastEdit | null;
  /** Resolves once the session has taken it in. */
  readonly send: (message: SimulationMessage) => Promise<unknown>;
}

function Progress({ done, onCancel }: { readonly done: number; readonly onCancel: () => void }): VNode {
  return (
    <div class="row simulation-progress">
      <span class="share grow" role="progressbar" aria-label={t('Simulating')} aria-valuenow={Math.round(done * 100)}>
        <span style={{ width: `${100 * done}%` }} />
      </span>
      <span class="muted">{percent(done)}</span>
      <Button appearance="secondary" onClick={onCancel}>
        {t('Cancel')}
      </Button>
    </div>
  );
}

function Stale(): VNode {
  return <p class="simulation-stale">{t('The sheets or the tactics have changed since these figures.')}</p>;
}

export function SimulationTab({ state, lastEdit, send: ask }: SimulationTabProps): VNode {
  const { encounters, chosen, lineup, running, report, balance, problem } = state;
  // The session owns the settings, since a lens runs with them. What is typed shows while it is on its way there.
  const [typed, setTyped] = useState<SimulationSettings>();
  const settings = typed ?? state.settings;
  const setSettings = (next: SimulationSettings): void => {
    setTyped(next);
    void ask({ do: 'settings', settings: next }).then(() =>
      setTyped((latest) => (latest === next ? undefined : latest)),
    );
  };
  const send = (message: SimulationMessage): void => void ask(message);
  const simulate = (): void => send({ do: 'simulate', settings });
  if (chosen === null) {
    return (
      <p class="simulation muted">{t('There is no encounter to simulate. Write one in a *.encounter.yaml file.')}</p>
    );
  }
  const setting = (key: keyof SimulationSettings, label: string, placeholder?: string): VNode => (
    <Labeled label={label}>
      <NumberInput
        value={settings[key]}
        placeholder={placeholder}
        onChange={(value) => setSettings({ ...settings, [key]: value })}
      />
    </Labeled>
  );
  const progress = running && <Progress done={running.done} onCancel={() => send({ do: 'cancel' })} />;
  return (
    <div class="simulation">
      <Form class="simulation-setup" label={t('Simulator')} onSubmit={simulate}>
        <div class="row">
          <Select
            label={t('Encounter')}
            value={chosen}
            options={encounters}
            onChange={(encounter) => send({ do: 'choose', encounter })}
          />
          <Button disabled={!lineup} onClick={simulate}>
            {t('Simulate')}
          </Button>
        </div>
        {lineup && (
          <div class="row">
            {setting('runs', t('Fights'))}
            {setting('seed', t('Seed'), t('any'))}
            {setting('limit', t('{unit} at most', { unit: lineup.limit.unit }), String(lineup.limit.usual))}
          </div>
        )}
        {lineup && <Tactics lineup={lineup} onChange={(choice) => send({ do: 'tactic', ...choice })} />}
        {running?.job === 'simulate' && progress}
      </Form>
      {problem && (
        <p class="simulation-problem" role="alert">
          {problem}
        </p>
      )}
      {report?.stale && <Stale />}
      {report && <ReportView report={report.figures} wording={report.wording} />}
      {report && <Samples report={report.figures} onOpen={(run) => send({ do: 'open', run })} />}
      <section hidden={!lineup && !balance && running?.job !== 'balance'}>
        <h3>{t('Balance')}</h3>
        <BalanceForm lineup={lineup} onAim={(aim) => send({ do: 'balance', settings, aim })} />
        {running?.job === 'balance' && progress}
        {balance?.stale && <Stale />}
        {balance && (
          <Curve balance={balance.figures} summary={balance.summary}>
            <Answer balance={balance} lastEdit={lastEdit} onWrite={() => send({ do: 'write' })} />
          </Curve>
        )}
      </section>
    </div>
  );
}
