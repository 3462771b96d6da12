import type { Campaign } from '../../campaign/campaign';
import { means, type Schema } from '../../campaign/schema';
import type { Reference, Sheet } from '../../campaign/sheet';

/** The kind of sheet that a field names, if it names one. */
export function kindNamedBy(schema: Schema | undefined): Reference['kind'] | undefined {
  return (['character', 'armor', 'technique'] as const).find((kind) => means(schema, `${kind}-name`));
}

export function referredTo(campaign: Campaign, { system, references }: Sheet, kind: Sheet['kind']): Sheet[] {
  return references.flatMap((reference) =>
    reference.kind === kind ? (campaign.find(kind, system, reference.name) ?? []) : [],
  );
}

/** A character, then the one that it extends, and so on. A set, so that a cycle ends. */
export function lineage(campaign: Campaign, character: Sheet): Sheet[] {
  const line = new Set([character]);
  for (const sheet of line) for (const base of referredTo(campaign, sheet, 'character')) line.add(base);
  return [...line];
}

/** These characters and all their variants. */
export function withVariants(campaign: Campaign, characters: readonly Sheet[]): Sheet[] {
  const variants = new Map<Sheet, Sheet[]>();
  for (const variant of campaign.sheets('character').filter(({ data }) => 'extends' in data)) {
    for (const base of referredTo(campaign, variant, 'character'))
      variants.set(base, [...(variants.get(base) ?? []), variant]);
  }
  const family = new Set(characters);
  for (const sheet of family) variants.get(sheet)?.forEach((variant) => family.add(variant));
  return [...family];
}

/** The characters who know a technique, by their own sheet or through the one that they extend. */
export function usersOf(campaign: Campaign, technique: Sheet): Sheet[] {
  const naming = campaign.referrers(technique).map(({ sheet }) => sheet);
  return withVariants(campaign, naming).filter((character) => {
    const source = lineage(campaign, character).find(({ data }) => 'techniques' in data);
    return source && referredTo(campaign, source, 'technique').includes(technique);
  });
}
