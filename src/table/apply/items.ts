import type { Campaign } from '../../campaign/campaign';
import { valueAt } from '../../campaign/read/stand-ins';
import type { Sheet } from '../../campaign/sheet';
import type { ItemSheet } from '../../generated/sheets/common';
import { t } from '../../text/translate';
import { summaryOf, type GaugeMove, type Write } from './write';

const LIST = ['items'];

export type WrittenItem = string | ItemSheet;

/** The items of the nearest sheet that has some. A character's own have the campaign's conditions written out. */
export function writtenItems(campaign: Campaign, { data, system }: Sheet): readonly WrittenItem[] {
  if (Array.isArray(data.items)) return data.items as WrittenItem[];
  const base = typeof data.extends === 'string' ? campaign.find('character', system, data.extends) : undefined;
  return base ? writtenItems(campaign, base) : [];
}

export function asItem(written: WrittenItem): ItemSheet {
  return typeof written === 'string' ? { name: written } : written;
}

/** An item's new count, or what takes its place in the list: another item, or nothing. */
export type ItemChange = { readonly index: number } & (
  { readonly count: number } | { readonly item: WrittenItem | undefined }
);

function changed(items: readonly WrittenItem[], change: ItemChange): WrittenItem[] {
  const { index } = change;
  const item = 'item' in change ? change.item : { ...asItem(items[index] ?? ''), count: change.count };
  return item === undefined ? items.toSpliced(index, 1) : items.toSpliced(index, 1, item);
}

/** Unlike gauges, items pass down through `extends`: the list that holds them may be more than this sheet's. */
export function listWrite(campaign: Campaign, sheet: Sheet, summary: string, changes: readonly ItemChange[]): Write {
  const heir = campaign
    .referrers(sheet)
    .find((referrer) => referrer.reference.path[0] === 'extends' && valueAt(referrer.sheet.data, LIST) === undefined);
  if (heir) {
    const obstacle = t('{heir} has the same items through “extends”. Give it a list of its own first.', {
      heir: heir.sheet.name ?? '',
    });
    return { summary, values: [], obstacle };
  }
  if (valueAt(sheet.data, LIST) === undefined)
    return { summary, values: [{ path: LIST, value: changes.reduce(changed, writtenItems(campaign, sheet)) }] };
  const values = changes.map((change) =>
    'item' in change
      ? { path: [...LIST, change.index], value: change.item }
      : { path: [...LIST, change.index, 'count'], value: change.count },
  );
  return { summary, values };
}

export function itemsWrite(campaign: Campaign, sheet: Sheet, moves: readonly GaugeMove[]): Write {
  const changes = moves.map(({ spec, to }) => ({ index: Number(spec.path[1]), count: to }));
  return listWrite(campaign, sheet, summaryOf(moves), changes);
}
