import { fieldAt } from '../../campaign/fields';
import { usagesByField } from '../../campaign/read/usages';
import { means } from '../../campaign/schema';
import { houseRuleGrammar } from '../../engine/ruleset';
import { traitKey } from '../../engine/sheet/known-traits';
import { gamesOf, type CampaignFile } from '../campaign-file';
import { mentionsInGroups } from './groups';
import { holderOf, keyHolderOf, mention, type Mention } from './mention';
import { UsageReader } from './usages';
import { anyonesTrait, traitsInFormula } from './words';

function inHouseRules(campaignFile: CampaignFile): Mention[] {
  const { campaign, file } = campaignFile;
  const [root] = file.fields();
  return campaign.games.all.flatMap((system) =>
    ((root && fieldAt(root, ['house-rules', system.id]))?.children ?? []).flatMap((field) => {
      const holder = holderOf(field);
      if (!holder) return [];
      const rules = campaign.rules(system.id);
      if (means(field.schema, 'trait-name'))
        return mention(file, anyonesTrait(campaign, rules, traitKey(system, holder.text)), holder);
      const grammar = houseRuleGrammar(system, String(field.path.at(-1)));
      return grammar ? traitsInFormula(campaignFile, rules, holder, grammar.vocabulary) : [];
    }),
  );
}

/** The conditions serve each game of the campaign. */
function inConditions(campaignFile: CampaignFile): Mention[] {
  const { campaign, file } = campaignFile;
  const lists = file.fields().flatMap((root) => fieldAt(root, ['conditions']) ?? []);
  const written = lists.flatMap((list) => [...usagesByField(list)]);
  return (written.length > 0 ? gamesOf(campaign) : []).flatMap((rules) => {
    const reader = new UsageReader(campaignFile, rules, () => []);
    return written.flatMap(([field, { role, onKey }]) => {
      const holder = onKey ? keyHolderOf(field) : holderOf(field);
      return holder ? reader.read(role, holder) : [];
    });
  });
}

/** The names in a `paravent.yaml`, which apply to anyone. */
export function mentionsInSettings(campaignFile: CampaignFile): Mention[] {
  const binding = [...inHouseRules(campaignFile), ...inConditions(campaignFile)].map((found) => ({
    ...found,
    binds: true,
  }));
  return [...binding, ...mentionsInGroups(campaignFile)];
}
