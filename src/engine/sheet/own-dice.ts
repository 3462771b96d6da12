// The check of an expression that has dice of its own, and so takes none from the game.
import { t } from '../../text/translate';
import { sumOf, type Check, type Handful, type Term } from '../dice/check';
import { groupOf } from '../dice/group';
import { evaluate } from '../formula/evaluate';
import type { Addend, Aim, Expression, Scope } from '../formula/expression';
import { isGroup, withoutWords } from '../formula/tree';
import { Refusal } from '../refusal';
import { isRolled, plainTerm } from './terms';

/** What a roll is made against. */
export interface Target {
  readonly isUnder: boolean;
  /** They add up to the difficulty. */
  readonly terms: readonly Term[];
}

/** A difficulty is always met by a tie, so `> 15` is 16 and `< 15` is 14. */
export function targetOf({ operator }: Aim, terms: readonly Term[]): Target {
  const strict = { '>': 1, '<': -1, '>=': 0, '<=': 0 }[operator];
  const step: Term[] = strict === 0 ? [] : [{ label: '', value: strict, unit: 'bonus' }];
  return { isUnder: operator.startsWith('<'), terms: [...terms, ...step] };
}

function handfulsOf(expression: Expression, scope: Scope): Handful[] {
  const handfuls: Handful[] = [];
  for (const addend of expression.addends) {
    const { node, negative, start, end } = addend;
    if (isGroup(node)) handfuls.push(groupOf(node, negative));
    else if (isRolled(expression, addend))
      handfuls.push({ text: expression.text.slice(start, end), node: withoutWords(node, scope), negative });
  }
  return handfuls;
}

export interface OwnDiceInput {
  readonly scope: Scope;
  /** The expression's own, which add to its dice. */
  readonly own: readonly Term[];
  /** Those of effects and of the game master. They help when they are positive, so under a number they add to that. */
  readonly added: readonly Term[];
  readonly difficulty: number | null;
  /** Set when the roll is under these terms. */
  readonly under?: readonly Term[];
}

/** Whether these dice are counted, and not added up. */
export function countsDice(dice: readonly Handful[]): boolean {
  return (
    dice.length > 0 && dice.every((one) => ('node' in one ? one.node.kind === 'dice' && one.node.counts : one.counts))
  );
}

export function ownDiceCheck(expression: Expression, { scope, own, added, difficulty, under }: OwnDiceInput): Check {
  const terms = added.length === 0 ? own : [...own, ...added];
  if (terms.some(({ unit }) => unit === 'dice')) {
    throw new Refusal(
      t("“+1d” changes the game's pool, and this roll has its own dice. Give the die its sides, as in 1d6."),
    );
  }
  const dice = handfulsOf(expression, scope);
  if (under) {
    const score = [...under, ...added].map((term): Term =>
      term.unit === 'result' ? { ...term, unit: 'bonus' } : term,
    );
    const rolled = own.map((term): Term => ({ ...term, unit: 'result' }));
    return { reading: 'under', dice, bonus: sumOf(own), difficulty: sumOf(score), terms: [...rolled, ...score] };
  }
  return { reading: countsDice(dice) ? 'successes' : 'sum', dice, bonus: sumOf(terms), difficulty, terms };
}

const NO_TRAITS: Scope = { word: () => 0 };

/** The check of an expression that was parsed with no sheet. */
export function planFreeDice(expression: Expression): Check {
  if (!expression.hasDice)
    throw new Refusal(t('This roll has no dice. Add some, as in 1d10 + 3, or roll it from a sheet.'));
  const termsOf = (addends: readonly Addend[]): Term[] => {
    const terms: Term[] = [];
    for (const addend of addends) {
      if (isRolled(expression, addend)) continue;
      const label = expression.text.slice(addend.start, addend.end);
      terms.push(plainTerm(addend) ?? { label, value: evaluate(expression, NO_TRAITS, [addend]), unit: 'bonus' });
    }
    return terms;
  };
  const { addends, aim } = expression;
  const target = aim && targetOf(aim, termsOf(aim.addends));
  const difficulty = target ? sumOf(target.terms) : expression.difficulty;
  const under = target?.isUnder ? target.terms : undefined;
  return ownDiceCheck(expression, { scope: NO_TRAITS, own: termsOf(addends), added: [], difficulty, under });
}
