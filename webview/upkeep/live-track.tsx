import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Box } from '../../src/engine/system';
import type { Who } from '../../src/table/upkeep/subject';
import type { GaugeView } from '../../src/table/view/vitals';
import { t } from '../../src/text/translate';
import { Select } from '../controls';
import { usePanelActions } from '../panel-actions';
import { GaugeBox } from './gauge-box';

export interface LiveTrackProps {
  readonly who: Who;
  readonly track: readonly Box[];
  readonly wounds: readonly GaugeView[];
}

/** A click on an empty box marks the track up to it, with the kind of wound that is chosen. A marked one is cleared. */
export function LiveTrack({ who, track, wounds }: LiveTrackProps): VNode {
  const { act } = usePanelActions();
  const [chosen, choose] = useState<string>();
  const kind = wounds.find(({ key }) => key === chosen) ?? wounds[0];
  return (
    <div class="row live-track">
      <ol class="track" aria-label={t('Health track of {name}', { name: who.name })}>
        {track.map(({ label, mark }, box) => (
          <li key={box} class={mark && 'marked'}>
            <button
              type="button"
              class="box"
              role="checkbox"
              aria-checked={mark !== undefined}
              aria-label={[t('Box {number}', { number: box + 1 }), label, mark?.meaning].filter(Boolean).join(', ')}
              title={mark?.meaning}
              // The second half of a double click would take back the first.
              onClick={({ detail }) =>
                detail <= 1 && void act('markBox', { who, box, wound: mark ? undefined : kind?.key })
              }
            >
              {mark?.sign}
            </button>
            <span class="level clip">{label}</span>
          </li>
        ))}
      </ol>
      {kind && (
        <span class="labeled">
          <Select
            label={t('Kind of wound to mark on {name}', { name: who.name })}
            value={kind.key}
            options={wounds.map(({ key, label }) => ({ value: key, label }))}
            onChange={choose}
          />
          <GaugeBox who={who} gauge={kind} />
        </span>
      )}
    </div>
  );
}
