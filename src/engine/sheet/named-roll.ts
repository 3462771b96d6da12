import { nearest, normalizeName, sameName } from '../../text/names';
import { t } from '../../text/translate';
import { ExpressionError, type Expression } from '../formula/expression';
import { parseExpression, type Grammar } from '../formula/parse';
import { unknownWordMessage } from '../formula/tokens';
import { isPlainRoll } from '../formula/tree';
import type { Character, Game } from '../game';
import { unlessRefused } from '../refusal';
import type { Ruleset } from '../ruleset';
import { knownTrait } from './known-traits';
import type { MeantRoll, Repertoire } from './repertoire';

/** How a character's rolls are parsed. */
export function grammarOf<G extends Game>(rules: Ruleset<G>, character: Character<G>): Grammar {
  return { vocabulary: rules.prepare(character).vocabulary, percentages: rules.system.rolling.percentages };
}

/** A trait that no rule reads and that the sheet does not name: a roll called `Discrétion` is not untrained Stealth. */
function isIdleTrait<G extends Game>(rules: Ruleset<G>, character: Character<G>, text: string): boolean {
  const written = rules.prepare(character).trait(text)?.name;
  return knownTrait(rules.system, text)?.rolledOnly === true && !(written !== undefined && sameName(written, text));
}

/** A trait wins over a named roll of the same name, and that over a technique. Any other text is an expression. */
export function meantRoll<G extends Game>(rules: Ruleset<G>, character: Character<G>, text: string): MeantRoll {
  const { repertoire, vocabulary } = rules.prepare(character);
  const isTrait = vocabulary.find(text) !== undefined && !isIdleTrait(rules, character, text);
  return (isTrait ? undefined : repertoire.named.get(normalizeName(text))) ?? { expression: text };
}

/**
 * As `meantRoll`, in a fight. A script lists the dice of a plain sum, so a roll named like it must not replace it. A roll
 * named `Force/Agilité` does win over that division.
 */
export function calledRoll<G extends Game>(rules: Ruleset<G>, character: Character<G>, text: string): MeantRoll {
  const parsed = !isIdleTrait(rules, character, text) && unlessRefused(() => parseRollOf(rules, character, text));
  return parsed && isPlainRoll(parsed) ? { expression: text } : meantRoll(rules, character, text);
}

/** A better fault than "add it to the sheet" for a word that is the name of a roll or a technique, or nearly one. */
function namingFault({ names, named }: Repertoire, fault: ExpressionError, whole?: string): ExpressionError {
  const { unknown, start, end } = fault;
  if (!unknown) return fault;
  const { word } = unknown;
  if (named.has(normalizeName(word))) {
    const message = t('“{word}” is a roll or a technique of the sheet, so it cannot be part of another roll.', {
      word,
    });
    return new ExpressionError(message, start, end, { word });
  }
  const suggestion = word === whole?.trim() && unknown.suggestion === undefined ? nearest(word, names) : undefined;
  if (suggestion === undefined) return fault;
  return new ExpressionError(unknownWordMessage(word, suggestion), start, end, { word, suggestion });
}

/**
 * Parses an expression for a character, and throws an `ExpressionError`. `mayBeName` is false where the name of a roll
 * could not stand instead, so that none is suggested.
 */
export function parseRollOf<G extends Game>(
  rules: Ruleset<G>,
  character: Character<G>,
  text: string,
  mayBeName = true,
): Expression {
  try {
    return parseExpression(text, grammarOf(rules, character));
  } catch (error) {
    throw error instanceof ExpressionError
      ? namingFault(rules.prepare(character).repertoire, error, mayBeName ? text : undefined)
      : error;
  }
}
