import { t } from '../../../../text/translate';
import { sumOf, type Check, type NamedOutcomes, type Term } from '../../../dice/check';
import { compileSigned } from '../../../formula/compile';
import { evaluate } from '../../../formula/evaluate';
import type { Expression, WordNode } from '../../../formula/expression';
import { diceIn } from '../../../formula/tree';
import { Refusal } from '../../../refusal';
import type { Ruleset } from '../../../ruleset';
import { countsDice, targetOf } from '../../../sheet/own-dice';
import type { GameDice } from '../../../sheet/plain-dice';
import type { TechniqueRoll } from '../../../sheet/sheet-roll';
import type { CharacterState } from '../../../sheet/state';
import type { CheckInput, Rolling } from '../../../system';
import { costOf } from '../../../techniques/cost';
import { useOf } from '../../../techniques/use';
import { gameRoll, reads, rulebookOf, takesDifficulty, type GameRoll, type Rulebook } from '../file/rulebook';
import type { Custom } from '../game';
import { negated, partsOf, termOf, type Reader } from './parts';
import { bearerOf, Scene } from './scene';

/** What goes into a game's roll from outside it. */
export interface Carried {
  /** The word by which the game reads the sum of `terms`. */
  readonly as: 'score' | 'modifier';
  readonly terms: readonly Term[];
  readonly difficulty?: number | null;
}

function isAddend({ addends }: Expression, key: string): boolean {
  return addends.some(({ node }) => node.kind === 'word' && node.key === key);
}

/** Each word is worked out once, before the dice: a field that holds dice of its own is rolled then. */
function readerOf({ expression, words }: GameRoll, scene: Scene, carried: Carried): Reader {
  // A roll with no dice of its own, such as `weapon.die`, takes those of its fields.
  const diceOf = (word: WordNode): ReturnType<Scene['diceOf']> =>
    !expression.hasDice && expression.words.includes(word) ? scene.diceOf(word) : undefined;
  const values = new Map<WordNode, number>();
  for (const word of words) if (!diceOf(word)) values.set(word, scene.word(word));
  const valueOf = (word: WordNode): number => values.get(word) ?? 0;
  return {
    owner: scene.owner,
    word: valueOf,
    diceOf,
    termsOf: (word) => (word.key === carried.as ? carried.terms : [termOf(scene, word, valueOf(word))]),
  };
}

/** What the number of dice adds up from, in a roll that has one pool such as `(score - Malus)d10>=7`. */
function poolTerms({ expression }: GameRoll, reader: Reader): Term[] | undefined {
  const [pool, other] = expression.addends.flatMap(({ node }) => (node.kind === 'dice' && node.times) || []);
  if (pool?.kind !== 'sum' || other || diceIn(pool).length > 0) return undefined;
  const addends = pool.addends.map((addend) => ({ ...addend, value: compileSigned(addend) }));
  return partsOf(expression, reader, addends).terms;
}

/** The one figure of the roller's that a roll reads without adding it. Of several, none would say how it counts. */
function loneTerms({ expression, words }: GameRoll, scene: Scene, reader: Reader): Term[] {
  const [first, ...others] = words.filter((word) => {
    const { kind, of } = scene.meaningOf(word);
    return kind !== 'variable' && of === 'own' && !reader.diceOf?.(word);
  });
  const isLone = first && others.every(({ key }) => key === first.key) && !isAddend(expression, first.key);
  return isLone ? [termOf(scene, first, reader.word(first))] : [];
}

/** What a roll reads without adding it, for its breakdown. */
function scoreTerms(roll: GameRoll, scene: Scene, reader: Reader, carried: Carried): Term[] {
  const { expression } = roll;
  const pool = poolTerms(roll, reader);
  const isRead = carried.as === 'score' || reads(roll, carried.as);
  const isShown = isAddend(expression, carried.as) || (pool !== undefined && reads(expression, carried.as));
  const terms = [
    ...(pool ?? (isRead ? [] : loneTerms(roll, scene, reader))),
    ...(isRead && !isShown ? carried.terms : []),
  ];
  return terms.map((term) => ({ ...term, unit: 'score' }));
}

function outcomesOf({ outcomes }: GameRoll, reader: Reader, bonus: number, difficulty: number | null): NamedOutcomes {
  return {
    list: outcomes,
    rankOf(total) {
      const word = (node: WordNode): number => {
        if (node.key === 'total') return total;
        if (node.key === 'natural') return total - bonus;
        return node.key === 'difficulty' ? (difficulty ?? 0) : reader.word(node);
      };
      const rank = outcomes.findIndex(({ when }) => !when || evaluate(when, { owner: reader.owner, word }) !== 0);
      if (rank >= 0) return rank;
      throw new Refusal(
        t('No outcome holds for {example}. End the list with an outcome that has no “when”.', {
          example: `total = ${total}`,
        }),
      );
    },
  };
}

