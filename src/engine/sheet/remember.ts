import type { Character, Game } from '../game';
import type { Ruleset } from '../ruleset';

type Reading<G extends Game, Value> = (rules: Ruleset<G>, character: Character<G>) => Value;

/** Works a value out once for each character and ruleset: the simulator asks for it at every blow. */
export function remembered<G extends Game, Value>(read: Reading<G, Value>): Reading<G, Value> {
  const known = new WeakMap<Character<G>, { rules: Ruleset<G>; value: Value }>();
  return (rules, character) => {
    let entry = known.get(character);
    if (entry?.rules !== rules) known.set(character, (entry = { rules, value: read(rules, character) }));
    return entry.value;
  };
}
