import type { GameDefinition } from '../../../../generated/sheets/game';
import { normalizeName } from '../../../../text/names';
import { t } from '../../../../text/translate';
import type { NamedOutcome } from '../../../dice/check';
import { effectFrom, effectList, type EffectData, type WrittenEffects } from '../../../effects/effect';
import { ExpressionError, type Expression, type Node, type WordNode } from '../../../formula/expression';
import { parseExpression } from '../../../formula/parse';
import { nodesIn } from '../../../formula/tree';
import type { Path } from '../../../game';
import type { Ruleset } from '../../../ruleset';
import type { Custom } from '../game';
import { gaugeKeys, GameWords, type Meaning } from './words';

interface WrittenOutcome {
  readonly name: string;
  readonly when?: string | number;
  readonly success?: boolean;
  readonly damage?: string | number;
  readonly effect?: WrittenEffects;
}

export interface WrittenRoll {
  readonly roll: string | number;
  readonly outcomes?: readonly WrittenOutcome[];
}

export interface Outcome extends NamedOutcome {
  readonly when?: Expression;
  readonly damage?: Expression;
  /** Those of an attack that fall on its target. `effects` are those on whoever rolled. */
  readonly targetEffects: readonly EffectData[];
}

/** A check, an attack, a reaction or initiative. */
export interface GameRoll {
  readonly path: Path;
  readonly expression: Expression;
  readonly outcomes: readonly Outcome[];
  /** The words of the dice and of each `when`. */
  readonly words: readonly WordNode[];
  /** A low total is a good one. */
  readonly isUnder: boolean;
}

export interface Formula {
  readonly path: Path;
  readonly expression: Expression;
}

/** Stands for a formula that does not parse, so that the rest of the file is still checked. */
const ZERO = parseExpression('0', { form: 'formula' });

function readsTotal(node: Node): boolean {
  return nodesIn(node).some((inner) => inner.kind === 'word' && (inner.key === 'total' || inner.key === 'natural'));
}

/** Positive when these tests mostly ask the total to stay under something. */
function leanUnder(tests: readonly Expression[]): number {
  let lean = 0;
  for (const node of tests.flatMap(({ addends }) => addends.flatMap((addend) => nodesIn(addend.node)))) {
    if (node.kind !== 'comparison' || node.operator === '=' || node.operator === '!=') continue;
    lean += (node.operator.startsWith('<') ? 1 : -1) * (Number(readsTotal(node.left)) - Number(readsTotal(node.right)));
  }
  return lean;
}

export function gameRoll(expression: Expression, path: Path = [], outcomes: readonly Outcome[] = []): GameRoll {
  const tests = (success: boolean): Expression[] =>
    outcomes.flatMap((outcome) => (outcome.success === success ? (outcome.when ?? []) : []));
  const words = [expression, ...outcomes.flatMap(({ when }) => when ?? [])].flatMap((one) => one.words);
  const isUnder = expression.aim?.operator.startsWith('<') ?? leanUnder(tests(true)) > leanUnder(tests(false));
  return { path, expression, outcomes, words, isUnder };
}

export function reads({ words }: Pick<GameRoll, 'words'>, variable: string): boolean {
  return words.some(({ key }) => key === variable);
}

export function takesDifficulty(check: GameRoll): boolean {
  return !check.expression.aim && (check.outcomes.length === 0 || reads(check, 'difficulty'));
}

/** A game's definition, with each of its formulas compiled once. */
export class Rulebook {
  readonly words: GameWords;
  /** The formulas that parse, and the faults of the others. */
  readonly formulas: Formula[] = [];
  readonly unreadable: { readonly path: Path; readonly error: ExpressionError }[] = [];
  /** The gauge that damage comes off. */
  readonly life: string;
  /** By trait key. */
  readonly derived: ReadonlyMap<string, Formula & { readonly name: string }>;
  readonly check?: GameRoll;
  readonly initiative?: GameRoll;
  readonly actions?: Expression;
  readonly out?: Expression;
  readonly attack?: GameRoll;
  readonly reactions: readonly (GameRoll & { readonly name: string })[];
  /** The armor fields that are read where nothing can be rolled: in a derived value, `actions` or `out`. */
  readonly fixedArmorFields: ReadonlySet<string>;

