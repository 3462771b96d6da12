import { distance } from 'fastest-levenshtein';
import type { Character } from '../../engine/game';
import type { Ruleset } from '../../engine/ruleset';
import { gameVocabulary, traitsOf } from '../../engine/sheet/traits';
import { normalizeName } from '../../text/names';
import { t } from '../../text/translate';
import { fieldAt } from '../fields';
import { changeTo, finding, type Finding } from '../findings';
import { replace } from '../ranges';
import { fieldsOf, type Sheet } from '../sheet';
import { yamlText } from '../yaml/quote';

/** Short words are one letter apart by chance: `Forge` is no slip for `Force`. */
const SHORTEST = 6;

/** The lists of traits are open, so `Psychism` is accepted. But the rules would then count Psychisme as 0. */
export function traitTypos(sheet: Sheet, { system }: Ruleset, character: Character): Finding[] {
  const game = gameVocabulary(system);
  const traits = traitsOf(system, character);
  return [...traits.values()].flatMap(({ key, name, kind }) => {
    if (key.length < SHORTEST || kind === 'other' || game.find(name)) return [];
    const meant = system.traits
      .filter(({ english }) => !traits.has(normalizeName(english)))
      .flatMap(({ french, english }) => [french, english])
      .find((known) => distance(normalizeName(known), key) === 1);
    const range = meant && fieldAt(fieldsOf(sheet), [`${kind}s`, name])?.key;
    if (!range) return [];
    const message = t('The rules look for “{meant}”, and will not find it under “{name}”. Is this a slip?', {
      meant,
      name,
    });
    return [finding('likely-typo', range, message, changeTo(meant, replace(range, yamlText(meant))))];
  });
}