/** The check of one of the game's rolls. */
export function planGameRoll(roll: GameRoll, given: Scene, carried: Carried): Check {
  const { expression, isUnder } = roll;
  const scene = given.with({ [carried.as]: sumOf(carried.terms) });
  const reader = readerOf(roll, scene, carried);
  const { dice, terms: own } = partsOf(expression, reader);
  const aim = expression.aim && targetOf(expression.aim, partsOf(expression, reader, expression.aim.addends).terms);
  // A modifier that the game does not read moves the total, the way that helps.
  const unread = carried.as === 'modifier' && !reads(roll, carried.as) ? carried.terms : [];
  const added = [...own, ...(isUnder ? unread.map(negated) : unread)];
  const terms = [
    ...added.map((term): Term => (isUnder ? { ...term, unit: 'result' } : term)),
    ...(aim?.isUnder ? aim.terms : scoreTerms(roll, scene, reader, carried)),
  ];
  const [bonus, difficulty] = [sumOf(added), aim ? sumOf(aim.terms) : (carried.difficulty ?? expression.difficulty)];
  const check = {
    reading: isUnder ? 'under' : countsDice(dice) ? 'successes' : 'sum',
    dice,
    bonus,
    difficulty,
    terms,
  } as const;
  const isTotalAlone = roll.outcomes.length === 0 || (difficulty === null && reads(roll, 'difficulty'));
  return isTotalAlone ? check : { ...check, outcomes: outcomesOf(roll, reader, bonus, difficulty) };
}

export function checkRoll(rules: Ruleset<Custom>): GameRoll {
  return rulebookOf(rules).check ?? gameRoll(rules.expression('check-roll'));
}

export function check(rules: Ruleset<Custom>, state: CharacterState<Custom>, { terms, difficulty }: CheckInput): Check {
  const roll = checkRoll(rules);
  if (difficulty !== null && !takesDifficulty(roll))
    throw new Refusal(t('In this game a check takes no difficulty. Write a bonus or a penalty instead.'));
  const isPool = roll.expression.addends.some(({ node }) => diceIn(node).some(({ times }) => times));
  if (!isPool && terms.some(({ unit }) => unit === 'dice'))
    throw new Refusal(t('This game has no pool of dice to change. Write a bonus, as in + 1.'));
  const scene = new Scene({ own: bearerOf(rules, state) });
  const planned = planGameRoll(roll, scene, { as: 'score', terms, difficulty });
  return rulebookOf(rules).check ? planned : { ...planned, rules: ['check-roll'] };
}

function diceOf({ expression, isUnder, outcomes }: GameRoll): GameDice {
  const [first] = expression.addends.flatMap(({ node }) => diceIn(node));
  const isPlain = first && !first.times && !first.cut && !first.counts && first.sides !== 'F';
  return {
    sides: isPlain ? first.sides : 0,
    reading: isUnder && first?.count === 1 ? 'under' : 'sum',
    ...(outcomes.length > 0 && { withOutcomes: first?.count }),
  };
}

export function rollingOf({ check: roll, definition }: Rulebook): Rolling<Custom> {
  const offered = roll && takesDifficulty(roll) ? definition.check?.difficulties : undefined;
  const usual = roll?.expression.difficulty ?? offered?.[(offered.length - 1) >> 1] ?? 0;
  return {
    dice: (rules) => diceOf(checkRoll(rules)),
    percentages: roll?.isUnder === true && diceOf(roll).sides === 100,
    skillTakesAttribute: false,
    ...(offered && { difficulties: () => ({ offered, usual }) }),
    boosts: () => [],
    rules: [],
  };
}

/** An attack with no `roll` of its own needs a target, so it is rolled in a fight alone. */
export function techniqueRoll(
  rules: Ruleset<Custom>,
  state: CharacterState<Custom>,
  technique: Custom['technique'],
): TechniqueRoll | undefined {
  const use = useOf(rules, technique);
  if (technique.roll === undefined || use === 'passive') return undefined;
  const purpose = use === 'attack' || use === 'defense' ? use : 'check';
  const request = { expression: rules.parse(technique.roll), purpose } as const;
  return { request, cost: costOf(rules, state, technique), paid: 'always' };
}
