import type { Campaign } from '../../campaign/campaign';
import type { Sheet } from '../../campaign/sheet';
import { t } from '../../text/translate';
import { summaryOf, valueAt, type GaugeMove, type Write } from './write';

const LIST = ['items'];

/** The items as they were typed, on this sheet or on the nearest one that it extends. */
function writtenItems(campaign: Campaign, { data, system }: Sheet): readonly unknown[] {
  if (Array.isArray(data.items)) return data.items;
  const base = typeof data.extends === 'string' ? campaign.find('character', system, data.extends) : undefined;
  return base ? writtenItems(campaign, base) : [];
}

/** A name alone has no room for a count. */
function counted(item: unknown, count: number): object {
  return typeof item === 'object' ? { ...item, count } : { name: item, count };
}

/** Unlike gauges, items pass down through `extends`: the list that holds them may be more than this sheet's. */
export function itemsWrite(campaign: Campaign, sheet: Sheet, moves: readonly GaugeMove[]): Write {
  const summary = summaryOf(moves);
  const heir = campaign
    .referrers(sheet)
    .find((referrer) => referrer.reference.path[0] === 'extends' && valueAt(referrer.sheet.data, LIST) === undefined);
  if (heir) {
    const obstacle = t('{heir} has the same items through “extends”. Give it a list of its own first.', {
      heir: heir.sheet.name ?? '',
    });
    return { summary, values: [], obstacle };
  }
  const items = writtenItems(campaign, sheet);
  if (valueAt(sheet.data, LIST) === undefined) {
    const value = items.map((item, index) => {
      const move = moves.find(({ spec }) => spec.path[1] === index);
      return move ? counted(item, move.to) : item;
    });
    return { summary, values: [{ path: LIST, value }] };
  }
  const values = moves.map(({ spec: { path }, to }) => {
    const item = valueAt(sheet.data, path.slice(0, -1));
    return typeof item === 'string' ? { path: path.slice(0, -1), value: counted(item, to) } : { path, value: to };
  });
  return { summary, values };
}
