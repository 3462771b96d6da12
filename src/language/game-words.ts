// What the words of a game file's formulas mean. Its traits are mentions, and show each character's score.
import { fieldAt, rangeInValue, type WrittenValue } from '../campaign/fields';
import type { Range } from '../campaign/ranges';
import { means } from '../campaign/schema';
import { unlessRefused } from '../engine/refusal';
import { ATTACK_TOTAL, GameWords, type Meaning, type Names } from '../engine/systems/custom/file/words';
import { msg, t, translate, type Message } from '../text/translate';
import { holds, type CampaignFile } from './campaign-file';
import { plain } from './describe';

const VARIABLES: Readonly<Record<string, Message>> = {
  total: msg('The result of the roll.'),
  natural: msg('The kept dice alone, added up or counted, with no bonus.'),
  score: msg('What the traits and bonuses of the roll add up to.'),
  difficulty: msg('The number after “vs”.'),
  modifier: msg("What effects and the game master's modifier add to the roll."),
  damage: msg('The damage of the blow.'),
  [ATTACK_TOTAL]: msg('What the attack rolled.'),
};

function describe({ kind, name }: Meaning, root: WrittenValue): string | undefined {
  const usual = fieldAt(root, [kind, name])?.text ?? '';
  switch (kind) {
    case 'weapon':
      return t("The “{name}” of the attacker's weapon, or {usual} if it states none.", { name, usual });
    case 'armor':
      return t('The “{name}” of the armor that is worn and whole, or else {usual}.', { name, usual });
    case 'gauge':
      return t('What is left of the gauge “{name}”.', { name });
    case 'maximum':
      return t('The maximum of the gauge “{name}”.', { name });
    case 'variable':
      return VARIABLES[name] && translate(VARIABLES[name]);
    case 'trait':
      return undefined;
  }
}

export function aboutGameWord(
  { file }: CampaignFile,
  root: WrittenValue,
  field: WrittenValue,
  offset: number,
): { range: Range; markdown: string } | undefined {
  if (!file.game?.system || !means(field.schema, 'game-formula')) return undefined;
  const words = new GameWords(root.data as Names);
  for (const word of unlessRefused(() => words.parse(field.text ?? '', field.path))?.words ?? []) {
    const range = rangeInValue(file.text, field, word.start, word.end);
    const text = holds(range, offset) ? describe(words.meaningOf(word), root) : undefined;
    if (text !== undefined) return { range, markdown: plain(text) };
  }
  return undefined;
}
