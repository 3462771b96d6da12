import type { VNode } from 'preact';
import type { Comparison, Figures, Forecast, Goal, Needed } from '../../src/engine/odds/forecasts';
import { decimal, percent } from '../../src/text/figures';
import { t } from '../../src/text/translate';
import './odds.css';

type Pick = (key: string, value: string | number) => void;

function amount(damage: number): string {
  return decimal(damage, damage < 20 ? 1 : 0);
}

function chanceText(goal: Goal, { chance: figure, blows }: Figures): string {
  const chance = percent(figure);
  if (blows?.of === 'targets')
    return t('{chance} to hit at least one of {count} targets', { chance, count: blows.count });
  if (blows) return t('{chance} to land at least one of {count} attacks', { chance, count: blows.count });
  if (goal === 'hit') return t('{chance} to hit', { chance });
  if (goal === 'avoid') return t('{chance} to avoid the blow', { chance });
  return goal === 'escape' ? t('{chance} to break free', { chance }) : t('{chance} to succeed', { chance });
}

function amountText(goal: Goal, { damage, healing, blows }: Figures): string | undefined {
  if (healing !== undefined) return t('heals {healing} on average', { healing: amount(healing) });
  if (damage === null) return undefined;
  const figure = { damage: amount(damage) };
  if (blows) return t('on average {landed} land, for {damage} in all', { ...figure, landed: decimal(blows.landed, 1) });
  return goal === 'hit' ? t('deals {damage} on average', figure) : t('takes {damage} on average', figure);
}

function inWords(goal: Goal, figures: Figures): string {
  return [chanceText(goal, figures), amountText(goal, figures)].filter(Boolean).join(', ');
}

function inShort(goal: Goal, { chance: figure, damage, healing, blows }: Figures): string {
  const chance = blows
    ? t('{chance} for 1+ of {count}', { chance: percent(figure), count: blows.count })
    : percent(figure);
  if (healing !== undefined) return `${chance} · ${t('heals {healing}', { healing: amount(healing) })}`;
  if (damage === null) return chance;
  const taken = { damage: amount(damage) };
  return `${chance} · ${goal === 'avoid' ? t('takes {damage}', taken) : t('{damage} dmg', taken)}`;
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
        <span>{amountText(goal, forecast)}</span>
        {assumes && <span class="muted small">{assumes}</span>}
      </p>
      {boosting && <Points label={t('{label} needed', { label })} needed={boosting.forGoal} onPick={spend} />}
      {boosting?.forRoll && <Points label={t('For the roll alone')} needed={boosting.forRoll} onPick={spend} />}
      {comparison && <Rows goal={goal} comparison={comparison} onPick={onPick} />}
    </div>
  );
}
