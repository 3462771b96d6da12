import type { Campaign } from '../../campaign/campaign';
import { unpaidRolls, type LoggedRoll, type MadeRoll } from '../rolls/logged-roll';
import { nameNow } from '../rolls/owner';
import { planOf, type Plan, type Wish } from './plan';

function wishOf(campaign: Campaign, name: string, system: string, rolls: readonly MadeRoll[]): Wish {
  const spent = rolls.filter((roll) => roll.character === name && roll.system === system).flatMap((roll) => roll.spent);
  return {
    name,
    sheet: campaign.find('character', system, name),
    gauges: ({ key, kind, initial }) =>
      spent.reduce(
        (left, { gauge, points }) => (gauge === key ? left + (kind === 'wounds' ? points : -points) : left),
        initial,
      ),
  };
}

/** Takes what these rolls spent from the gauges of their sheets. */
export function planSpending(campaign: Campaign, entries: readonly LoggedRoll[]): Plan {
  const rolls = entries.flatMap(unpaidRolls).map((roll) => ({ ...roll, character: nameNow(campaign, roll) }));
  const spenders = new Map(
    rolls.map(({ character, system = '' }) => [`${system}/${character}`, { character, system }]),
  );
  return planOf(
    campaign,
    [...spenders.values()].map(({ character, system }) => wishOf(campaign, character, system, rolls)),
  );
}
