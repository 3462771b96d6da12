import type { VNode } from 'preact';
import './odds.css';

export interface Column {
  readonly height: number;
  /** Written under the column, when there is room. */
  readonly label: string;
  readonly title: string;
  readonly tone?: 'good' | 'faint';
}

export interface BarsProps {
  readonly columns: readonly Column[];
  /** What a screen reader says in place of the picture. */
  readonly description: string;
  /** A line before the column at `index`, which may be one past the last. */
  readonly mark?: { readonly index: number; readonly label: string };
}

const MAX_LABELS = 10;

/** A histogram. It is drawn in boxes and not in SVG, so that its text keeps its size at any width. */
export function Bars({ columns, description, mark }: BarsProps): VNode {
  const tallest = Math.max(...columns.map(({ height }) => height));
  const stride = Math.ceil(columns.length / MAX_LABELS);
  const place = mark ? mark.index / columns.length : 0;
  return (
    <div class={mark ? 'bars marked' : 'bars'} role="img" aria-label={description}>
      <div class="bars-area" style={{ maxWidth: `${columns.length * 48}px` }}>
        {columns.map(({ height, label, title, tone = '' }, index) => (
          <div key={index} class="bars-column" title={title}>
            {height > 0 && <div class={`bars-bar ${tone}`} style={{ height: `${(100 * height) / tallest}%` }} />}
            {(index - (mark?.index ?? 0)) % stride === 0 && <span class="bars-label">{label}</span>}
          </div>
        ))}
        {mark && (
          <div class={place > 0.7 ? 'bars-mark late' : 'bars-mark'} style={{ left: `${100 * place}%` }}>
            <span>{mark.label}</span>
          </div>
        )}
      </div>
    </div>
  );
}
