import { parseExpression } from '../formula/parse';
import { Vocabulary } from '../formula/vocabulary';
import type { Character, Game } from '../game';
import type { Ruleset } from '../ruleset';
import type { RollRequest } from './plan';
import { traitsOf, traitTerm, type Trait } from './traits';

const expression = parseExpression('trait', {
  vocabulary: new Vocabulary([{ name: 'trait', key: 'trait', role: 'variable' }]),
});

/** The roll of one trait. Its name is never parsed, so it may hold any mark. */
export function traitRoll<G extends Game>(rules: Ruleset<G>, character: Character<G>, name: string): RollRequest {
  return { expression, variables: { trait: traitTerm(rules, character, name) } };
}

/** A trait that a field holds is named in the reader's language, and a script must play the same in all of them. */
function scriptName({ kind, key, name }: Trait): string {
  return kind === 'other' ? key : name;
}

/** The traits that a command offers to roll. Skills come first, as they are what an action usually takes. */
export function traitOptions<G extends Game>(
  rules: Ruleset<G>,
  character: Character<G>,
): { value: string; label: string; item: Trait }[] {
  return [...traitsOf(rules.system, character).values()]
    .sort((one, other) => Number(other.kind === 'skill') - Number(one.kind === 'skill'))
    .map((item) => ({ value: scriptName(item), label: item.name, item }));
}
