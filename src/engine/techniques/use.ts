import { prepared } from '../effects/active';
import type { Game } from '../game';
import type { Ruleset } from '../ruleset';
import type { CharacterState } from '../sheet/state';

/** A `boost` is declared with an attack, in a game that has such techniques. */
export type Use = 'attack' | 'defense' | 'support' | 'passive' | 'boost';

export function useOf<G extends Game>({ system }: Ruleset<G>, technique: G['technique']): Use {
  return system.useOf?.(technique) ?? (technique.use as Use | undefined) ?? 'attack';
}

/** The techniques that a character has now for one of these uses, its armor's included. */
export function techniquesFor<G extends Game>(
  rules: Ruleset<G>,
  state: CharacterState<G>,
  ...uses: readonly Use[]
): G['technique'][] {
  return prepared(rules, state).techniques.filter((technique) => uses.includes(useOf(rules, technique)));
}
