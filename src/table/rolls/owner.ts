import type { Campaign } from '../../campaign/campaign';
import type { Check } from '../../engine/dice/check';
import { MissingDice, type Dice } from '../../engine/dice/dice';
import { rollCheck, type Roll } from '../../engine/dice/roll';
import type { Character } from '../../engine/game';
import { t } from '../../text/translate';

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

/** Rolls a character's check. When real dice are lacking, the question says whose they are. */
export function rollFor(character: Character, label: string, check: Check, dice: Dice): Roll {
  try {
    return rollCheck(check, dice.of?.({ character }) ?? dice);
  } catch (error) {
    if (error instanceof MissingDice) error.purpose = t('{by}: {label}', { by: character.sheet.name, label });
    throw error;
  }
}

/** What the character is called today. */
export function nameNow(campaign: Campaign, { character = '', system = '', file }: Partial<Owner>): string {
  if (campaign.find('character', system, character)) return character;
  const known = { sheet: { system, name: character }, techniques: [], file };
  return campaign.characterSource(system).current(known)?.sheet.name ?? character;
}
