import { firstFew } from '../../engine/first-few';
import { distributionOf, extremesOf } from '../../engine/odds/odds';
import { unlessRefused } from '../../engine/refusal';
import { t } from '../../text/translate';
import { brief, finding, type Finding } from '../findings';
import type { RandomTable } from '../read/tables';

/** `2, 5–7, 12+`, for some of the totals that a roll can make. A run goes over those that it cannot. */
function listed(places: readonly number[], totals: readonly number[], isEndless: boolean): string {
  const runs: [number, number][] = [];
  for (const place of places) {
    const last = runs.at(-1);
    if (last?.[1] === place - 1) last[1] = place;
    else runs.push([place, place]);
  }
  const written = runs.map(([from, to]) => {
    if (isEndless && to === totals.length - 1) return `${totals[from]}+`;
    return from === to ? `${totals[from]}` : `${totals[from]}–${totals[to]}`;
  });
  return brief(written.join(', '));
}

/** The place of the first total that is at least `least`. */
function placeOf(totals: readonly number[], least: number): number {
  let [low, high] = [0, totals.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((totals[middle] ?? 0) < least) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Gaps, overlaps and rows that cannot come up. Dice whose odds are too large to compute are not checked. */
export function tableFindings({ range, roll, check, rows }: RandomTable): Finding[] {
  const totals = unlessRefused(() => distributionOf(check).map(({ total }) => total));
  if (!totals) return [];
  const list = (places: readonly number[]): string => listed(places, totals, extremesOf(check)[1] === Infinity);
  const isTaken = totals.map(() => false);
  const faults = rows.map(({ written, spans }): string | undefined => {
    const row = brief(written);
    if (spans.length === 0) return t('“{row}” is neither a number nor a range such as 1-3 or 6+.', { row });
    const places = new Set<number>();
    for (const [from, to] of spans)
      for (let place = placeOf(totals, from); (totals[place] ?? NaN) <= to; place++) places.add(place);
    const shared = [...places].filter((place) => isTaken[place]).sort((one, other) => one - other);
    for (const place of places) isTaken[place] = true;
    if (places.size === 0) return t('{roll} never gives “{row}”, so this row cannot come up.', { roll, row });
    return shared.length > 0 ? t('An earlier row already takes {totals}.', { totals: list(shared) }) : undefined;
  });
  const gaps = totals.flatMap((_, place) => (isTaken[place] ? [] : place));
  const gap = t('{roll} can give {totals}, which no row takes.', { roll, totals: list(gaps) });
  return [
    ...(gaps.length > 0 ? [finding('random-table', range, gap)] : []),
    ...firstFew(rows, (row, index) => {
      const fault = faults[index];
      return fault === undefined ? [] : [finding('random-table', row.range, fault)];
    }),
  ];
}
