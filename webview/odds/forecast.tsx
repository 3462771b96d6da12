import type { VNode } from 'preact';
import type { Comparison, Figures, Forecast, Goal, Needed } from '../../src/engine/odds/forecasts';
import { decimal, percent } from '../../src/text/figures';
import { t } from '../../src/text/translate';
import './odds.css';

type Pick = (key: string, value: string | number) => void;

function amount(damage: number): string {
  return decimal(damage, damage < 20 ? 1 : 0);
}

function chanceText(goal: Goal, { chance: figure }: Figures): string {
  const chance = percent(figure);
  if (goal === 'roll') return t('{chance} to succeed', { chance });
  return goal === 'hit' ? t('{chance} to hit', { chance }) : t('{chance} to avoid the blow', { chance });
}

function damageText(goal: Goal, { damage }: Figures): string | undefined {
  if (damage === null) return undefined;
  return goal === 'hit'
    ? t('deals {damage} on average', { damage: amount(damage) })
    : t('takes {damage} on average', { damage: amount(damage) });
}

function inWords(goal: Goal, figures: Figures): string {
  return [chanceText(goal, figures), damageText(goal, figures)].filter(Boolean).join(', ');
}

function inShort(goal: Goal, { chance, damage }: Figures): string {
  if (damage === null) return percent(chance);
  const figure = { damage: amount(damage) };
  return `${percent(chance)} · ${goal === 'avoid' ? t('takes {damage}', figure) : t('{damage} dmg', figure)}`;
}

/** One short line, to go beside a command's button. */
export function ForecastBadge({ forecast }: { readonly forecast: Forecast }): VNode {
  const { goal, assumes = '' } = forecast;
  return (
    <span class="forecast-badge" title={`${inWords(goal, forecast)}\n${assumes}`.trim()}>
      {inShort(goal, forecast)}
    </span>
  );
}

interface PointsProps {
  readonly label: string;
  readonly needed: readonly Needed[];
  readonly onPick: (points: number) => void;
}

function Points({ label, needed, onPick }: PointsProps): VNode {
  return (
    <div class="forecast-points" role="group" aria-label={label}>
      <span class="label">{label}</span>
      {needed.map(({ chance, points }) => (
        <button
          key={chance}
          type="button"
          class="chip"
          aria-disabled={points === null}
          title={points === null ? t('Out of reach with what can be spent now.') : undefined}
          onClick={points === null ? undefined : () => onPick(points)}
        >
          {percent(chance)} → <strong>{points ?? '—'}</strong>
        </button>
      ))}
    </div>
  );
}

function Rows({ goal, comparison, onPick }: { goal: Goal; comparison: Comparison; onPick: Pick }): VNode {
  return (
    <div class="forecast-rows" role="group" aria-label={comparison.label}>
      {comparison.rows.map((row) => (
        <button
          key={row.value}
          type="button"
          title={inWords(goal, row)}
          onClick={() => onPick(comparison.key, row.value)}
        >
          <span class="clip">{typeof row.value === 'number' ? `${comparison.label} ${row.label}` : row.label}</span>
          <span class="share" aria-hidden="true">
            <span style={{ width: `${100 * row.chance}%` }} />
          </span>
          <span>{inShort(goal, row)}</span>
        </button>
      ))}
    </div>
  );
}

/** The figures of an open form. A click on a number of points or on an alternative fills its field in. */
export function ForecastDetails({ forecast, onPick }: { readonly forecast: Forecast; readonly onPick: Pick }): VNode {
  const { goal, assumes, boosting, comparison } = forecast;
  const spend = (points: number): void => boosting && onPick(boosting.key, points);
  const label = boosting?.label ?? '';
  return (
    <div class="forecast">
      <p class="row" aria-live="polite">
        <strong>{chanceText(goal, forecast)}</strong>
        <span>{damageText(goal, forecast)}</span>
        {assumes && <span class="muted small">{assumes}</span>}
      </p>
      {boosting && <Points label={t('{label} needed', { label })} needed={boosting.forGoal} onPick={spend} />}
      {boosting?.forRoll && <Points label={t('For the roll alone')} needed={boosting.forRoll} onPick={spend} />}
      {comparison && <Rows goal={goal} comparison={comparison} onPick={onPick} />}
    </div>
  );
}
