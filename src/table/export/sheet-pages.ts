import type { Campaign } from '../../campaign/campaign';
import type { Library } from '../../campaign/library';
import { baseName } from '../../campaign/paths';
import type { Sheet } from '../../campaign/sheet';
import type { Character } from '../../engine/game';
import { Refusal } from '../../engine/refusal';
import { t } from '../../text/translate';
import { nameOf, playable, problemsOf, type PlayableCharacter } from '../view/lookup';
import type { Page } from './page';
import { sheetPage } from './sheet-page';

export interface SheetPages {
  readonly pages: readonly Page[];
  /** Each reason names its character. */
  readonly refused: readonly { readonly sheet: Sheet; readonly reason: string }[];
}

/** Gives a character's portrait as a `data:` address. */
export type PortraitReader = (campaign: Campaign, character: Character) => Promise<string | undefined>;

export async function pageWithPortrait(
  { campaign, rules, character }: PlayableCharacter,
  secrets: boolean,
  read: PortraitReader,
): Promise<Page> {
  const uri = await read(campaign, character);
  const image = campaign.portraitOf(character);
  return sheetPage(rules, character, secrets, image && uri ? { name: baseName(image.path), uri } : undefined);
}

/** A page for each of these characters. One that cannot be drawn costs the others nothing. */
export async function sheetPages(
  library: Library,
  sheets: readonly Sheet[],
  secrets: boolean,
  read: PortraitReader,
): Promise<SheetPages> {
  const pages: Page[] = [];
  const refused: SheetPages['refused'][number][] = [];
  for (const sheet of sheets) {
    try {
      pages.push(await pageWithPortrait(playable(library, sheet), secrets, read));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const isNamed = problemsOf(library, sheet).length > 0;
      const reason = isNamed ? error.message : t('{label}: {result}', { label: nameOf(sheet), result: error.message });
      refused.push({ sheet, reason });
    }
  }
  return { pages, refused };
}
