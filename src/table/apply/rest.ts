import type { Campaign } from '../../campaign/campaign';
import type { Sheet } from '../../campaign/sheet';
import { afterRest } from '../../engine/sheet/state';
import { planOf, type Plan, type Wish } from './plan';

/** Fills every reserve, and clears wounds and conditions. Used items do not come back. */
export function planRest(campaign: Campaign, sheets: readonly Sheet[]): Plan {
  const wishes = sheets.map((sheet): Wish => ({
    name: sheet.name ?? '',
    sheet,
    gauges: afterRest,
    conditions: ({ effects }) => ({ ended: effects, added: [] }),
  }));
  return planOf(campaign, wishes);
}
