import type { Campaign } from '../../campaign/campaign';
import type { Sheet } from '../../campaign/sheet';
import { normalizeName } from '../../text/names';
import { mentionsIn, mentionsInSheet } from './find';
import type { Mention, SharedName } from './mention';

/** A quick search of their values, which spares reading the sheets that lack the names. */
export function sheetsHolding(sheets: readonly Sheet[], names: readonly string[]): Sheet[] {
  const sought = names.map(normalizeName);
  return sheets.filter(({ data }) => {
    const text = normalizeName(JSON.stringify(data).replaceAll('\\"', '"'));
    return sought.some((name) => text.includes(name));
  });
}

/** Every place that names a condition, a counter or a group. */
export function sharedNameMentions(campaign: Campaign, { kind, key }: SharedName): Mention[] {
  const candidates = campaign.sheets().filter((sheet) => sheet.usages.length > 0 || sheet.kind === 'encounter');
  const notes = kind === 'group' ? campaign.files().filter(({ rolls }) => rolls.length > 0) : [];
  return [
    ...campaign.commonFiles.flatMap((file) => mentionsIn({ campaign, file })),
    ...sheetsHolding(candidates, [key]).flatMap((sheet) => mentionsInSheet(campaign, sheet)),
    ...notes.flatMap((note) => mentionsIn({ campaign, file: note })),
  ].filter(({ subject }) => subject.kind === kind && subject.key === key);
}
