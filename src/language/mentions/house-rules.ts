import { fieldAt } from '../../campaign/fields';
import { means } from '../../campaign/schema';
import { houseRuleGrammar } from '../../engine/ruleset';
import { traitKey } from '../../engine/sheet/known-traits';
import { SYSTEMS } from '../../engine/systems';
import type { CampaignFile } from '../campaign-file';
import { holderOf, mention, type Mention } from './mention';
import { anyonesTrait, traitsInFormula } from './words';

/** The traits that the house rules of a `paravent.yaml` name. */
export function mentionsInHouseRules(campaignFile: CampaignFile): Mention[] {
  const { campaign, file } = campaignFile;
  const [root] = file.fields();
  return SYSTEMS.flatMap((system) =>
    ((root && fieldAt(root, ['house-rules', system.id]))?.children ?? []).flatMap((field) => {
      const holder = holderOf(field);
      if (!holder) return [];
      const rules = campaign.rules(system.id);
      if (means(field.schema, 'trait-name'))
        return mention(file, anyonesTrait(campaign, rules, traitKey(system, holder.text)), holder);
      const grammar = houseRuleGrammar(system, String(field.path.at(-1)));
      return grammar ? traitsInFormula(campaignFile, rules, holder, grammar.vocabulary) : [];
    }),
  ).map((found) => ({ ...found, binds: true }));
}
