// Reads one group of dice, such as `4d6kh3`, `2d6ro<3` or `5d10>=8`.
import { facesOfDie, rangeOfDie, type Sides } from '../../text/faces';
import { t } from '../../text/translate';
import { LIMITS } from '../limits';
import { COMPARISONS, tooManyDice } from './compile';
import { ExpressionError, type Comparison, type DiceNode, type DiceShape, type FaceTest } from './expression';

const TEST = '(<=|>=|≤|≥|<|>|=)';
/** How any dice start, and the rest of them if they are plain. */
const PLAIN = /(\d*)d(?:(\d+)(!?)(?=[ +\-*/),]|$))?/iy;
const HEAD = /(\d*)d(\d+|%|f)/iy;
const EXPLODE = /!/y;
/** A bare `r` takes the lowest face, so `r-1` subtracts 1. Only a comparison may have a number under 0. */
const REROLL = new RegExp(`r(o?)(?:${TEST}(-?\\d+)|(\\d+))?`, 'iy');
const CUT = /(kh|kl|k|dh|dl)(\d*)/iy;
const COUNT = new RegExp(`${TEST}(-?\\d+)(?![\\d.%]|d[\\d%f])`, 'iy');
const END = /vs|contre|[^\p{L}\p{N}]|$/iuy;
/** What other rollers read after dice, and Paravent does not. */
const FOREIGN = /(?:!(?:!p?|p)|(?:c[sf]|f)(?:[<>=]{0,2}\d+)?|s[ad]?|uo?)(?!\p{L})|(?:min|max|d)\d+/iuy;
/** Other rollers explode the faces that pass this test, where Paravent would count them or compare their total. */
const EXPLODE_ON = new RegExp(`!(?:!=|<>|${TEST})\\d+`, 'y');

/** The most dice that rolling again may be expected to take. */
const MOST_REROLLS = 10 * LIMITS.dice;

export function foreignNotation(notation: string, start: number): ExpressionError {
  const message = t('“{notation}” is dice notation that Paravent does not read.', { notation });
  return new ExpressionError(message, start, start + notation.length);
}

function explodingOn(notation: string, start: number): ExpressionError {
  const { message, end } = foreignNotation(notation, start);
  const advice = t(
    'To compare the total, put a space before the comparison. To count dice that explode, write 5d10>=8!',
  );
  return new ExpressionError(`${message} ${advice}`, start, end);
}

function testOf(sign = '=', value: string | number): FaceTest {
  return { operator: sign.replace('≤', '<=').replace('≥', '>=') as Comparison, value: Number(value) };
}

/** Why these dice cannot be rolled, if they cannot. A computed count is checked when it is known. */
function faultOf({ count, sides, explodes, reroll, cut }: DiceShape): string | undefined {
  if (count > LIMITS.dice) return tooManyDice(count);
  if (count < 1) return t('Roll at least one die.');
  if (sides !== 'F' && (sides < 1 || sides > LIMITS.sides))
    return t('A die has 1 to {limit} sides.', { limit: LIMITS.sides });
  if (explodes && sides === 1) return t('A d1 would explode forever. An exploding die needs at least 2 sides.');
  if (explodes && sides === 'F') return t('Fudge dice do not explode.');
  if (cut?.count === 0) return t('Keep or drop at least one die.');
  if (!reroll) return undefined;
  const faces = facesOfDie(sides);
  const standing = faces.filter((face) => !COMPARISONS[reroll.operator](face, reroll.value));
  if (standing.length === faces.length) return t('A d{sides} has no such face to roll again.', { sides });
  if (explodes && !standing.includes(faces.length)) return t('A face cannot both explode and be rolled again.');
  if (reroll.once) return undefined;
  if (standing.length === 0)
    return t('Every face of a d{sides} would be rolled again, for ever. At least one must stand.', { sides });
  return (count * faces.length) / standing.length > MOST_REROLLS
    ? t('That would take more than {limit} dice on average. Let more faces stand.', { limit: MOST_REROLLS })
    : undefined;
}

export interface WrittenDice {
  readonly end: number;
  /** They are sure to be dice, whatever the traits are called. */
  readonly isPlain?: true;
  /** Throws an `ExpressionError` for dice that cannot be rolled. */
  node(): DiceNode;
}

function checked(dice: DiceNode, start: number, end: number): DiceNode {
  const fault = faultOf(dice);
  if (fault !== undefined) throw new ExpressionError(fault, start, end);
  return dice;
}

/** The dice that are written at `start`, if any are. `isComputed` when their count is what stands before them. */
export function diceAt(text: string, start: number, isComputed: boolean): WrittenDice | undefined {
  // Most dice have no suffix but `!`, and looking for each of the others would double the time of a parse.
  PLAIN.lastIndex = start;
  const plain = PLAIN.exec(text);
  if (!plain) return undefined;
  if (plain[2] === undefined) return suffixedDiceAt(text, start, isComputed);
  const end = PLAIN.lastIndex;
  const count = plain[1] === '' ? 1 : Number(plain[1]);
  const dice: DiceNode = { kind: 'dice', count, sides: Number(plain[2]), explodes: plain[3] === '!' };
  return { end, isPlain: true, node: () => checked(dice, start, end) };
}

function suffixedDiceAt(text: string, start: number, isComputed: boolean): WrittenDice | undefined {
  HEAD.lastIndex = start;
  const head = HEAD.exec(text);
  if (!head) return undefined;
  const [, written, die = ''] = head;
  let end = HEAD.lastIndex;
  const take = (pattern: RegExp): (string | undefined)[] | undefined => {
    pattern.lastIndex = end;
    const found = pattern.exec(text);
    end += found?.[0].length ?? 0;
    return found ?? undefined;
  };
  const sides: Sides = die === '%' ? 100 : die.toLowerCase() === 'f' ? 'F' : Number(die);
  const count = written === '' ? 1 : Number(written);
  let dice: DiceShape = { count, sides, explodes: false };
  for (let before = -1; before !== end;) {
    before = end;
    const fault = take(EXPLODE_ON) ? explodingOn : take(FOREIGN) && foreignNotation;
    if (fault) {
      const node = (): never => {
        throw fault(text.slice(before, end), before);
      };
      return { end, node };
    }
    if (!dice.explodes && take(EXPLODE)) dice = { ...dice, explodes: true };
    const reroll = dice.reroll ? undefined : take(REROLL);
    if (reroll)
      dice = {
        ...dice,
        reroll: { ...testOf(reroll[2], reroll[3] ?? reroll[4] ?? rangeOfDie(sides)[0]), once: reroll[1] !== '' },
      };
    const [, how, many] = (dice.cut ? undefined : take(CUT))?.map((part) => part?.toLowerCase()) ?? [];
    if (how !== undefined) {
      const cut = {
        keeps: how.startsWith('k'),
        end: how.endsWith('l') ? 'lowest' : 'highest',
        count: Number(many || 1),
      } as const;
      dice = { ...dice, cut };
    }
    // After one die, a comparison is the roll's difficulty.
    const counts = dice.counts || (count < 2 && !isComputed) || text[end - 1] === '!' ? undefined : take(COUNT);
    if (counts) dice = { ...dice, counts: testOf(counts[1], counts[2] ?? 0) };
  }
  END.lastIndex = end;
  // `1d6!x` was always the dice, then a stray word.
  if (!END.test(text) && text[end - 1] !== '!') return undefined;
  return { end, node: () => checked({ kind: 'dice', ...dice }, start, end) };
}
