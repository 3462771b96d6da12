import type { Campaign } from '../campaign/campaign';
import type { Sheet } from '../campaign/sheet';
import { lineage } from './mentions/family';
import { mentionAt, traitDeclarations } from './mentions/find';
import type { Mention } from './mentions/mention';
import type { CampaignFile, FileRange } from './campaign-file';

/** Where a character's trait is written: on its own sheet first, then on each sheet that it extends. */
export function declarationsOf(campaign: Campaign, character: Sheet, key: string): Mention[] {
  return lineage(campaign, character).flatMap(
    (sheet) =>
      traitDeclarations(campaign, sheet).find(({ subject }) => subject.kind === 'trait' && subject.key === key) ?? [],
  );
}

/** Drops duplicates and keeps the order. A value behind an anchor is found once for each alias. */
export function distinct<Found extends FileRange>(places: readonly Found[]): Found[] {
  return [...new Map(places.map((place) => [`${place.file.path}:${place.range.start}`, place])).values()];
}

export function definition(
  campaignFile: CampaignFile,
  offset: number,
): { origin: FileRange; targets: FileRange[] } | undefined {
  const origin = mentionAt(campaignFile, offset);
  if (!origin) return undefined;
  const { subject } = origin;
  if (subject.kind === 'sheet')
    return { origin, targets: [{ file: subject.sheet.file, range: subject.sheet.nameRange }] };
  const nearest = subject.characters.flatMap(
    (sheet) => declarationsOf(campaignFile.campaign, sheet, subject.key)[0] ?? [],
  );
  return { origin, targets: distinct(nearest) };
}
