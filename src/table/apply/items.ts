import type { Campaign } from '../../campaign/campaign';
import { valueAt } from '../../campaign/read/stand-ins';
import type { Sheet } from '../../campaign/sheet';
import { t } from '../../text/translate';
import { summaryOf, type GaugeMove, type Write } from './write';

const LIST = ['items'];

/** The items of the nearest sheet that has some. A character's own have the campaign's conditions written out. */
function writtenItems(campaign: Campaign, { data, system }: Sheet): readonly object[] {
  if (Array.isArray(data.items)) return data.items as object[];
  const base = typeof data.extends === 'string' ? campaign.find('character', system, data.extends) : undefined;
  return base ? writtenItems(campaign, base) : [];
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
  if (valueAt(sheet.data, LIST) !== undefined)
    return { summary, values: moves.map(({ spec, to }) => ({ path: spec.path, value: to })) };
  const value = writtenItems(campaign, sheet).map((item, index) => {
    const move = moves.find(({ spec }) => spec.path[1] === index);
    return move ? { ...item, count: move.to } : item;
  });
  return { summary, values: [{ path: LIST, value }] };
}
