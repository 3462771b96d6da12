import type { Campaign } from '../../campaign/campaign';
import type { Sheet } from '../../campaign/sheet';
import { normalizeName } from '../../text/names';
import { mentionsInSheet } from './find';
import type { Mention, SharedName } from './mention';
import { mentionsInSettings } from './settings';

/** A quick search of their values, which spares reading the sheets that lack the names. */
export function sheetsHolding(sheets: readonly Sheet[], names: readonly string[]): Sheet[] {
  const sought = names.map(normalizeName);
  return sheets.filter(({ data }) => {
    const text = normalizeName(JSON.stringify(data).replaceAll('\\"', '"'));
    return sought.some((name) => text.includes(name));
  });
}

/** Every place that names a condition or a counter. */
export function sharedNameMentions(campaign: Campaign, { kind, key }: SharedName): Mention[] {
  const file = campaign.settingsFile;
  const candidates = campaign.sheets().filter(({ usages, data }) => usages.length > 0 || 'script' in data);
  return [
    ...(file ? mentionsInSettings({ campaign, file }) : []),
    ...sheetsHolding(candidates, [key]).flatMap((sheet) => mentionsInSheet(campaign, sheet)),
  ].filter(({ subject }) => subject.kind === kind && subject.key === key);
}
