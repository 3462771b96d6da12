import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Balance, Setting } from '../../src/engine/simulation/balance';
import { percent, percentRange } from '../../src/text/figures';
import { t } from '../../src/text/translate';

const [WIDTH, HEIGHT] = [520, 150];
const [LEFT, RIGHT, TOP, BOTTOM] = [38, 20, 8, 20];

/** The least room between two labels of the axis. */
const ROOM = 30;

export interface CurveProps {
  readonly balance: Balance;
  readonly summary: string;
  /** What goes between the summary and the picture. */
  readonly children: ComponentChildren;
}

/** The win rate at each setting, with its interval, the target, and a ring on the nearest. */
export function Curve({ balance, summary, children }: CurveProps): VNode {
  const { curve, target, nearest } = balance;
  const picture = useRef<SVGSVGElement>(null);
  useEffect(() => {
    picture.current?.scrollIntoView({ block: 'nearest' });
  }, [summary, balance.seed]);
  const [first, last] = [curve[0]?.value ?? 0, curve.at(-1)?.value ?? 0];
  const x = (value: number): number => LEFT + ((WIDTH - LEFT - RIGHT) * (value - first)) / (last - first || 1);
  const y = (rate: number): number => TOP + (HEIGHT - TOP - BOTTOM) * (1 - rate);
  const points = (rateOf: (setting: Setting) => number): string[] =>
    curve.map((setting) => `${x(setting.value)},${y(rateOf(setting))}`);
  const band = [...points(({ interval }) => interval[0]), ...points(({ interval }) => interval[1]).reverse()];
  const labelled = [nearest.value];
  for (const { value } of curve)
    if (labelled.every((other) => Math.abs(x(value) - x(other)) > ROOM)) labelled.push(value);
  return (
    <>
      <p role="status">{summary}</p>
      {children}
      <svg ref={picture} class="simulation-curve" viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={summary}>
        {[0, 0.25, 0.5, 0.75, 1].map((rate) => (
          <g key={rate}>
            <line class="grid" x1={LEFT} x2={WIDTH - RIGHT} y1={y(rate)} y2={y(rate)} />
            <text x={LEFT - 6} y={y(rate) + 3} text-anchor="end">
              {percent(rate)}
            </text>
          </g>
        ))}
        <polygon points={band.join(' ')} />
        <line class="target" x1={LEFT} x2={WIDTH - RIGHT} y1={y(target)} y2={y(target)} />
        <polyline points={points(({ winRate }) => winRate).join(' ')} />
        <circle class="nearest" cx={x(nearest.value)} cy={y(nearest.winRate)} r={6} />
        {curve.map(({ value, winRate, interval, breaksScript }) => (
          <circle key={value} class={breaksScript && 'barred'} cx={x(value)} cy={y(winRate)} r={3}>
            <title>{`${value} · ${percent(winRate, 1)} (${percentRange(interval)})${breaksScript ? ` · ${t('breaks the script')}` : ''}`}</title>
          </circle>
        ))}
        {labelled.map((value, index) => (
          <text key={value} class={index === 0 ? 'chosen' : undefined} x={x(value)} y={HEIGHT - 4} text-anchor="middle">
            {value}
          </text>
        ))}
      </svg>
    </>
  );
}
