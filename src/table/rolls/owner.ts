import type { Campaign } from '../../campaign/campaign';
import type { Character } from '../../engine/game';

/** Whose roll or task it is. */
export interface Owner {
  readonly character: string;
  readonly system: string;
  /** The sheet's path from the campaign's root, to find it again once it is renamed. */
  readonly file?: string;
}

export function ownerOf({ sheet, file }: Character): Owner {
  return { character: sheet.name, system: sheet.system, file };
}

/** What the character is called today. */
export function nameNow(campaign: Campaign, { character = '', system = '', file }: Partial<Owner>): string {
  if (campaign.find('character', system, character)) return character;
  const known = { sheet: { system, name: character }, techniques: [], file };
  return campaign.characterSource(system).current(known)?.sheet.name ?? character;
}
