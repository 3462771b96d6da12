import type { Campaign } from '../../campaign/campaign';
import type { Sheet } from '../../campaign/sheet';
import type { Fighter } from '../../engine/fight/fight';
import type { Character } from '../../engine/game';
import { normalizeName } from '../../text/names';
import { distinctInitials, initialsOf } from './initials';

/** What marks a character: its image, or else its initials on a color of its own. */
export interface PortraitView {
  readonly initials: string;
  /** In degrees. White reads well on `oklch(0.5 0.11 hue)`. */
  readonly hue: number;
  /** What to ask the session for. It changes with the image's bytes, and with nothing else. */
  readonly image?: string;
  /** Tells apart the fighters who share an image. */
  readonly badge?: string;
}

/** Where a fight's portraits come from: its campaign as it is now, since a saved fight holds no image. */
export type PortraitSource = Pick<Campaign, 'portraitOf'>;

function hueOf(name: string): number {
  let hash = 0;
  for (const letter of normalizeName(name)) hash = (hash * 31 + (letter.codePointAt(0) ?? 0) * 47) % 360;
  return hash;
}

/** Given a sheet, it also works when that is broken. Without a campaign there are only initials. */
export function portraitView(campaign: PortraitSource | undefined, of: Character | Sheet): PortraitView {
  const name = ('sheet' in of ? of.sheet.name : of.name) ?? '';
  const image = campaign?.portraitOf(of)?.id;
  return { initials: initialsOf(name), hue: hueOf(name), ...(image !== undefined && { image }) };
}

/**
 * The marks of the fighters that one viewer sees. Hidden ones choose their initials last, so
 * that the game master and the players call the others alike.
 */
export function fighterPortraits(
  fighters: readonly Fighter[],
  campaign?: PortraitSource,
): (fighter: Fighter) => PortraitView {
  const initials = distinctInitials(fighters.toSorted((one, other) => Number(one.hidden) - Number(other.hidden)));
  const images = new Map(fighters.map((each) => [each, campaign?.portraitOf(each.character)?.id]));
  return (fighter) => {
    const view = { initials: initials.get(fighter) ?? '', hue: hueOf(fighter.baseName) };
    const image = images.get(fighter);
    if (image === undefined) return view;
    const alike = fighters.filter((other) => other !== fighter && !other.removed && images.get(other) === image);
    if (alike.length === 0) return { ...view, image };
    const isNumberEnough = fighter.copy !== null && alike.every(({ copy }) => copy !== fighter.copy);
    return { ...view, image, badge: isNumberEnough ? String(fighter.copy) : view.initials };
  };
}
