import type { Campaign } from '../../campaign/campaign';
import type { Sheet } from '../../campaign/sheet';
import { normalizeName } from '../../text/names';
import { keyOf, nameOf } from './lookup';

interface FoundSheet {
  readonly key: string;
  readonly name: string;
  /** Its player and, when several campaigns are open, its campaign. */
  readonly detail: string;
}

export interface FoundSheets {
  readonly found: readonly FoundSheet[];
  /** How many more match. */
  readonly more: number;
}

const MOST_FOUND = 30;

function playerOf({ data }: Sheet): string | undefined {
  return typeof data.player === 'string' ? data.player : undefined;
}

/** The characters whose name or player holds every word of `text`. Names that start with it come first. */
export function findSheets(campaigns: readonly Campaign[], text: string): FoundSheets {
  const typed = normalizeName(text);
  const words = typed.split(' ');
  const matches = campaigns.flatMap((campaign) =>
    campaign.sheets('character').flatMap((sheet): FoundSheet | [] => {
      const [name, player] = [nameOf(sheet), playerOf(sheet)];
      const known = `${normalizeName(name)} ${normalizeName(player ?? '')}`;
      if (!words.every((word) => known.includes(word))) return [];
      const details = [player, campaigns.length > 1 ? campaign.title : undefined];
      return { key: keyOf(sheet), name, detail: details.filter((detail) => detail !== undefined).join(' · ') };
    }),
  );
  const rank = ({ name }: FoundSheet): number => (normalizeName(name).startsWith(typed) ? 0 : 1);
  const found = matches.toSorted((one, other) => rank(one) - rank(other)).slice(0, MOST_FOUND);
  return { found, more: matches.length - found.length };
}
