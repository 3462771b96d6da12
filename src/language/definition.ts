import type { Campaign } from '../campaign/campaign';
import type { Sheet } from '../campaign/sheet';
import { normalizeName } from '../text/names';
import { lineage } from './mentions/family';
import { mentionAt, traitDeclarations } from './mentions/find';
import { gameDeclarations } from './mentions/game';
import type { Mention } from './mentions/mention';
import { holds, playable, type CampaignFile, type FileRange } from './campaign-file';
import { sharedNameMentions } from './mentions/shared-names';

/** Where a character's trait is written: on its own sheet first, then on each sheet that it extends. */
export function declarationsOf(campaign: Campaign, character: Sheet, key: string): Mention[] {
  return lineage(campaign, character).flatMap(
    (sheet) =>
      traitDeclarations(campaign, sheet).find(({ subject }) => subject.kind === 'trait' && subject.key === key) ?? [],
  );
}

/** The entry that gives a trait its score. For Melee, that may be `Melee (Swords)`. */
function entryFor(campaign: Campaign, sheet: Sheet, key: string): Mention | undefined {
  const found = playable(campaign, sheet);
  const trait = found && found.rules.prepare(found.character).trait(key);
  return declarationsOf(campaign, sheet, trait?.noted ? normalizeName(trait.name) : key)[0];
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
  if (subject.kind === 'sheet') {
    const sheets = [subject.sheet, ...campaignFile.campaign.namesakes(subject.sheet)];
    return { origin, targets: sheets.map(({ file, nameRange }) => ({ file, range: nameRange })) };
  }
  if (subject.kind !== 'trait') {
    const declared = distinct(sharedNameMentions(campaignFile.campaign, subject).filter(({ declares }) => declares));
    // Many characters may have a counter, and one of them means its own.
    const host = campaignFile.file.sheets.findLast(({ range }) => holds(range, offset));
    const own = declared.filter(({ file, range }) => file === host?.file && holds(host.range, range.start));
    return { origin, targets: own.length > 0 ? own : declared };
  }
  const nearest = subject.characters.flatMap((sheet) => entryFor(campaignFile.campaign, sheet, subject.key) ?? []);
  return { origin, targets: nearest.length > 0 ? distinct(nearest) : gameDeclarations(campaignFile.campaign, subject) };
}
