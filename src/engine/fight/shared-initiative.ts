import type { Game } from '../game';
import type { Fighter } from './fight';
import type { Referee } from './referee';

type WithRule = Game & { readonly houseRules: { readonly 'shared-initiative'?: 'none' | 'copies' } };

/** Copies that are under other effects, or that the players do not see alike, would not roll alike. */
function rollAlike(one: Fighter, other: Fighter): boolean {
  const looks = ({ baseName, side, hidden, armored, effects, character }: Fighter): string =>
    JSON.stringify([baseName, side, hidden, armored, effects, character.sheet]);
  return one.baseName === other.baseName && looks(one) === looks(other);
}

/** Gives a function that rolls one fighter's initiative. By the house rule, a copy takes the result of the first. */
export function initiativeRoller<G extends WithRule, Result>(
  referee: Referee<G>,
  roll: (fighter: Fighter<G>) => Result,
): (fighter: Fighter<G>) => Result {
  if (referee.rules.houseRules['shared-initiative'] !== 'copies') return roll;
  const rolled: { readonly first: Fighter<G>; readonly result: Result }[] = [];
  return (by) => {
    const earlier = rolled.find(({ first }) => rollAlike(first, by));
    if (earlier) {
      referee.tell('shares-initiative', { by, target: earlier.first });
      return earlier.result;
    }
    const result = roll(by);
    rolled.push({ first: by, result });
    return result;
  };
}
