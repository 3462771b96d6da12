import type { VNode } from 'preact';
import { t } from '../../src/text/translate';
import { Icon } from '../controls';
import { useAnswer, useKept } from '../host';
import { ForecastDetails } from '../odds/forecast';
import type { Focus } from './offer-row';

export interface ForesightProps {
  readonly focus: Focus;
  readonly revision: number;
  /** It then starts folded. */
  readonly isCramped: boolean;
}

/** What the form in focus could reach with other values. Its own chance is already on its row. */
export function Foresight({ focus, revision, isCramped }: ForesightProps): VNode | null {
  const [unfolded, setUnfolded] = useKept(isCramped ? 'crampedForesight' : 'foresight', !isCramped);
  const forecast = useAnswer('forecast', { command: focus.command, detailed: true }, revision)?.value;
  if (!forecast?.boosting && !forecast?.comparison) return null;
  return (
    <section class="foresight" aria-label={t('Odds')}>
      <button type="button" class="muted" aria-expanded={unfolded} onClick={() => setUnfolded(!unfolded)}>
        <Icon name={unfolded ? 'more' : 'less'} /> {unfolded ? focus.title : t('Odds')}
      </button>
      {unfolded && <ForecastDetails forecast={forecast} onPick={focus.edit} />}
    </section>
  );
}
