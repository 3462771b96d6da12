import type { Character } from '../../game';
import type { Ruleset } from '../../ruleset';
import type { Scion } from './game';

type Reading<Value> = (rules: Ruleset<Scion>, character: Character<Scion>) => Value;

/** Works a value out once for each character and ruleset: the simulator asks for it at every blow. */
export function remembered<Value>(read: Reading<Value>): Reading<Value> {
  const known = new WeakMap<Character<Scion>, { rules: Ruleset<Scion>; value: Value }>();
  return (rules, character) => {
    let entry = known.get(character);
    if (entry?.rules !== rules) known.set(character, (entry = { rules, value: read(rules, character) }));
    return entry.value;
  };
}
