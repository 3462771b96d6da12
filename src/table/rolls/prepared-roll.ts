import type { Check } from '../../engine/dice/check';
import type { Dice } from '../../engine/dice/dice';
import { rollCheck } from '../../engine/dice/roll';
import { parseExpression } from '../../engine/formula/parse';
import type { Character } from '../../engine/game';
import { Refusal } from '../../engine/refusal';
import type { Ruleset } from '../../engine/ruleset';
import { characterState } from '../../engine/sheet/meters';
import { meantRoll } from '../../engine/sheet/named-roll';
import { describePlainDice, plainDice, plainFreeDice, type PlainDice } from '../../engine/sheet/plain-dice';
import { planFreeDice } from '../../engine/sheet/own-dice';
import { planSheetRoll, type SheetRoll } from '../../engine/sheet/sheet-roll';
import { t } from '../../text/translate';
import { withDice, type Faces, type RandomDice } from '../journal/table-dice';
import { spentFrom, type MadeRoll } from './logged-roll';
import { ownerOf, rollFor } from './owner';
import { rerollOffer } from './reroll';

export interface Roller {
  readonly rules: Ruleset;
  readonly character: Character;
}

/** A roll outside a fight, as a lens, the panel or the command line asks for it. With no `by`, free dice. */
export interface AskedRoll {
  readonly by?: Roller;
  readonly roll: SheetRoll;
  readonly label?: string;
  /** For free dice, the game of the campaign in which they are rolled. */
  readonly game?: Ruleset;
}

/** What someone means by a text: free dice or, for a character, also a trait, a named roll or a technique. */
export function typedRoll(by: Roller | undefined, text: string): AskedRoll {
  if (!by) return { roll: { expression: text } };
  const { label, ...roll } = meantRoll(by.rules, by.character, text);
  return { by, roll, label };
}

export interface PreparedRoll {
  readonly check: Check;
  /** The house rules behind it that are Paravent's defaults. */
  readonly defaults: readonly string[];
  /** The roll is made as it was asked, but another was most likely meant. */
  readonly warnings: readonly string[];
  roll(dice: Dice): MadeRoll;
}

function warningsOf(found: PlainDice | undefined): string[] {
  return found ? [describePlainDice(found)] : [];
}

/** Throws a `Refusal` for a bad expression, or a cost that the character cannot pay. */
export function prepareRoll({ by, roll: asked, label: given, game }: AskedRoll): PreparedRoll {
  const written = 'technique' in asked ? asked.technique : asked.expression.trim();
  if (!by) {
    if ('technique' in asked) throw new Refusal(t('No character can roll “{technique}”.', { technique: written }));
    const expression = parseExpression(asked.expression);
    const label = given ?? expression.label ?? written;
    const check = planFreeDice(expression);
    const plain = game && plainFreeDice(game, expression);
    return {
      check,
      defaults: [],
      warnings: warningsOf(plain),
      roll: (dice) => ({
        label,
        roll: rollCheck(check, dice),
        defaults: [],
        spent: [],
        ...(plain && { plainDice: plain }),
      }),
    };
  }
  const { rules, character } = by;
  const state = characterState(rules, character);
  const planned = planSheetRoll(rules, state, asked);
  const { check, defaults } = planned;
  const label = given ?? ('technique' in asked ? undefined : planned.request.expression.label) ?? written;
  const plain = plainDice(rules, planned.request.expression);
  return {
    check,
    defaults,
    warnings: warningsOf(plain),
    roll(dice) {
      const roll = rollFor(character, label, check, dice);
      const spent = spentFrom(state, planned.spent(roll));
      const reroll = rerollOffer(rules, state, roll, spent);
      return {
        ...ownerOf(character),
        label,
        roll,
        defaults,
        spent,
        ...(plain && { plainDice: plain }),
        ...(reroll && { reroll }),
      };
    },
  };
}

/** One roll, or the two of an opposed check. Both are prepared first, so that a fault comes before any real die. */
export function makeRolls(asked: readonly AskedRoll[], faces: Faces | undefined, random: RandomDice): MadeRoll[] {
  const prepared = asked.map(prepareRoll);
  return withDice(faces, random, (dice) => prepared.map((each) => each.roll(dice)));
}
