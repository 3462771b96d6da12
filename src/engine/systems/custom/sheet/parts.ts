// A game's formula as the dice and the terms of one roll, so that it is logged whole and its odds are exact.
import { sumOf, type Check, type Handful, type Term } from '../../../dice/check';
import { groupOf } from '../../../dice/group';
import { compile, diceCount } from '../../../formula/compile';
import { evaluate, type Scope } from '../../../formula/evaluate';
import type { Addend, DiceNode, DiceShape, Expression, WordNode } from '../../../formula/expression';
import { diceIn, replaceWords, withoutWords } from '../../../formula/tree';
import { plainTerm } from '../../../sheet/terms';
import { treeOf, type FieldFormula, type Scene } from './scene';

export interface Parts {
  readonly dice: Handful[];
  readonly terms: Term[];
}

/** How the words of an expression are read. */
export interface Reader extends Scope {
  /** The dice that a word stands for, to be rolled along with the expression's own. */
  diceOf?(word: WordNode): FieldFormula | undefined;
  /** The lines of the breakdown for a word that is an addend by itself. */
  termsOf?(word: WordNode): readonly Term[];
}

export function negated(term: Term): Term {
  return { ...term, value: 0 - term.value };
}

function wordsIn({ words }: Expression, { start, end }: Addend): WordNode[] {
  return words.filter((word) => word.start >= start && word.end <= end);
}

/** `max(0, 1d10 - 2)` says more than `max(0, weapon.damage - target.armor.protection)`. */
function spelledOut(expression: Expression, addend: Addend, reader: Reader): string {
  let [text, at] = ['', addend.start];
  for (const word of wordsIn(expression, addend)) {
    const dice = reader.diceOf?.(word)?.expression;
    const value = dice ? (dice.addends.length > 1 ? `(${dice.text})` : dice.text) : reader.word(word);
    [text, at] = [`${text}${expression.text.slice(at, word.start)}${value}`, word.end];
  }
  return text + expression.text.slice(at, addend.end);
}

/** Like dice whose number is known before anything is rolled, as in `(score)d6`. */
function plainGroup(expression: Expression, addend: Addend, reader: Reader): DiceShape | undefined {
  const { node } = addend;
  if (node.kind !== 'dice' || diceIn(node).length > 1) return undefined;
  if (wordsIn(expression, addend).some((word) => reader.diceOf?.(word))) return undefined;
  const dice = withoutWords(node, reader) as DiceNode;
  return dice.times ? { ...dice, count: diceCount(compile(dice.times)(reader)) } : dice;
}

function addParts(parts: Parts, expression: Expression, addend: Addend, reader: Reader, isNegated: boolean): void {
  const { node } = addend;
  const negative = addend.negative !== isNegated;
  const field = node.kind === 'word' ? reader.diceOf?.(node) : undefined;
  const group = plainGroup(expression, addend, reader);
  const isRolled = (): boolean =>
    (expression.hasDice && diceIn(node).length > 0) ||
    wordsIn(expression, addend).some((word) => reader.diceOf?.(word));
  if (field)
    for (const inner of field.expression.addends) addParts(parts, field.expression, inner, field.scope, negative);
  else if (group) parts.dice.push(groupOf(group, negative));
  else if (node.kind === 'word' && reader.termsOf)
    parts.terms.push(...reader.termsOf(node).map((term) => (negative ? negated(term) : term)));
  else if (isRolled()) {
    const tree = replaceWords(node, (word) => {
      const dice = reader.diceOf?.(word);
      return dice ? treeOf(dice) : { kind: 'number', value: reader.word(word) };
    });
    parts.dice.push({ text: spelledOut(expression, addend, reader), node: tree, negative });
  } else {
    const label = expression.text.slice(addend.start, addend.end);
    const term = plainTerm(addend) ?? { label, value: evaluate(expression, reader, [addend]), unit: 'bonus' };
    parts.terms.push(isNegated ? negated(term) : term);
  }
}

export function partsOf(expression: Expression, reader: Reader, addends = expression.addends): Parts {
  const parts: Parts = { dice: [], terms: [] };
  for (const addend of addends) addParts(parts, expression, addend, reader, false);
  return parts;
}

export function termOf(scene: Scene, word: WordNode, value: number): Term {
  const meaning = scene.meaningOf(word);
  if (meaning.kind === 'trait' && meaning.of === 'own') return scene.cast.own.hero.term(meaning.name);
  return { label: scene.labelOf(word), value, unit: 'bonus' };
}

/** An outcome's damage. The dice of a field are rolled at each mention. */
export function planDamage(expression: Expression, scene: Scene, added: readonly Term[] = []): Check {
  const { dice, terms: own } = partsOf(expression, {
    owner: scene.owner,
    word: (word) => scene.word(word),
    diceOf: (word) => scene.diceOf(word),
    termsOf: (word) => [termOf(scene, word, scene.word(word))].filter(({ value }) => value !== 0),
  });
  const terms = [...own, ...added];
  return { reading: 'sum', dice, bonus: sumOf(terms), difficulty: null, terms };
}
