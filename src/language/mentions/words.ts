import type { Campaign } from '../../campaign/campaign';
import type { Sheet } from '../../campaign/sheet';
import { Vocabulary } from '../../engine/formula/vocabulary';
import { wordsOf } from '../../engine/formula/words';
import type { Character } from '../../engine/game';
import type { Ruleset } from '../../engine/ruleset';
import type { meantRoll } from '../../engine/sheet/named-roll';
import { traitKey } from '../../engine/sheet/known-traits';
import { playable, type CampaignFile } from '../campaign-file';
import { hasTrait, keyAmong } from './family';
import { mention, type Holder, type Mention, type MentionedTrait } from './mention';

/** The traits in a roll that `characters` make. */
export function traitsInRoll(
  campaignFile: CampaignFile,
  rules: Ruleset,
  characters: readonly Sheet[],
  roll: Holder,
): Mention[] {
  const entries = characters.flatMap((sheet) => {
    const character = playable(campaignFile.campaign, sheet)?.character;
    const traits = character ? [...rules.prepare(character).traits.values()] : [];
    return traits.map(({ name, key }) => ({ name, key, role: 'trait' as const }));
  });
  return wordsOf(roll.text, new Vocabulary(entries, rules.vocabulary)).map((word) =>
    mention(
      campaignFile.file,
      { kind: 'trait', key: keyAmong(campaignFile.campaign, rules, characters, word.text), characters },
      roll,
      word,
    ),
  );
}

/** A trait that is named for nobody in particular, as in a house rule, is that of all who have it. */
export function anyonesTrait(campaign: Campaign, rules: Ruleset, key: string): MentionedTrait {
  let characters: Sheet[] | undefined;
  return {
    kind: 'trait',
    key,
    // Worked out on demand, since it takes every character of the campaign.
    get characters() {
      return (characters ??= campaign
        .sheets('character', rules.system.id)
        .filter((one) => hasTrait(campaign, one, key)));
    },
  };
}

/** The traits in a roll or a formula that anyone may come to use. `vocabulary` tells them from its variables. */
export function traitsInFormula(
  { campaign, file }: CampaignFile,
  rules: Ruleset,
  formula: Holder,
  vocabulary = rules.vocabulary,
): Mention[] {
  return wordsOf(formula.text, vocabulary)
    .filter(({ role }) => role !== 'variable')
    .map((word) => mention(file, anyonesTrait(campaign, rules, traitKey(rules.system, word.text)), formula, word));
}

/** Its draft lacks the techniques that have a fault, and their names still count. */
function withEveryTechnique(character: Character): Character {
  const { system, techniques = [] } = character.sheet;
  const given = character.armor?.techniques ?? [];
  if (techniques.length + given.length === character.techniques.length + (character.armorTechniques?.length ?? 0))
    return character;
  return { ...character, techniques: [...techniques, ...given].map((name) => ({ system, name })) };
}

/**
 * What a note or a step asks one of `characters` to roll: an expression, a technique, or a named roll, whose words are
 * no traits. `read` is how the engine tells them apart there.
 */
export function inAskedRoll(
  campaignFile: CampaignFile,
  rules: Ruleset,
  characters: readonly Sheet[],
  roll: Holder,
  read: typeof meantRoll,
): Mention[] {
  const { campaign, file } = campaignFile;
  const readings = characters.map((sheet) => {
    const character = playable(campaign, sheet)?.character;
    const meant = character && read(rules, withEveryTechnique(character), roll.text);
    if (meant?.label !== undefined) return 'named';
    if (meant && 'technique' in meant) return 'technique';
    return hasTrait(campaign, sheet, traitKey(rules.system, roll.text)) ? 'trait' : 'expression';
  });
  const rollers = characters.filter((_, index) => readings[index] === 'trait' || readings[index] === 'expression');
  const technique = readings.includes('technique') && campaign.find('technique', rules.system.id, roll.text);
  const unsure = new Set(readings.filter((reading) => reading !== 'expression')).size > 1;
  return [
    ...(technique ? [mention(file, { kind: 'sheet', sheet: technique }, roll)] : []),
    ...(rollers.length > 0 || characters.length === 0 ? traitsInRoll(campaignFile, rules, rollers, roll) : []),
  ].map((found) => ({ ...found, unsure }));
}
