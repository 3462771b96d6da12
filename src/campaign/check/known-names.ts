import type { Character } from '../../engine/game';
import type { Ruleset } from '../../engine/ruleset';
import { gameVocabulary, traitKey } from '../../engine/sheet/known-traits';
import { normalizeName, sameName } from '../../text/names';
import type { CheckContext } from './result';

/** The traits and the counters that a field may name. They are listed only to suggest one. */
export interface KnownNames {
  isTrait(name: string): boolean;
  isCounter(name: string): boolean;
  traits(): string[];
  counters(): string[];
}

export function ownNames(rules: Ruleset, character: Character): KnownNames {
  const hero = rules.prepare(character);
  const counters = (): string[] => Object.keys(character.sheet.counters ?? {});
  return {
    isTrait: (name) => (hero.trait(name) ?? rules.vocabulary.find(name)) !== undefined,
    isCounter: (name) => counters().some((counter) => sameName(counter, name)),
    traits: () => hero.vocabulary.entries.map(({ name }) => name),
    counters,
  };
}

/** For a field that may come to apply to any character of the campaign. */
export function anyonesNames({ system }: Ruleset, context: CheckContext): KnownNames {
  const game = gameVocabulary(system);
  return {
    isTrait: (name) => game.find(name) !== undefined || context.traits(system.id).has(traitKey(system, name)),
    isCounter: (name) => context.counters(system.id).has(normalizeName(name)),
    traits: () => [...game.entries.map(({ name }) => name), ...context.traits(system.id).values()],
    counters: () => [...context.counters(system.id).values()],
  };
}
