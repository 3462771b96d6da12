import type { VNode } from 'preact';
import type { Box } from '../../src/engine/system';
import type { EffectView, GaugeView, Vitals } from '../../src/table/view/vitals';
import { t } from '../../src/text/translate';

function Gauge({
  gauge: { label, kind, value, max },
  first,
}: {
  readonly gauge: GaugeView;
  readonly first: boolean;
}): VNode {
  const share = max > 0 ? value / max : 0;
  const health = share > 0.5 ? 'good' : share > 0.25 ? 'warning' : 'bad';
  const tone = kind === 'wounds' ? 'bad' : first ? health : 'side-3';
  return (
    <div class="gauge" role="meter" aria-label={label} aria-valuenow={value} aria-valuemin={0} aria-valuemax={max}>
      <span class="label clip">{label}</span>
      <span class="bar">
        <span style={{ width: `${share * 100}%`, background: `var(--pv-${tone})` }} />
      </span>
      <span class="figure">
        <b>{value}</b>
        <span class="muted small"> / {max}</span>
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

function Effect({ effect: { name, terms, harmful, secret } }: { readonly effect: EffectView }): VNode {
  return (
    <li class={harmful ? 'tag effect harmful' : 'tag effect'}>
      {name} {terms !== '' && <span class="muted">{terms}</span>} {secret && <span class="muted">· {t('Secret')}</span>}
    </li>
  );
}

export function VitalsPart({ vitals: { gauges, track, effects } }: { readonly vitals: Vitals }): VNode {
  const items = gauges.filter(({ kind }) => kind === 'item');
  return (
    <>
      {track.length > 0 && <HealthTrack track={track} />}
      <div class="gauges">
        {gauges
          .filter(({ kind }) => kind !== 'item')
          .map((gauge, index) => (
            <Gauge key={gauge.key} gauge={gauge} first={index === 0 && track.length === 0} />
          ))}
      </div>
      {items.length + effects.length > 0 && (
        <ul class="tags">
          {effects.map((effect, index) => (
            <Effect key={index} effect={effect} />
          ))}
          {items.map(({ key, label, value }) => (
            <li key={key} class={value === 0 ? 'tag muted' : 'tag'}>
              {label} ×{value}
            </li>
          ))}
        </ul>
      )}
    </>
  );
}
