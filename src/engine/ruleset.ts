import type { Expression } from './formula/expression';
import { parseExpression, type Grammar } from './formula/parse';
import { cannotFail } from './formula/safety';
import { Vocabulary } from './formula/vocabulary';
import type { Character, Game } from './game';
import { gaugeWords } from './sheet/gauge-names';
import { gameVocabulary, ruleVocabulary, traitKey } from './sheet/known-traits';
import { PreparedCharacter } from './sheet/prepared';
import type { GameSystem } from './system';

export type HouseRule<G extends Game> = keyof G['houseRules'] & string;

/** How a house rule's expression is parsed, or `undefined` for a number, a choice or an unknown name. */
export function houseRuleGrammar<G extends Game>(system: GameSystem<G>, name: string): Grammar | undefined {
  const { schema, formulas } = system.houseRules;
  const definition = Object.hasOwn(schema.properties, name)
    ? schema.properties[name]?.$ref?.split('/').at(-1)
    : undefined;
  if (definition !== 'roll' && definition !== 'formula') return undefined;
  const { variables = [], dice = false } = formulas[name] ?? {};
  const entries = variables.map((key) => ({ name: key, key, role: 'variable' as const }));
  return {
    vocabulary: new Vocabulary(entries, ruleVocabulary(system)),
    open: true,
    wholeNames: true,
    percentages: system.rolling.percentages,
    form: definition === 'roll' ? 'house-roll' : dice ? 'rolled-formula' : 'formula',
  };
}

/** A game as one table plays it: Paravent's defaults, which the game's schema holds, under the table's house rules. */
export class Ruleset<G extends Game = Game> {
  /** The game's traits, and those that the house rules add. */
  readonly vocabulary: Vocabulary;
  /** The gauges and the traits that a `when` or an amount knows. Any other word is a sheet's trait or counter. */
  readonly formulaVocabulary: Vocabulary;
  /** The formulas and rolls that the table wrote itself, and that a fight may read. */
  readonly ownExpressions: readonly Expression[];
  /** Whether one of those could fail in play. A roll always could, by asking for too many dice. */
  readonly mayFail: boolean;
  private readonly openVocabulary: Vocabulary;
  private readonly characters = new WeakMap<Character<G>, PreparedCharacter<G>>();
  private readonly formulas = {
    formula: new Map<string, Expression>(),
    'rolled-formula': new Map<string, Expression>(),
  };
  private readonly values = new Map<string, unknown>();
  private readonly expressions = new Map<string, Expression>();
  private readonly parsed = new Map<string, Expression>();

  /** Throws an `ExpressionError` when a house rule does not parse. */
  constructor(
    readonly system: GameSystem<G>,
    readonly houseRules: G['houseRules'] = {},
  ) {
    const written = new Map<string, unknown>(Object.entries(houseRules));
    for (const [name, property] of Object.entries(system.houseRules.schema.properties)) {
      const value = written.get(name) ?? property.default;
      this.values.set(name, value);
      const grammar = houseRuleGrammar(system, name);
      if (grammar && (typeof value === 'string' || typeof value === 'number')) {
        this.expressions.set(name, { ...parseExpression(String(value), grammar), houseRule: name });
      }
    }
    this.ownExpressions = [...written.keys()]
      .filter((name) => !system.houseRules.formulas[name]?.outsideFights)
      .flatMap((name) => this.expressions.get(name) ?? [])
      .concat(system.fallibleFormulas ?? []);
    this.mayFail = this.ownExpressions.some(
      (own) => !cannotFail(own) || !own.houseRule || houseRuleGrammar(system, own.houseRule)?.form === 'house-roll',
    );
    const added = [...this.expressions.values()].flatMap(({ words }) => words.filter(({ role }) => role === 'open'));
    const entries = added.map(({ text }) => ({ name: text, key: traitKey(system, text), role: 'trait' as const }));
    this.vocabulary = new Vocabulary(entries, gameVocabulary(system));
    this.openVocabulary = new Vocabulary(entries, ruleVocabulary(system));
    const gauges = gaugeWords(system).filter(({ name }) => !this.openVocabulary.find(name));
    this.formulaVocabulary = new Vocabulary(gauges, this.openVocabulary);
  }

  /** A character as its sheet has it, in its armor. For the traits that it has just now, see `prepared`. */
  prepare(character: Character<G>): PreparedCharacter<G> {
    let hero = this.characters.get(character);
    if (!hero) this.characters.set(character, (hero = new PreparedCharacter(this, character, character.armor)));
    return hero;
  }

  /** The value of a house rule that has a default. */
  get<Name extends HouseRule<G>>(name: Name): NonNullable<G['houseRules'][Name]> {
    return this.values.get(name) as NonNullable<G['houseRules'][Name]>;
  }

  /** False only for a house rule with no default that the table did not set. */
  has(name: HouseRule<G>): boolean {
    return this.values.get(name) !== undefined;
  }

  isDefault(name: string): boolean {
    return !Object.hasOwn(this.houseRules, name);
  }

  expression(name: HouseRule<G>): Expression {
    const expression = this.expressions.get(name);
    if (!expression) throw new Error(`The house rule "${name}" holds no expression.`);
    return expression;
  }

  /** A roll that belongs to no one character, such as a technique's or a rule's. Parsed once. */
  parse(text: string): Expression {
    let expression = this.parsed.get(text);
    if (!expression) {
      const grammar = { vocabulary: this.openVocabulary, open: true, percentages: this.system.rolling.percentages };
      this.parsed.set(text, (expression = parseExpression(text, grammar)));
    }
    return expression;
  }

  /** A `when` or, with dice, an amount. Its words are traits, gauges and counters. Compiled once. */
  formula(text: string, form: 'formula' | 'rolled-formula'): Expression {
    let expression = this.formulas[form].get(text);
    if (!expression) {
      expression = parseExpression(text, { vocabulary: this.formulaVocabulary, open: true, form });
      this.formulas[form].set(text, expression);
    }
    return expression;
  }
}
