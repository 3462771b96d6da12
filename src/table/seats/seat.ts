import type { Library } from '../../campaign/library';
import type { Sheet } from '../../campaign/sheet';
import { isPlayers, type Fighter } from '../../engine/fight/fight';
import { Refusal, unlessRefused } from '../../engine/refusal';
import { sameName } from '../../text/names';
import { t } from '../../text/translate';
import { sheetOfFighter } from '../apply/after-fight';
import { playerSheets } from '../party/party';
import type { OpenFight } from '../session/open-fight';
import { subjectOf, type Subject } from '../upkeep/subject';
import { findCampaign } from '../view/lookup';

/** A player's place at the table: one player character of one campaign. */
export interface Seat {
  readonly root: string;
  readonly system: string;
  readonly character: string;
}

export interface PartySeat extends Seat {
  readonly player: string;
  readonly sheet: Sheet;
}

export function seatKey({ root, system, character }: Seat): string {
  return JSON.stringify([root, system, character]);
}

export function isSameSeat(one: Seat, other: Seat): boolean {
  return seatKey(one) === seatKey(other);
}

/** One for each player character, even one whose sheet has errors. */
export function seatsOf(library: Library, root: string): PartySeat[] {
  const campaign = findCampaign(library, root);
  return (campaign ? playerSheets(campaign) : []).flatMap((sheet) => {
    const { name: character, data } = sheet;
    const system = sheet.system ?? campaign?.brokenGameOf(sheet);
    if (character === undefined || system === undefined) return [];
    // A copied file has the same name, and no seat of its own.
    if (campaign?.find('character', sheet.system, character) !== sheet) return [];
    return { root, system, character, player: typeof data.player === 'string' ? data.player : '', sheet };
  });
}

/** `undefined` once the character is gone, or has no player any more. */
export function sheetOfSeat(library: Library, { root, system, character }: Seat): Sheet | undefined {
  const campaign = findCampaign(library, root);
  // While a game file is broken or gone its sheets have no game, but a fight goes on with its own copy of both.
  const sheet = campaign?.find('character', campaign.games.withId(system)?.id, character);
  return sheet?.data.player === undefined ? undefined : sheet;
}

/** Throws a `Refusal` that quotes no error: one may be in a sheet that the player must not read. */
export function subjectOfSeat(library: Library, seat: Seat): Subject {
  const sheet = sheetOfSeat(library, seat);
  const subject = sheet && unlessRefused(() => subjectOf(library, sheet));
  if (subject) return subject;
  throw new Refusal(t('The sheet of {name} cannot be used just now. Tell the game master.', { name: seat.character }));
}

/** A player's one fighter. A double that the game master made of their sheet is not theirs to play. */
export function fighterOfSheet(open: OpenFight, sheet: Sheet, playersSide: string | undefined): Fighter | undefined {
  const { campaign, journal } = open;
  const present = journal.fight.fighters.filter(({ removed }) => !removed);
  const namesakes = present.filter(({ character }) => character.sheet.name === sheet.name);
  const isRenamed = (fighter: Fighter): boolean =>
    isPlayers(fighter) && campaign !== undefined && sheetOfFighter(campaign, fighter) === sheet;
  const copies = namesakes.length > 0 ? namesakes : present.filter(isRenamed);
  const named = copies.filter(({ baseName, character }) => sameName(baseName, character.sheet.name));
  const isOnTheirSide = ({ side }: Fighter): boolean => side === playersSide;
  // Of namesakes on two sides, nothing tells which is the real one until the game master says whose side is the players'.
  const isAlone = named.every(({ side }) => side === named[0]?.side);
  return named.find(isOnTheirSide) ?? (isAlone ? named[0] : undefined) ?? copies.find(isOnTheirSide);
}
