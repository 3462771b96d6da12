import { sumOf, type Check, type Term } from '../dice/check';
import { groupOf, type DiceGroup } from '../dice/group';
import { prepared } from '../effects/active';
import { evaluate } from '../formula/evaluate';
import { isGroup } from '../formula/tree';
import type { Game } from '../game';
import { meanOf } from '../odds/odds';
import type { Ruleset } from '../ruleset';
import { stateScope } from './gauge-names';
import type { CharacterState } from './state';
import { plainTerm } from './terms';
import { signed } from './values';

/** A number of points, or the dice or the formula that give it each time: `1d6-1`, `100 + Vigueur * 10`. */
export type Amount = number | string;

export function diceCheck(group: DiceGroup): Check {
  return { reading: 'sum', dice: [group], bonus: 0, difficulty: null, terms: [] };
}

/**
 * The dice of an amount, with a term for each of its other addends. Dice inside an addend, as in `2d6 * 10`, are left
 * to `innerDice`. Throws a `Refusal` for a formula that fails.
 */
export function planAmount<G extends Game>(
  rules: Ruleset<G>,
  state: CharacterState<G>,
  amount: string,
  innerDice: (group: DiceGroup) => number = (group) => meanOf(diceCheck(group)),
): Check {
  const expression = rules.formula(amount, 'rolled-formula');
  const scope = { ...stateScope(prepared(rules, state), state, 'traits'), dice: innerDice };
  const dice: DiceGroup[] = [];
  const terms: Term[] = [];
  for (const addend of expression.addends) {
    const { node, negative, start, end } = addend;
    if (isGroup(node)) dice.push(groupOf(node, negative));
    else {
      const label = amount.slice(start, end);
      terms.push(plainTerm(addend) ?? { label, value: evaluate(expression, scope, [addend]), unit: 'bonus' });
    }
  }
  return { reading: 'sum', dice, bonus: sumOf(terms), difficulty: null, terms };
}

/** What a tactic or a sheet counts on. Throws a `Refusal` for a formula that fails. */
export function expectedAmount<G extends Game>(rules: Ruleset<G>, state: CharacterState<G>, amount: Amount): number {
  return typeof amount === 'number' ? amount : Math.round(meanOf(planAmount(rules, state, amount)));
}

export function signedAmount(amount: Amount): string {
  return typeof amount === 'number' ? signed(amount) : amount.replace(/^(?![+−–-])/, '+');
}
