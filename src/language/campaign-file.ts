import type { Campaign } from '../campaign/campaign';
import type { Range } from '../campaign/ranges';
import type { Sheet } from '../campaign/sheet';
import type { SourceFile } from '../campaign/source-file';
import type { Character } from '../engine/game';
import type { Ruleset } from '../engine/ruleset';

/** What every feature starts from: a file, and the campaign that it belongs to. */
export interface CampaignFile {
  readonly campaign: Campaign;
  readonly file: SourceFile;
}

export interface FileRange {
  readonly file: SourceFile;
  readonly range: Range;
}

export function holds({ start, end }: Range, offset: number): boolean {
  return start <= offset && offset <= end;
}

export function rulesOf(campaign: Campaign, { system }: Sheet): Ruleset | undefined {
  return system === undefined ? undefined : campaign.rules(system);
}

/** The campaign's own game, then those of its characters. */
export function gamesOf(campaign: Campaign): Ruleset[] {
  const ids = new Set([campaign.settings.system, ...campaign.sheets('character').map(({ system }) => system)]);
  return [...ids].flatMap((id) => (id === undefined ? [] : campaign.rules(id)));
}

/** A character with its game, as far as its sheet can be read: help should not vanish at the first slip. */
export function playable(campaign: Campaign, sheet: Sheet): { rules: Ruleset; character: Character } | undefined {
  const rules = rulesOf(campaign, sheet);
  const character = rules && sheet.kind === 'character' ? campaign.draft(sheet) : undefined;
  return rules && character && { rules, character };
}
