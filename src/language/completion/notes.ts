import type { Campaign } from '../../campaign/campaign';
import { groupNames, sheetNames, traitsOfSheet } from '../../campaign/offered-names';
import { lineAround } from '../../campaign/ranges';
import type { Sheet } from '../../campaign/sheet';
import type { NoteRoll, SourceFile } from '../../campaign/source-file';
import { normalizeName } from '../../text/names';
import { playable, rulesOf, type CampaignFile } from '../campaign-file';
import { resolveNote, sheetCheck } from '../rolls';
import { Names, type Around } from './extent';
import { explained } from './names';
import type { Found, Suggestion } from './suggestion';
import { inRoll } from './words';

/** A backtick that a word follows opens the next span: the roll at the cursor has not been closed yet. */
function closedRollAt({ rolls, text }: SourceFile, offset: number): NoteRoll | undefined {
  const roll = rolls.find(({ bodyStart, body }) => bodyStart <= offset && offset <= bodyStart + body.length);
  return roll && !/[\p{L}\p{N}]/u.test(text.charAt(roll.range.end)) ? roll : undefined;
}

/** What follows `roll:`, on each side of the cursor. */
function bodyAround(text: string, offset: number, roll: NoteRoll | undefined): Around | undefined {
  if (roll)
    return { before: roll.body.slice(0, offset - roll.bodyStart), after: roll.body.slice(offset - roll.bodyStart) };
  const { start, end } = lineAround(text, offset);
  const before = /`\s?roll\s?:([^`]*)$/i.exec(text.slice(start, offset))?.[1];
  return before === undefined ? undefined : { before, after: text.slice(offset, end).split('`', 1)[0] ?? '' };
}

/** A backtick would end the span. Names compare the same with an apostrophe in its place. */
function inSpan(name: string): string {
  return name.replaceAll('`', "'").replace(/\s+/g, ' ');
}

/** `known` is how much of the name follows the cursor, when a colon already tells. */
function characterAt(campaign: Campaign, offset: number, { before, after }: Around, known?: number): Found | undefined {
  const typed = before.trimStart();
  const characters = explained(campaign, [...sheetNames(campaign.sheets('character'), typed), ...groupNames(campaign)]);
  const names = new Names(characters);
  if (known === undefined && /^\d|:/.test(typed) && !names.beginWith(typed)) return undefined;
  // With nothing typed, what follows may be the roll that the name is put in front of.
  const rest = known ?? (typed === '' ? (names.exactRest('', after) ?? 0) : names.rest(typed, after));
  const following = after.slice(rest);
  const colon = /^\s*:/.test(following) ? '' : /^\s/.test(following) ? ':' : ': ';
  const lead = before === '' ? ' ' : '';
  return {
    range: { start: offset - typed.length, end: offset + rest },
    suggestions: characters.map((one) => ({
      ...one,
      text: lead + inSpan(one.label) + colon,
      continues: colon === ': ',
    })),
  };
}

function rollAt(campaign: Campaign, sheet: Sheet, offset: number, around: Around): Found | undefined {
  const rules = rulesOf(campaign, sheet);
  if (!rules) return undefined;
  const character = playable(campaign, sheet)?.character;
  const { names = [], named } = character ? rules.prepare(character).repertoire : {};
  // A passive technique has nothing to roll.
  const canBeRolled = (name: string): boolean => {
    const meant = named?.get(normalizeName(name));
    return meant !== undefined && ('expression' in meant || sheetCheck(campaign, sheet, meant) !== undefined);
  };
  const whole = names.filter(canBeRolled).map((label): Suggestion => ({ label, kind: 'choice' }));
  const { range, suggestions } = inRoll(offset, around, { rules, own: traitsOfSheet(campaign, sheet), whole });
  return { range, suggestions: suggestions.map((one) => ({ ...one, text: inSpan(one.text ?? one.label) })) };
}

/** In `roll: Aethys: Intelligence vs 15`, the character and then its roll. */
export function inNote({ campaign, file }: CampaignFile, offset: number): Found | undefined {
  const roll = closedRollAt(file, offset);
  const around = bodyAround(file.text, offset, roll);
  if (!around) return undefined;
  const name = roll && resolveNote(campaign, roll).name;
  if (name && offset <= name.range.end) return characterAt(campaign, offset, around, name.range.end - offset);

  const { before, after } = around;
  for (const { index } of Array.from(before.matchAll(/:/g)).reverse()) {
    const [sheet] = campaign.rollersNamed(before.slice(0, index));
    if (sheet) return rollAt(campaign, sheet, offset, { before: before.slice(index + 1), after });
  }
  return characterAt(campaign, offset, around);
}
