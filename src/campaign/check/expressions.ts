import type { Expression, WordNode } from '../../engine/formula/expression';
import { parseExpression } from '../../engine/formula/parse';
import { unknownWord } from '../../engine/formula/tokens';
import type { Character } from '../../engine/game';
import { Refusal, unlessRefused } from '../../engine/refusal';
import type { Ruleset } from '../../engine/ruleset';
import { characterState } from '../../engine/sheet/meters';
import { grammarOf, meantRoll, parseRollOf } from '../../engine/sheet/named-roll';
import { plainDice, type PlainDice } from '../../engine/sheet/plain-dice';
import { planCheck } from '../../engine/sheet/plan';
import { baseRoll } from '../../engine/sheet/sheet-roll';
import type { CharacterState } from '../../engine/sheet/state';
import { gameVocabulary } from '../../engine/sheet/known-traits';
import { normalizeName } from '../../text/names';
import { faultOf, plainDiceFault, type RollFault, type RollJudge } from '../roll-fault';
import type { CheckContext } from './result';

/** What `work` refuses, if anything. */
export function refusalOf(work: () => unknown): Refusal | undefined {
  try {
    work();
    return undefined;
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

/** What is wrong with a roll, if anything. `errorsOnly` spares the work of looking for a warning. */
export type RollChecker = (roll: string, errorsOnly?: boolean) => RollFault | undefined;

/** Reports what `judge` refuses or, failing that, the game's dice typed out. */
export function checkerWith(judge: RollJudge, plainDiceIn: (roll: string) => PlainDice | undefined): RollChecker {
  return (roll, errorsOnly = false) => {
    const refusal = judge(roll);
    if (refusal) return faultOf(roll, refusal, judge);
    if (errorsOnly || !/d\d/i.test(roll)) return undefined;
    const found = unlessRefused(() => plainDiceIn(roll));
    return plainDiceFault(roll, found, judge);
  };
}

/**
 * Finds what is wrong with a character's rolls. With `open`, any word passes for a trait. With `takesNames`, the name
 * of a roll or of a technique may stand alone. A fault in that one is reported where it is written.
 */
export function rollChecker(rules: Ruleset, character: Character, open: boolean, takesNames = false): RollChecker {
  let state: CharacterState | undefined;
  // A house rule that cannot be computed is reported once, and not on each roll.
  if (!open) refusalOf(() => (state = characterState(rules, character)));
  const parse = (roll: string): Expression =>
    open
      ? parseExpression(roll, { ...grammarOf(rules, character), open })
      : parseRollOf(rules, character, roll, takesNames);
  // The sheet may list a technique that is missing or broken.
  const listed = new Set(character.sheet.techniques?.map(normalizeName));
  const plan = (roll: string): void => {
    const meant = takesNames ? meantRoll(rules, character, roll) : { expression: roll };
    if ('label' in meant) return;
    if ('technique' in meant) {
      if (state) baseRoll(rules, state, meant);
    } else if (!takesNames || !listed.has(normalizeName(roll))) {
      const expression = parse(roll);
      if (state) planCheck(rules, state, { expression });
    }
  };
  return checkerWith(
    (roll) => refusalOf(() => plan(roll)),
    (roll) => plainDice(rules, parse(roll)),
  );
}

/** A roll that belongs to no one character may use any word, provided that some character of the campaign has it. */
function strangeWords({ words }: Expression, system: string, context: CheckContext): WordNode[] {
  const game = gameVocabulary(context.rules(system).system);
  return words.filter(
    ({ role, key, text }) => role !== 'variable' && !game.find(text) && !context.traits(system).has(key),
  );
}

/** The faults of a technique's roll or of a house rule. `parse` throws a `Refusal` for what cannot stand there. */
export function sharedRollFaults(
  text: string,
  parse: (text: string) => Expression,
  system: string,
  context: CheckContext,
): RollFault[] {
  const rules = context.rules(system);
  const unknown = (word: WordNode): Refusal => {
    const known = gameVocabulary(rules.system).entries.map(({ name }) => name);
    return unknownWord(word.text, word.start, [...known, ...context.traits(system).values()]);
  };
  /** Lets pass as many strange words as already have a finding. */
  const judgeAllowing =
    (allowed: number): RollJudge =>
    (roll) =>
      refusalOf(() => {
        const word = strangeWords(parse(roll), system, context)[allowed];
        if (word) throw unknown(word);
      });
  const refusal = refusalOf(() => parse(text));
  if (refusal) return [faultOf(text, refusal, judgeAllowing(0))];
  const strange = strangeWords(parse(text), system, context);
  if (strange.length > 0) return strange.map((word) => faultOf(text, unknown(word), judgeAllowing(strange.length - 1)));
  const plain = plainDiceFault(text, plainDice(rules, parse(text)), judgeAllowing(0));
  return plain ? [plain] : [];
}
