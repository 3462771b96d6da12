import type { Campaign } from '../../campaign/campaign';
import type { Sheet } from '../../campaign/sheet';
import { afterRest } from '../../engine/sheet/state';
import { t } from '../../text/translate';
import { planOf, type Plan, type Wish } from './plan';

/** Fills every reserve and all uses, and clears wounds and conditions. Used items do not come back. */
export function planRest(campaign: Campaign, sheets: readonly Sheet[]): Plan {
  const wishes = sheets.map((sheet): Wish => ({
    name: sheet.name ?? '',
    sheet,
    gauges: afterRest,
    conditions: ({ effects }) => ({ ended: effects, added: [] }),
    doubtOn: ({ key, kind }, now, rules) =>
      kind === 'armor' && now.character.armor?.regenerates === undefined
        ? t('Rest mends no armor. Tick this if it was repaired.')
        : rules.system.restObstacle?.(rules, now, key),
  }));
  return planOf(campaign, wishes);
}
