import type { VNode } from 'preact';
import type { Vitals } from '../../src/table/view/vitals';
import { Explained } from '../parts/explained';
import { Effect, Gauge, HealthTrack } from '../parts/vitals';
import { GaugeBox } from './gauge-box';
import './upkeep.css';

export interface LiveVitalsProps {
  /** The key of the character's sheet. */
  readonly sheet: string;
  readonly name: string;
  readonly vitals: Vitals;
  /** For one of many characters on a page. */
  readonly compact?: boolean;
}

/** A character's gauges, wounds and conditions, which the game master changes in place. */
export function LiveVitals({ sheet, name, vitals, compact = false }: LiveVitalsProps): VNode {
  const who = { sheet, name };
  const { track, effects } = vitals;
  const gauges = vitals.gauges.filter(({ kind }) => kind !== 'item' && !(compact && kind === 'uses'));
  return (
    <div class={compact ? 'live compact' : 'live'}>
      {track.length > 0 && <HealthTrack track={track} />}
      <div class="live-gauges">
        {gauges.map((gauge, index) => (
          <div key={gauge.key} class="live-gauge">
            {gauge.max === null ? (
              <div class="gauge counter">
                <span class="label clip">
                  <Explained text={gauge.description}>{gauge.label}</Explained>
                </span>
                <b class="figure">{gauge.value}</b>
              </div>
            ) : (
              <Gauge gauge={gauge} first={index === 0 && track.length === 0} />
            )}
            <GaugeBox who={who} gauge={gauge} />
          </div>
        ))}
      </div>
      {effects.length > 0 && (
        <ul class="tags">
          {effects.map((effect, index) => (
            <Effect key={index} effect={effect} />
          ))}
        </ul>
      )}
    </div>
  );
}
