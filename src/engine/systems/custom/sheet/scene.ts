// What the words of a game's formulas are worth, for the characters at hand.
import type { WrittenGauge } from '../../../../generated/sheets/common';
import { msg, t, type Label } from '../../../../text/translate';
import type { Check } from '../../../dice/check';
import { prepared } from '../../../effects/active';
import { evaluate, type Scope } from '../../../formula/evaluate';
import type { Expression, Node, WordNode } from '../../../formula/expression';
import { withoutWords } from '../../../formula/tree';
import { Refusal } from '../../../refusal';
import type { Ruleset } from '../../../ruleset';
import type { Amount } from '../../../sheet/amount';
import { stateScope } from '../../../sheet/gauge-names';
import type { PreparedCharacter } from '../../../sheet/prepared';
import { gauge, maximum, type CharacterState } from '../../../sheet/state';
import { rulebookOf, type Rulebook } from '../file/rulebook';
import type { Meaning, Owner } from '../file/words';
import type { Custom, Wielded } from '../game';
import { weaponLabel } from './unarmed';

export interface Bearer {
  readonly hero: PreparedCharacter<Custom>;
  readonly state: CharacterState<Custom>;
}

export function bearerOf(rules: Ruleset<Custom>, state: CharacterState<Custom>): Bearer {
  return { hero: prepared(rules, state), state };
}

export interface Cast extends Partial<Record<Owner, Bearer>> {
  readonly own: Bearer;
  readonly weapon?: Wielded;
  readonly variables?: Readonly<Record<string, number>>;
  /** Rolls a field that holds dice, where a formula needs it as a number. Without it, such a field is refused. */
  readonly rollField?: (label: Label, check: Check) => number;
}

/** A weapon's or an armor's field that holds a formula, and what its words are worth. */
export interface FieldFormula {
  readonly expression: Expression;
  readonly scope: Scope;
}

function ownKey(sheet: object | undefined, key: string): unknown {
  return sheet && Object.hasOwn(sheet, key) ? Reflect.get(sheet, key) : undefined;
}

/** The value that a sheet gives to one of its game's weapon or armor fields. */
export function ownValue(sheet: object | undefined, key: string): Amount | undefined {
  return ownKey(sheet, key) as Amount | undefined;
}

export function ownGauge(sheet: object, key: string): WrittenGauge | undefined {
  return ownKey(sheet, key) as WrittenGauge | undefined;
}

export function treeOf({ expression, scope }: FieldFormula): Node {
  const addends = expression.addends.map(({ negative, node, start, end }) => ({
    ...{ negative, start, end },
    node: withoutWords(node, scope),
  }));
  return { kind: 'sum', addends };
}

export class Scene implements Scope {
  readonly book: Rulebook;
  readonly owner: string;

  constructor(readonly cast: Cast) {
    this.book = rulebookOf(cast.own.hero.rules);
    this.owner = cast.own.hero.sheet.name;
  }

  with(variables: Cast['variables']): Scene {
    return new Scene({ ...this.cast, variables: { ...this.cast.variables, ...variables } });
  }

  meaningOf(word: WordNode): Meaning {
    return this.book.words.meaningOf(word);
  }

  bearer({ of }: Meaning): Bearer {
    return this.cast[of] ?? this.cast.own;
  }

  /** `undefined` for a word that is no field, or whose field is a plain number. */
  formulaOf(word: WordNode): FieldFormula | undefined {
    const meaning = this.meaningOf(word);
    const written = this.field(meaning);
    if (typeof written !== 'string') return undefined;
    const { hero, state } = this.bearer(meaning);
    return { expression: hero.rules.formula(written, 'rolled-formula'), scope: stateScope(hero, state, 'traits') };
  }

  diceOf(word: WordNode): FieldFormula | undefined {
    const formula = this.formulaOf(word);
    return formula?.expression.hasDice ? formula : undefined;
  }

  word(word: WordNode): number {
    const meaning = this.meaningOf(word);
    const { kind, name } = meaning;
    const { hero, state } = this.bearer(meaning);
    if (kind === 'variable') return this.cast.variables?.[name] ?? 0;
    if (kind === 'trait') return hero.score(name);
    if (kind === 'gauge') return gauge(state, name);
    if (kind === 'maximum') return maximum(state, name);
    const formula = this.formulaOf(word);
    if (!formula) return Number(this.field(meaning));
    return formula.expression.hasDice ? this.rolled(word, formula) : evaluate(formula.expression, formula.scope);
  }

  /** What the log calls a word: the weapon's or the armor's name, or the trait that a field stands for. */
  labelOf(word: WordNode): Label {
    const meaning = this.meaningOf(word);
    if (word.key === 'damage') return msg('Damage');
    const { text, words = [] } = this.formulaOf(word)?.expression ?? {};
    if (text !== undefined && words[0]?.text === text) return text;
    if (meaning.kind === 'weapon' && this.cast.weapon) return weaponLabel(this.cast.weapon);
    return (meaning.kind === 'armor' ? this.bearer(meaning).hero.armor?.name : undefined) ?? meaning.name;
  }

  private field(meaning: Meaning): Amount | undefined {
    const { kind, name } = meaning;
    if (kind !== 'weapon' && kind !== 'armor') return undefined;
    const holder = kind === 'weapon' ? this.cast.weapon : this.bearer(meaning).hero.armor;
    return ownValue(holder, name) ?? this.book.definition[kind]?.[name];
  }

  private rolled(word: WordNode, formula: FieldFormula): number {
    const { rollField } = this.cast;
    if (!rollField) throw new Refusal(t('This formula cannot roll these dice. Use numbers and traits.'));
    const dice = [{ text: formula.expression.text, node: treeOf(formula), negative: false }];
    return rollField(this.labelOf(word), { reading: 'sum', dice, bonus: 0, difficulty: null, terms: [] });
  }
}
