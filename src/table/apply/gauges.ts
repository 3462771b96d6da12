import type { Campaign } from '../../campaign/campaign';
import type { Sheet } from '../../campaign/sheet';
import type { Path } from '../../engine/game';
import type { GaugeSpec, CharacterState } from '../../engine/sheet/state';
import { translate, t } from '../../text/translate';
import type { Write } from './write';

/** The value that a gauge should have, or `undefined` to leave it. */
export type GaugeWish = (spec: GaugeSpec) => number | undefined;

interface Move {
  readonly spec: GaugeSpec;
  readonly to: number;
}

export function valueAt(data: unknown, path: Path): unknown {
  return path.reduce(
    (held: unknown, key): unknown => (held instanceof Object ? Reflect.get(held, key) : undefined),
    data,
  );
}

function summaryOf({ spec, to }: Move): string {
  return `${translate(spec.label)} ${spec.initial} → ${to}`;
}

function gaugeWrite(move: Move): Write {
  const { kind, path } = move.spec;
  return {
    summary: summaryOf(move),
    values: [{ path: kind === 'reserve' ? [...path, 'current'] : path, value: move.to }],
  };
}

/** Unlike gauges, items pass down through `extends`: the list that holds them may be more than this sheet's. */
function itemWrite(campaign: Campaign, sheet: Sheet, now: CharacterState, list: Path, moves: readonly Move[]): Write {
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
    return { summary, values: moves.map(({ spec, to }) => ({ path: spec.path, value: to })) };
  const copy = structuredClone(now.character.sheet);
  for (const { spec, to } of moves) {
    Object.assign(valueAt(copy, spec.path.slice(0, -1)) ?? {}, { [String(spec.path.at(-1))]: to });
  }
  return { summary, values: [{ path: list, value: valueAt(copy, list) }] };
}

export function gaugeWrites(campaign: Campaign, sheet: Sheet, now: CharacterState, wish: GaugeWish): Write[] {
  const moves = now.meters.flatMap((spec) => {
    // An item's maximum is only the count that the sheet had.
    const to = Math.max(0, Math.min(spec.kind === 'item' ? Infinity : spec.max, wish(spec) ?? spec.initial));
    return to === spec.initial ? [] : [{ spec, to }];
  });
  const items = moves.filter(({ spec }) => spec.kind === 'item');
  const lists = [...new Set(items.map(({ spec }) => spec.path[0] ?? ''))];
  return [
    ...moves.filter(({ spec }) => spec.kind !== 'item').map(gaugeWrite),
    ...lists.map((list) =>
      itemWrite(
        campaign,
        sheet,
        now,
        [list],
        items.filter(({ spec }) => spec.path[0] === list),
      ),
    ),
  ];
}
