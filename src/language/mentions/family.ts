import type { Campaign } from '../../campaign/campaign';
import type { Sheet } from '../../campaign/sheet';

export function referredTo(campaign: Campaign, { system, references }: Sheet, kind: Sheet['kind']): Sheet[] {
  return references.flatMap((reference) =>
    reference.kind === kind && system !== undefined ? (campaign.find(kind, system, reference.name) ?? []) : [],
  );
}

/** A character, then the one that it extends, and so on. A set, so that a cycle ends. */
export function lineage(campaign: Campaign, character: Sheet): Sheet[] {
  const line = new Set([character]);
  for (const sheet of line) for (const base of referredTo(campaign, sheet, 'character')) line.add(base);
  return [...line];
}

function charactersNaming(campaign: Campaign, sheet: Sheet): Sheet[] {
  return campaign.referrers(sheet).flatMap((referrer) => (referrer.sheet.kind === 'character' ? referrer.sheet : []));
}

/** These characters and all their variants. */
export function withVariants(campaign: Campaign, characters: readonly Sheet[]): Sheet[] {
  const family = new Set(characters);
  for (const sheet of family) for (const variant of charactersNaming(campaign, sheet)) family.add(variant);
  return [...family];
}

/** The characters who know a technique, by their own sheet or through the one that they extend. */
export function usersOf(campaign: Campaign, technique: Sheet): Sheet[] {
  return withVariants(campaign, charactersNaming(campaign, technique)).filter((character) => {
    const source = lineage(campaign, character).find(({ data }) => 'techniques' in data);
    return source && referredTo(campaign, source, 'technique').includes(technique);
  });
}
