import type { Library } from '../../campaign/library';
import type { Sheet } from '../../campaign/sheet';
import type { Entrant } from '../../engine/fight/enlist';
import { LIMITS } from '../../engine/limits';
import { Refusal } from '../../engine/refusal';
import type { Ruleset } from '../../engine/ruleset';
import { t } from '../../text/translate';
import type { EncounterNotes } from '../saving/fight-file';
import { describeSides } from './lobby';
import { brokenSheet, nameOf, playable } from './lookup';

/** All that a fight starts from. */
export interface LineUp {
  readonly root: string;
  readonly title: string;
  readonly rules: Ruleset;
  readonly entrants: readonly Entrant[];
  readonly encounter?: EncounterNotes;
}

export interface ChosenFighter {
  readonly sheet: Sheet;
  readonly side: string;
  readonly count: number;
}

export function notesOf({ data }: Sheet): EncounterNotes {
  const { description, notes, secrets, xp } = data as EncounterNotes;
  return { description, notes, secrets, xp };
}

/** Throws a `Refusal` that names the first fault of a broken encounter, as `lineUpOfFighters` does of a sheet. */
export function lineUpOfEncounter(library: Library, sheet: Sheet): LineUp {
  const campaign = library.campaignOf(sheet.file.path);
  const encounter = sheet.kind === 'encounter' ? campaign?.encounter(sheet) : undefined;
  if (!campaign || !encounter) throw brokenSheet(library, sheet);
  const { rules, entrants } = encounter;
  return { root: campaign.root, title: nameOf(sheet), rules, entrants, encounter: notesOf(sheet) };
}

export function lineUpOfFighters(library: Library, chosen: readonly ChosenFighter[]): LineUp {
  const first = chosen[0] && playable(library, chosen[0].sheet);
  if (!first) throw new Refusal(t('A fight needs two sides or more.'));
  const entrants = chosen.map(({ sheet, side, count }): Entrant => {
    const { campaign, character } = playable(library, sheet);
    const name = nameOf(sheet);
    if (campaign !== first.campaign)
      throw new Refusal(t('{name} belongs to another campaign. A fight takes place in one.', { name }));
    if (side.trim() === '') throw new Refusal(t('Name the side of {name}.', { name }));
    if (count < 1 || count > LIMITS.fighters)
      throw new Refusal(t('{name} can come in 1 to {max} copies.', { name, max: LIMITS.fighters }));
    return { character, side: side.trim(), count };
  });
  return { root: first.campaign.root, title: describeSides(entrants), rules: first.rules, entrants };
}
