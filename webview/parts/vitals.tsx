import type { ComponentChildren, VNode } from 'preact';
import type { Box } from '../../src/engine/system';
import type { EffectView, GaugeView, TraitView, Vitals } from '../../src/table/view/vitals';
import { t } from '../../src/text/translate';
import { Explained } from './explained';

/** With this many of the game's own gauges, a card gives their figures and no bars. */
const TOO_MANY_BARS = 3;

/** The color of what is left of a life, from 1 to 0. */
export function healthOf(share: number): 'good' | 'warning' | 'bad' {
  return share > 0.5 ? 'good' : share > 0.25 ? 'warning' : 'bad';
}

export function Gauge({ gauge, first }: { readonly gauge: GaugeView; readonly first: boolean }): VNode {
  const { label, kind, value, description } = gauge;
  const max = gauge.max ?? 0;
  const share = max > 0 ? value / max : 0;
  const health = healthOf(share);
  const usual = { armor: 'muted', counter: 'side-5', wounds: 'bad' }[kind as string] ?? 'side-3';
  const broken = kind === 'armor' && value === 0;
  return (
    <div
      class={`gauge ${kind}${broken ? ' broken' : ''}`}
      role="meter"
      aria-label={label}
      aria-valuenow={value}
      aria-valuemin={0}
      aria-valuemax={max}
      aria-valuetext={broken ? t('Broken') : undefined}
    >
      <span class="label clip">
        <Explained text={description}>{label}</Explained>
      </span>
      <span class="bar">
        <span
          style={{ width: `${share * 100}%`, background: `var(--pv-${first && kind === 'reserve' ? health : usual})` }}
        />
      </span>
      <span class="figure">
        <b>{broken ? t('Broken') : value}</b>
        {!broken && <span class="muted small"> / {max}</span>}
      </span>
    </div>
  );
}

function HealthTrack({ track }: { readonly track: readonly Box[] }): VNode {
  return (
    <ol class="track">
      {track.map(({ label, mark }, index) => (
        <li key={index} class={mark && 'marked'} title={mark ? `${label} · ${mark.meaning}` : label}>
          <span class="box" role="img" aria-label={mark?.meaning ?? '–'}>
            {mark?.sign}
          </span>
          <span class="level clip">{label}</span>
        </li>
      ))}
    </ol>
  );
}

export interface EffectProps {
  readonly effect: EffectView;
  readonly children?: ComponentChildren;
}

export function Effect({ effect, children }: EffectProps): VNode {
  const { name, terms, description, harmful, idle, fault, secret } = effect;
  const marks = Object.entries({ harmful, idle, faulty: fault }).filter(([, on]) => on);
  const remarks = [terms, idle && !fault && t('not now'), secret && t('Secret')].filter(Boolean);
  return (
    <li class={['tag effect', ...marks.map(([mark]) => mark)].join(' ')}>
      <Explained text={[description, fault].filter(Boolean).join('\n')}>
        <span class="name">
          {fault && '⚠ '}
          {name}
        </span>{' '}
        <span class="muted">{remarks.join(' · ')}</span>
      </Explained>
      {children}
    </li>
  );
}

/** An item, the uses of a technique, or a counter that has no ceiling. */
function Count({ gauge: { label, kind, value, max, description } }: { readonly gauge: GaugeView }): VNode {
  return (
    <li class={value === 0 ? 'muted' : undefined}>
      <Explained text={description}>
        <span class="name">{label}</span> {kind === 'item' ? `×${value}` : <b>{value}</b>}
        {kind === 'uses' && <span class="muted"> / {max}</span>}
      </Explained>
    </li>
  );
}

/** A trait's value, marked when effects have changed it. */
export function TraitValue({ trait: { value, written } }: { readonly trait: TraitView }): VNode {
  if (written === undefined) return <b>{value}</b>;
  return (
    <span class={value > written ? 'changed up' : 'changed down'} title={t('{value} on the sheet', { value: written })}>
      <span class="muted">{written} →</span> <b>{value}</b>
    </span>
  );
}

export function VitalsPart({ vitals: { gauges, track, effects } }: { readonly vitals: Vitals }): VNode {
  const counts = gauges.filter(({ kind, max }) => kind === 'item' || kind === 'uses' || max === null);
  const bars = gauges.filter((gauge) => !counts.includes(gauge));
  const own = bars.filter(({ kind }) => kind === 'reserve' || kind === 'wounds');
  const figures = own.length >= TOO_MANY_BARS ? own : [];
  const rest = bars.filter((gauge) => !figures.includes(gauge));
  const draw = (gauge: GaugeView): VNode => (
    <Gauge key={gauge.key} gauge={gauge} first={gauge === gauges[0] && track.length === 0} />
  );
  return (
    <>
      {track.length > 0 && <HealthTrack track={track} />}
      {figures.length > 0 && <div class="gauges many">{figures.map(draw)}</div>}
      {rest.length > 0 && <div class="gauges">{rest.map(draw)}</div>}
      {effects.length > 0 && (
        <ul class="tags">
          {effects.map((effect, index) => (
            <Effect key={index} effect={effect} />
          ))}
        </ul>
      )}
      {counts.length > 0 && (
        <ul class="notes">
          {counts.map((gauge) => (
            <Count key={gauge.key} gauge={gauge} />
          ))}
        </ul>
      )}
    </>
  );
}
