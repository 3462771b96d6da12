import type { Campaign } from '../../campaign/campaign';
import type { Sheet } from '../../campaign/sheet';
import { Refusal } from '../../engine/refusal';
import type { Roller } from '../../table/rolls/logged-roll';
import { t } from '../../text/translate';
import type { Campaigns } from '../campaigns/campaigns';

/** A character by its name. `system` tells namesakes apart in a campaign that plays several games. */
export interface Named {
  readonly character: string;
  readonly system?: string;
}

export function findCampaign(campaigns: Campaigns, root: string): Campaign | undefined {
  return campaigns.library.campaigns().find((campaign) => campaign.root === root);
}

export function campaignAt(campaigns: Campaigns, root: string): Campaign {
  const campaign = findCampaign(campaigns, root);
  if (!campaign) throw new Refusal(t('This campaign is not open. Open its folder first.'));
  return campaign;
}

function missing(name: string): string {
  return t('The sheet of {name} is missing or has errors.', { name });
}

/** Throws a `Refusal` that names the sheet's first fault. */
export function rollerOf(campaign: Campaign, sheet: Sheet): Roller {
  const character = campaign.character(sheet);
  if (character) return { rules: campaign.rules(character.sheet.system), character };
  const [problem] = campaign.problems(sheet);
  throw new Refusal(`${missing(sheet.name ?? '?')} ${problem?.finding.message ?? ''}`.trim());
}

export function rollerNamed(campaign: Campaign, { character, system }: Named): Roller {
  const sheet =
    system === undefined ? campaign.characterNamed(character) : campaign.find('character', system, character);
  if (!sheet) throw new Refusal(missing(character));
  return rollerOf(campaign, sheet);
}
