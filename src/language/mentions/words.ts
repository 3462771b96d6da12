import type { Sheet } from '../../campaign/sheet';
import { ExpressionError, type WordNode } from '../../engine/formula/expression';
import { tokenAt } from '../../engine/formula/tokens';
import { Vocabulary } from '../../engine/formula/vocabulary';
import { LIMITS } from '../../engine/limits';
import type { Ruleset } from '../../engine/ruleset';
import { traitsOf } from '../../engine/sheet/traits';
import { playable, type CampaignFile } from '../campaign-file';
import { mention, type Holder, type Mention } from './mention';

/** The words of a roll, even of one that does not parse: a rename must not skip them. */
function wordsOf(text: string, vocabulary: Vocabulary): WordNode[] {
  const words: WordNode[] = [];
  for (let from = 0; from < Math.min(text.length, LIMITS.expressionLength);) {
    try {
      const token = tokenAt(text, from, { vocabulary, open: true });
      if (token.kind === 'value' && token.node.kind === 'word') words.push(token.node);
      from = token.end;
    } catch (error) {
      if (!(error instanceof ExpressionError)) throw error;
      from = error.end;
    }
  }
  return words;
}

/** The traits in a roll that `characters` make. */
export function traitsInRoll(
  campaignFile: CampaignFile,
  rules: Ruleset,
  characters: readonly Sheet[],
  roll: Holder,
): Mention[] {
  const entries = characters.flatMap((sheet) => {
    const character = playable(campaignFile.campaign, sheet)?.character;
    const traits = character ? [...traitsOf(rules.system, character).values()] : [];
    return traits.map(({ name, key }) => ({ name, key, role: 'trait' as const }));
  });
  return wordsOf(roll.text, new Vocabulary(entries, rules.vocabulary)).map((word) =>
    mention(campaignFile.file, { kind: 'trait', key: word.key, characters }, roll, word),
  );
}
