import { msg, translate, type Label } from '../../text/translate';
import type { Check } from '../dice/check';
import type { Addend, Expression } from '../formula/expression';
import { isPlainRoll } from '../formula/tree';
import type { Game } from '../game';
import type { Ruleset } from '../ruleset';

/** The dice of a game's checks, and how they are read. */
export interface GameDice {
  readonly sides: number;
  readonly reading: Check['reading'];
  /** Each point of a trait is a die. Otherwise there is a single one. */
  readonly pool?: boolean;
  readonly explodes?: boolean;
  /** In a game whose checks have named outcomes: how many dice they roll. */
  readonly withOutcomes?: number;
}

/** The game's own dice were typed out, so they are not read as the game reads them. It is saved with the roll. */
export interface PlainDice {
  readonly why: Label;
  /** The roll to write instead. */
  readonly form: string;
  /** It was rolled as free dice, and that form takes a character. */
  readonly needsSheet?: true;
}

export const PLAIN_DICE = msg('{why} For the game’s own roll, write “{form}”.');

interface Part {
  readonly negative: boolean;
  readonly text: string;
}

function written(parts: readonly Part[], difficulty: number | null): string {
  const sum = parts.map(({ negative, text }) => `${negative ? '-' : '+'} ${text}`).join(' ');
  return sum.replace(/^\+ |(?<=^-) /, '') + (difficulty === null ? '' : ` vs ${difficulty}`);
}

/** The addends as they were typed, with `spell` for each group of dice. */
function partsOf({ text, addends }: Expression, spell?: (count: number) => string): Part[] {
  return addends.flatMap(({ negative, node, start, end }: Addend) => {
    if (node.kind !== 'dice') return { negative, text: text.slice(start, end) };
    return spell ? { negative, text: spell(node.count) } : [];
  });
}

function asPool(expression: Expression, { reading }: GameDice): PlainDice | undefined {
  if (reading === 'sum' && expression.words.length === 0) return undefined;
  const why =
    reading === 'sum'
      ? msg('Beside dice that are typed out, a trait is a plain number and rolls no dice.')
      : msg('Dice that are typed out are added up, and no success is counted.');
  const parts = partsOf(expression, (count) => `${count}d`);
  return { why, form: written(parts, expression.difficulty) };
}

/** `1d100 vs 40` means under 40, and both `1d100 + Tir` and `1d100 - Tir` mean under Tir. */
function asRollUnder(expression: Expression): PlainDice {
  const { words, addends, difficulty } = expression;
  const parts = partsOf(expression);
  const isSubtracted = addends.every(({ node, negative }) => node.kind !== 'word' || negative);
  const score =
    words.length === 0
      ? [{ negative: false, text: String(difficulty) }, ...parts]
      : parts.map(({ negative, text }) => ({ negative: negative !== isSubtracted, text }));
  return { why: msg('A die that is typed out is rolled high, and not under a score.'), form: written(score, null) };
}

function asExploding(expression: Expression, { sides }: GameDice): PlainDice {
  const parts = partsOf(expression, expression.words.length === 0 ? () => `1d${sides}!` : undefined);
  return {
    why: msg('A die that is typed out without “!” does not explode.'),
    form: written(parts, expression.difficulty),
  };
}

/** Whether a roll types out the game's dice where it most likely means the game's check. */
export function plainDice<G extends Game>(rules: Ruleset<G>, expression: Expression): PlainDice | undefined {
  // A house rule is the table's own choice of dice.
  if (!expression.hasDice || expression.houseRule !== undefined || !isPlainRoll(expression)) return undefined;
  const game = rules.system.rolling.dice(rules);
  const groups = expression.addends.flatMap(({ node, negative }) =>
    node.kind === 'dice' ? { ...node, negative } : [],
  );
  const [first] = groups;
  if (!first || groups.some(({ sides }) => sides !== game.sides)) return undefined;
  const isSingle = groups.length === 1 && first.count === 1;
  // One die with no trait and no difficulty picks a line in a table.
  if (isSingle && expression.words.length === 0 && expression.difficulty === null) return undefined;
  if (game.pool) return asPool(expression, game);
  if (game.reading === 'sum' && groups.length === 1 && first.count === game.withOutcomes && expression.words.length > 0)
    return {
      why: msg('Dice that are typed out give a total, and none of the game’s outcomes.'),
      form: written(partsOf(expression), expression.difficulty),
    };
  if (!isSingle || first.negative) return undefined;
  if (game.reading === 'under') return asRollUnder(expression);
  return game.explodes && !first.explodes ? asExploding(expression, game) : undefined;
}

/** As `plainDice`, for a roll that no character makes. A form with no dice of its own then needs one. */
export function plainFreeDice<G extends Game>(rules: Ruleset<G>, expression: Expression): PlainDice | undefined {
  const found = plainDice(rules, expression);
  return found && !rules.system.rolling.dice(rules).explodes ? { ...found, needsSheet: true } : found;
}

export function describePlainDice({ why, form, needsSheet }: PlainDice): string {
  const sentence = needsSheet ? msg('{why} For the game’s own roll, have a character roll “{form}”.') : PLAIN_DICE;
  return translate(sentence, { why: translate(why), form });
}
