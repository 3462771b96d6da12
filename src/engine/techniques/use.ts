import { equipped } from '../effects/active';
import type { Game } from '../game';
import type { Ruleset } from '../ruleset';
import type { CharacterState } from '../sheet/state';

/** A `boost` is declared with an attack, in a game that has such techniques. */
export type Use = 'attack' | 'defense' | 'support' | 'passive' | 'boost';

export function useOf<G extends Game>({ system }: Ruleset<G>, technique: G['technique']): Use {
  return system.useOf?.(technique) ?? (technique.use as Use | undefined) ?? 'attack';
}

/** The techniques that a character has now for a use, its armor's included. An `action` is an attack or a support. */
export function techniquesFor<G extends Game>(
  rules: Ruleset<G>,
  state: CharacterState<G>,
  use: Use | 'action',
): readonly G['technique'][] {
  const { techniques, techniquesByUse } = equipped(rules, state);
  let found = techniquesByUse.get(use);
  if (!found) {
    const uses = use === 'action' ? ['attack', 'support'] : [use];
    techniquesByUse.set(use, (found = techniques.filter((technique) => uses.includes(useOf(rules, technique)))));
  }
  return found;
}
