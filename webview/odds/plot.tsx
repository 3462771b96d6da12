import type { VNode } from 'preact';
import type { OddsPlot } from '../../src/engine/odds/plot';
import { decimal, percent } from '../../src/text/figures';
import { describeOutcomes } from '../../src/text/outcomes';
import { t } from '../../src/text/translate';
import { Bars, type Column } from './bars';

/** A check's distribution, with its difficulty marked. */
export function Plot({ odds }: { readonly odds: OddsPlot }): VNode {
  const { probability, mean, botch, difficulty, reading, edge, bars, outcomes } = odds;
  const chance = probability === null ? [] : [t('{chance} to succeed', { chance: percent(probability) })];
  const others = [
    t('mean {mean}', { mean: decimal(mean) }),
    ...(botch ? [t('botch {chance}', { chance: percent(botch) })] : []),
  ];
  const columns = bars.map(({ from, label, chance, success }): Column => ({
    height: chance,
    label: label.includes('–') ? String(from) : label,
    title: `${label} · ${percent(chance, 1)}`,
    ...(success !== null && { tone: success ? 'good' : 'faint' }),
  }));
  const mark =
    edge === null ? undefined : { index: edge, label: `${reading === 'under' ? '≤' : '≥'} ${difficulty ?? ''}` };
  return (
    <div class="odds">
      <p class="row" aria-live="polite">
        {chance.length > 0 && <strong>{chance}</strong>}
        <span class="muted small">{others.join(' · ')}</span>
      </p>
      {outcomes && <p class="small">{describeOutcomes(outcomes)}</p>}
      <Bars columns={columns} mark={mark} description={[...chance, ...others].join(', ')} />
    </div>
  );
}
