import type { Campaign } from '../campaign/campaign';
import type { Sheet } from '../campaign/sheet';
import type { NoteRoll } from '../campaign/source-file';
import type { Check } from '../engine/dice/check';
import { parseExpression } from '../engine/formula/parse';
import { unlessRefused } from '../engine/refusal';
import { planCheck, planFreeDice } from '../engine/sheet/plan';
import { planSheetRoll } from '../engine/sheet/sheet-roll';
import { characterState } from '../engine/sheet/state';
import { sameName } from '../text/names';
import { playable } from './campaign-file';

// Each gives the check that would be rolled, or `undefined` when there is nothing to roll.

export function expressionCheck(campaign: Campaign, sheet: Sheet, expression: string): Check | undefined {
  const found = playable(campaign, sheet);
  if (!found) return undefined;
  const { rules, character } = found;
  return unlessRefused(() => planSheetRoll(rules, characterState(rules, character), { expression }).check);
}

/** Whether or not the character could pay for it just now. */
export function techniqueCheck(campaign: Campaign, sheet: Sheet, name: string): Check | undefined {
  const found = playable(campaign, sheet);
  const technique = found?.character.techniques.find((known) => sameName(known.name, name));
  if (!found || !technique) return undefined;
  const { rules, character } = found;
  return unlessRefused(() => {
    const state = characterState(rules, character);
    const roll = rules.system.techniqueRoll(rules, state, technique);
    return roll && planCheck(rules, state, roll.request);
  });
}

export function noteCheck(campaign: Campaign, { name, expression }: NoteRoll): Check | undefined {
  if (!name) return unlessRefused(() => planFreeDice(parseExpression(expression.text)));
  const sheet = campaign.characterNamed(name.text);
  return sheet && expressionCheck(campaign, sheet, expression.text);
}
