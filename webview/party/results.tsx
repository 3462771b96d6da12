import type { VNode } from 'preact';
import type { PartyResult } from '../../src/table/party/rolls';
import { t } from '../../src/text/translate';
import { IconButton } from '../controls';
import { DefaultsMark } from '../parts/defaults';
import { RollSequel } from '../rolls/roll-entry';

export interface ResultsProps {
  readonly results: readonly PartyResult[];
  /** One was rolled again, or what it spent was settled. */
  readonly onChange: () => void;
  readonly onDismiss: () => void;
}

function Result({ result, onChange }: { readonly result: PartyResult } & Pick<ResultsProps, 'onChange'>): VNode {
  if ('refusal' in result) {
    return (
      <li class="party-result">
        <b>{result.name}</b> <span class="muted">{t('did not roll')}</span>
        <p class="small">{result.refusal}</p>
      </li>
    );
  }
  const [line, ...warnings] = result.entry.lines;
  const outcome = line?.success === undefined ? '' : line.success ? ' success' : ' failure';
  return (
    <li class={`party-result${outcome}`}>
      <b>{result.name}</b> {result.entry.secret && <span class="tag">{t('Secret')}</span>}
      <p>{result.result}</p>
      <p class="muted small">
        {line?.breakdown} <DefaultsMark names={line?.defaults} />
      </p>
      {warnings.map(({ text }) => (
        <p key={text} class="line-warning small">
          {text}
        </p>
      ))}
      <RollSequel entry={result.entry} onDone={onChange} />
    </li>
  );
}

/** The party's last roll, side by side. */
export function Results({ results, onChange, onDismiss }: ResultsProps): VNode {
  const [label] = results.flatMap((result) => ('label' in result ? result.label : []));
  return (
    <section class="party-results" aria-label={t('Results')}>
      <div class="row">
        <h3 class="grow clip">{label}</h3>
        <IconButton icon="close" label={t('Dismiss')} onClick={onDismiss} />
      </div>
      <ul tabIndex={0} aria-label={t('Results')}>
        {results.map((result, index) => (
          <Result key={index} result={result} onChange={onChange} />
        ))}
      </ul>
    </section>
  );
}
