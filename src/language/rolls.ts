import type { Campaign } from '../campaign/campaign';
import type { Group } from '../campaign/groups';
import { readNoteRoll, type NoteReading } from '../campaign/read/notes';
import type { Sheet } from '../campaign/sheet';
import type { NoteRoll } from '../campaign/source-file';
import type { Check } from '../engine/dice/check';
import { parseExpression } from '../engine/formula/parse';
import { unlessRefused } from '../engine/refusal';
import { characterState } from '../engine/sheet/meters';
import { meantRoll } from '../engine/sheet/named-roll';
import { planFreeDice } from '../engine/sheet/own-dice';
import { planCheck } from '../engine/sheet/plan';
import type { MeantRoll, RollSubject } from '../engine/sheet/repertoire';
import { baseRoll } from '../engine/sheet/sheet-roll';
import { playable } from './campaign-file';

/** The check that would be rolled, whether or not the character could pay for it just now. */
export function sheetCheck(campaign: Campaign, sheet: Sheet, subject: RollSubject): Check | undefined {
  const found = playable(campaign, sheet);
  if (!found) return undefined;
  const { rules, character } = found;
  return unlessRefused(() => {
    const state = characterState(rules, character);
    return planCheck(rules, state, baseRoll(rules, state, subject).request);
  });
}

/** A note's roll, as its campaign reads it. */
export interface ResolvedNote extends NoteReading {
  /** Absent for free dice, and when the name is nobody's. For a group, its first member. */
  readonly sheet?: Sheet;
  readonly group?: Group;
  readonly meant: MeantRoll;
}

export function resolveNote(campaign: Campaign, note: NoteRoll): ResolvedNote {
  const reading = readNoteRoll(note, (name) => campaign.rollersNamed(name).length > 0);
  const name = reading.name?.text;
  const [sheet] = name === undefined ? [] : campaign.rollersNamed(name);
  const group = name === undefined ? undefined : campaign.rollingGroup(name);
  const found = sheet && playable(campaign, sheet);
  const { text } = reading.expression;
  return {
    ...reading,
    sheet,
    group,
    meant: found ? meantRoll(found.rules, found.character, text) : { expression: text },
  };
}

export function noteCheck(campaign: Campaign, { name, expression, sheet, meant }: ResolvedNote): Check | undefined {
  if (!name) return unlessRefused(() => planFreeDice(parseExpression(expression.text)));
  return sheet && sheetCheck(campaign, sheet, meant);
}
