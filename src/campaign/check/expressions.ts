import type { Expression, ExpressionError } from '../../engine/formula/expression';
import { parseExpression } from '../../engine/formula/parse';
import { unknownWord } from '../../engine/formula/tokens';
import type { Character } from '../../engine/game';
import { Refusal } from '../../engine/refusal';
import type { Ruleset } from '../../engine/ruleset';
import { planCheck } from '../../engine/sheet/plan';
import { characterState, type CharacterState } from '../../engine/sheet/state';
import { gameVocabulary } from '../../engine/sheet/known-traits';
import { vocabularyOf } from '../../engine/sheet/traits';
import type { CheckContext } from './result';

/** What `work` refuses, if anything. */
export function refusalOf(work: () => unknown): Refusal | undefined {
  try {
    work();
    return undefined;
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

/** Says why a character could not make a roll. With `open`, any word passes for a trait. */
export function rollChecker(
  rules: Ruleset,
  character: Character,
  open: boolean,
): (roll: string) => Refusal | undefined {
  const vocabulary = vocabularyOf(rules, character);
  let state: CharacterState | undefined;
  // A house rule that cannot be computed is reported once, and not on each roll.
  if (!open) refusalOf(() => (state = characterState(rules, character)));
  return (roll) =>
    refusalOf(() => {
      const expression = parseExpression(roll, { vocabulary, open });
      if (state) planCheck(rules, state, { expression });
    });
}

/** A roll that belongs to no one character may use any word, provided that some character of the campaign has it. */
export function strangeWords({ words }: Expression, system: string, context: CheckContext): ExpressionError[] {
  const game = gameVocabulary(context.rules(system).system);
  return words
    .filter(({ role, key, text }) => role !== 'variable' && !game.find(text) && !context.traits(system).has(key))
    .map(({ text, start }) =>
      unknownWord(text, start, [...game.entries.map(({ name }) => name), ...context.traits(system).values()]),
    );
}
