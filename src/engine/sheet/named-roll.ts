import { nearest, sameName } from '../../text/names';
import { t } from '../../text/translate';
import { ExpressionError, type Expression } from '../formula/expression';
import { parseExpression } from '../formula/parse';
import { unknownWordMessage } from '../formula/tokens';
import type { Character, Game } from '../game';
import { unlessRefused } from '../refusal';
import type { Ruleset } from '../ruleset';
import { vocabularyOf } from './traits';

export type RollSubject = { readonly expression: string } | { readonly technique: string };

/** What a typed text asks a character to roll. `label` is set for one of the sheet's `rolls`. */
export type MeantRoll = RollSubject & { readonly label?: string };

export function rollNames({ sheet, techniques }: Character): string[] {
  return [...Object.keys(sheet.rolls ?? {}), ...techniques.map(({ name }) => name)];
}

/** A trait wins over a named roll of the same name, and that over a technique. Any other text is an expression. */
export function meantRoll<G extends Game>(rules: Ruleset<G>, character: Character<G>, text: string): MeantRoll {
  if (vocabularyOf(rules, character).find(text)) return { expression: text };
  const named = Object.entries(character.sheet.rolls ?? {}).find(([name]) => sameName(name, text));
  if (named) return { label: named[0], expression: named[1] };
  const technique = character.techniques.find(({ name }) => sameName(name, text));
  return technique ? { technique: technique.name } : { expression: text };
}

/** As `meantRoll`, in a fight. A script lists the dice of its expression, so a roll named like it must not replace it. */
export function calledRoll<G extends Game>(rules: Ruleset<G>, character: Character<G>, text: string): MeantRoll {
  return unlessRefused(() => parseRollOf(rules, character, text))
    ? { expression: text }
    : meantRoll(rules, character, text);
}

/** A better fault than "add it to the sheet" for a word that is, or nearly is, the name of a roll or a technique. */
function namingFault(character: Character, text: string, fault: ExpressionError): ExpressionError {
  const { unknown, start, end } = fault;
  if (!unknown) return fault;
  const names = rollNames(character);
  if (names.some((name) => sameName(name, unknown.word))) {
    const message = t('“{word}” is a roll or a technique of the sheet, so it cannot be part of another roll.', {
      word: unknown.word,
    });
    return new ExpressionError(message, start, end, { word: unknown.word });
  }
  const standsAlone = unknown.word === text.trim();
  const suggestion = standsAlone && unknown.suggestion === undefined ? nearest(text, names) : undefined;
  if (suggestion === undefined) return fault;
  return new ExpressionError(unknownWordMessage(unknown.word, suggestion), start, end, { ...unknown, suggestion });
}

/** Parses an expression that someone typed for a character. Throws an `ExpressionError`. */
export function parseRollOf<G extends Game>(rules: Ruleset<G>, character: Character<G>, text: string): Expression {
  try {
    return parseExpression(text, { vocabulary: vocabularyOf(rules, character) });
  } catch (error) {
    throw error instanceof ExpressionError ? namingFault(character, text, error) : error;
  }
}
