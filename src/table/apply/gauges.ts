import type { Campaign } from '../../campaign/campaign';
import type { Sheet } from '../../campaign/sheet';
import type { Path } from '../../engine/game';
import type { Meter, Standing } from '../../engine/sheet/standing';
import { spell, t } from '../../text/translate';
import type { Write } from './write';

/** The value that a gauge should have, or `undefined` to leave it. */
export type GaugeWish = (meter: Meter) => number | undefined;

interface Move {
  readonly meter: Meter;
  readonly to: number;
}

export function valueAt(data: unknown, path: Path): unknown {
  return path.reduce(
    (held: unknown, key): unknown => (held instanceof Object ? Reflect.get(held, key) : undefined),
    data,
  );
}

function summaryOf({ meter, to }: Move): string {
  return `${spell(meter.label)} ${meter.initial} → ${to}`;
}

function gaugeWrite(move: Move): Write {
  const { kind, path } = move.meter;
  return {
    summary: summaryOf(move),
    values: [{ path: kind === 'reserve' ? [...path, 'current'] : path, value: move.to }],
  };
}

/** Unlike gauges, items pass down through `extends`: the list that holds them may be more than this sheet's. */
function itemWrite(campaign: Campaign, sheet: Sheet, now: Standing, list: Path, moves: readonly Move[]): Write {
  const summary = moves.map(summaryOf).join(', ');
  const heir = campaign
    .referrers(sheet)
    .find((referrer) => referrer.reference.path[0] === 'extends' && valueAt(referrer.sheet.data, list) === undefined);
  if (heir) {
    const obstacle = t('{heir} has the same items through “extends”. Give it a list of its own first.', {
      heir: heir.sheet.name ?? '',
    });
    return { summary, values: [], obstacle };
  }
  if (valueAt(sheet.data, list) !== undefined)
    return { summary, values: moves.map(({ meter, to }) => ({ path: meter.path, value: to })) };
  const copy = structuredClone(now.character.sheet);
  for (const { meter, to } of moves) {
    Object.assign(valueAt(copy, meter.path.slice(0, -1)) ?? {}, { [String(meter.path.at(-1))]: to });
  }
  return { summary, values: [{ path: list, value: valueAt(copy, list) }] };
}

export function gaugeWrites(campaign: Campaign, sheet: Sheet, now: Standing, wish: GaugeWish): Write[] {
  const moves = now.meters.flatMap((meter) => {
    // An item's maximum is only the count that the sheet had.
    const to = Math.max(0, Math.min(meter.kind === 'item' ? Infinity : meter.max, wish(meter) ?? meter.initial));
    return to === meter.initial ? [] : [{ meter, to }];
  });
  const items = moves.filter(({ meter }) => meter.kind === 'item');
  const lists = [...new Set(items.map(({ meter }) => meter.path[0] ?? ''))];
  return [
    ...moves.filter(({ meter }) => meter.kind !== 'item').map(gaugeWrite),
    ...lists.map((list) =>
      itemWrite(
        campaign,
        sheet,
        now,
        [list],
        items.filter(({ meter }) => meter.path[0] === list),
      ),
    ),
  ];
}
