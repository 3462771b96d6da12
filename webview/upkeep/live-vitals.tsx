import type { VNode } from 'preact';
import type { Who } from '../../src/table/upkeep/subject';
import type { GaugeView, Vitals } from '../../src/table/view/vitals';
import { t } from '../../src/text/translate';
import { usePanelActions } from '../panel-actions';
import { Explained } from '../parts/explained';
import { Gauge } from '../parts/vitals';
import { Conditions } from './conditions';
import { GaugeBox } from './gauge-box';
import { LiveTrack } from './live-track';
import './upkeep.css';

export interface LiveVitalsProps {
  /** The key of the character's sheet. */
  readonly sheet: string;
  readonly name: string;
  readonly vitals: Vitals;
  /** For one of many characters on a page. */
  readonly compact?: boolean;
}

interface LiveGaugeProps {
  readonly who: Who;
  readonly gauge: GaugeView;
  /** It is the one that tells how the character is doing. */
  readonly first: boolean;
}

function LiveGauge({ who, gauge, first }: LiveGaugeProps): VNode {
  const { act } = usePanelActions();
  const { key, label, kind, value, max, description } = gauge;
  return (
    <div class="live-gauge">
      {max === null ? (
        <div class="gauge counter">
          <span class="label clip">
            <Explained text={description}>{label}</Explained>
          </span>
          <b class="figure">{value}</b>
        </div>
      ) : (
        <Gauge gauge={gauge} first={first} />
      )}
      <GaugeBox who={who} gauge={gauge} />
      {kind === 'armor' && value !== max && (
        <button
          type="button"
          class="link small repair"
          aria-label={t('Repair the armor of {name}', { name: who.name })}
          onClick={({ currentTarget }) => {
            // The button is about to go, and the keyboard would lose its place.
            currentTarget.parentElement?.querySelector('input')?.focus();
            void act('typeOnGauge', { who, gauge: key, typed: String(max) });
          }}
        >
          {t('Repair the armor')}
        </button>
      )}
    </div>
  );
}

/** A character's gauges, wounds and conditions, which the game master changes in place. */
export function LiveVitals({ sheet, name, vitals, compact = false }: LiveVitalsProps): VNode {
  const who = { sheet, name };
  const { track, wounds = [], effects } = vitals;
  const gauges = vitals.gauges.filter(({ kind }) => kind !== 'item' && !(compact && kind === 'uses'));
  return (
    <div class="live">
      {track.length > 0 && <LiveTrack who={who} track={track} wounds={wounds} />}
      <div class="live-gauges">
        {gauges.map((gauge, index) => (
          <LiveGauge key={gauge.key} who={who} gauge={gauge} first={index === 0 && track.length === 0} />
        ))}
      </div>
      <Conditions who={who} effects={effects} />
    </div>
  );
}