  constructor(readonly definition: GameDefinition) {
    const { derived = {}, check, fight: { initiative, actions, out, attack, reactions = {} } = {} } = definition;
    this.words = new GameWords(definition);
    this.life = gaugeKeys(definition)[0] ?? 'life';
    for (const kind of ['weapon', 'armor'] as const)
      for (const [name, value] of Object.entries(definition[kind] ?? {})) this.parse(value, [kind, name]);
    this.derived = new Map(
      Object.entries(derived).map(([name, text]) => {
        const path = ['derived', name];
        return [normalizeName(name), { name, path, expression: this.parse(text, path) }];
      }),
    );
    this.check = check && this.roll(check, ['check']);
    const rolledOnce = this.optional(initiative, ['fight', 'initiative']);
    this.initiative = rolledOnce && gameRoll(rolledOnce, ['fight', 'initiative']);
    this.actions = this.optional(actions, ['fight', 'actions']);
    this.out = this.optional(out, ['fight', 'out']);
    this.attack = attack && this.roll(attack, ['fight', 'attack']);
    this.reactions = Object.entries(reactions).map(([name, written]) => ({
      ...this.roll(written, ['fight', 'reactions', name]),
      name,
    }));
    const fixed = [...Array.from(this.derived.values(), ({ expression }) => expression), this.actions, this.out];
    const read = fixed.flatMap((expression) => (expression ? this.meaningsIn(expression) : []));
    this.fixedArmorFields = new Set(read.flatMap(({ kind, name }) => (kind === 'armor' ? name : [])));
  }

  meaningsIn({ words }: Pick<GameRoll, 'words'>): Meaning[] {
    return words.map((word) => this.words.meaningOf(word));
  }

  private parse(text: string | number, path: Path): Expression {
    try {
      const expression = this.words.parse(String(text), path);
      const pool = expression.addends.find(({ node }) => node.kind === 'pool');
      if (pool) throw new ExpressionError(t('Give these dice their sides, as in 3d6.'), pool.start, pool.end);
      this.formulas.push({ path, expression });
      return expression;
    } catch (error) {
      if (!(error instanceof ExpressionError)) throw error;
      this.unreadable.push({ path, error });
      return ZERO;
    }
  }

  private optional(text: string | number | undefined, path: Path): Expression | undefined {
    return text === undefined ? undefined : this.parse(text, path);
  }

  private roll({ roll, outcomes = [] }: WrittenRoll, path: Path): GameRoll {
    const isAttack = path.join() === 'fight,attack';
    const compiled = outcomes.map(({ name, when, success, damage, effect }, index): Outcome => {
      const at = [...path, 'outcomes', index];
      const effects = (onRoller: boolean): EffectData[] =>
        effectList(effect)
          .filter(({ on }) => onRoller === (on === 'self' || !isAttack))
          .map((written) => effectFrom({}, written, name));
      return {
        name,
        success: success ?? (isAttack ? damage !== undefined : damage === 0),
        when: this.optional(when, [...at, 'when']),
        damage: this.optional(damage, [...at, 'damage']),
        effects: effects(true),
        targetEffects: effects(false),
      };
    });
    return gameRoll(this.parse(roll, [...path, 'roll']), path, compiled);
  }
}

const rulebooks = new WeakMap<object, Rulebook>();

export function rulebookFor(definition: GameDefinition): Rulebook {
  let book = rulebooks.get(definition);
  if (!book) rulebooks.set(definition, (book = new Rulebook(definition)));
  return book;
}

/** The commands are the same for all these games, and each finds its own rules here. */
export function rulebookOf({ system }: Ruleset<Custom>): Rulebook {
  return rulebookFor(system.data?.definition as GameDefinition);
}
