import type { VNode } from 'preact';
import type { Interval, LengthReport, SimulationReport } from '../../src/engine/simulation/report';
import type { ReportWording } from '../../src/engine/simulation/wording';
import { decimal, percent, percentRange } from '../../src/text/figures';
import { t } from '../../src/text/translate';
import { Bars, type Column } from '../odds/bars';
import { sideColor } from '../side-color';
import { SideName } from './side';

const MAX_COLUMNS = 50;

function Share({ rate, color, interval }: { rate: number; color: string; interval?: Interval }): VNode {
  return (
    <span class="share" style={{ '--share-color': color }} aria-hidden="true">
      <span style={{ width: `${100 * rate}%` }} />
      {interval && <i style={{ left: `${100 * interval[0]}%`, right: `${100 - 100 * interval[1]}%` }} />}
    </span>
  );
}

function WinRates({ sides, draws }: SimulationReport): VNode {
  const drawn = [
    { label: t('Draws at the limit'), rate: draws.atLimit },
    ...(draws.nobodyLeft > 0 ? [{ label: t('Nobody left standing'), rate: draws.nobodyLeft }] : []),
  ];
  return (
    <ul class="simulation-rates">
      {sides.map(({ name, winRate, interval }, index) => (
        <li key={name}>
          <SideName name={name} index={index} />
          <Share rate={winRate} color={sideColor(index)} interval={interval} />
          <strong>{percent(winRate, 1)}</strong>
          <span class="muted small" title={t('95% interval')}>
            {percentRange(interval)}
          </span>
        </li>
      ))}
      {drawn.map(({ label, rate }) => (
        <li key={label} class="muted">
          <span class="simulation-side clip">{label}</span>
          <Share rate={rate} color="var(--pv-muted)" />
          <span>{percent(rate, 1)}</span>
        </li>
      ))}
    </ul>
  );
}

function lengthColumns({ shares, shortest, longest }: LengthReport): Column[] {
  const width = Math.ceil(shares.length / MAX_COLUMNS);
  return Array.from({ length: Math.ceil(shares.length / width) }, (_, index) => {
    const height = shares.slice(index * width, (index + 1) * width).reduce((sum, share) => sum + share, 0);
    const [from, to] = [shortest + index * width, Math.min(longest, shortest + (index + 1) * width - 1)];
    return { height, label: String(from), title: `${from === to ? from : `${from}–${to}`} · ${percent(height, 1)}` };
  });
}

function Fighters({ fighters, sides }: SimulationReport): VNode {
  return (
    <table class="simulation-fighters">
      <thead>
        <tr class="caption">
          <th>{t('Fighter')}</th>
          <th>{t('Goes down')}</th>
          <th>{t('At the end, on average')}</th>
        </tr>
      </thead>
      <tbody>
        {fighters.map(({ name, side, tactic, downRate, gauges }) => {
          const index = sides.findIndex((known) => known.name === side);
          return (
            <tr key={name}>
              <th scope="row">
                <SideName name={name} index={index} /> <span class="muted small">{tactic}</span>
              </th>
              <td>
                {percent(downRate, 1)}
                <Share rate={downRate} color="var(--pv-warning)" />
              </td>
              <td>
                <div class="simulation-gauges small">
                  {gauges.map(({ key, label, mean, max }) => (
                    <div key={key}>
                      <span class="muted clip" title={label}>
                        {label}
                      </span>
                      <span>
                        {decimal(mean, max < 50 ? 1 : 0)}/{max}
                      </span>
                      <Share rate={mean / max} color={sideColor(index)} />
                    </div>
                  ))}
                </div>
              </td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

export function ReportView({
  report,
  wording,
}: {
  readonly report: SimulationReport;
  readonly wording: ReportWording;
}): VNode {
  return (
    <>
      <section>
        <div class="row">
          <h3 class="grow">{t('Win rates, with their 95% interval')}</h3>
          <span class="muted small">{wording.heading}</span>
        </div>
        <WinRates {...report} />
        <details class="muted small">
          <summary>{wording.caveat}</summary>
          {wording.rules.map((line) => (
            <p key={line}>{line}</p>
          ))}
        </details>
      </section>
      <section>
        <h3>{t('Length of the fight')}</h3>
        <p class="small">{wording.length}</p>
        <Bars columns={lengthColumns(report.length)} description={wording.length} />
      </section>
      <Fighters {...report} />
    </>
  );
}
