import type { Campaign, Problem } from '../campaign/campaign';
import { fieldAt, startsWith } from '../campaign/fields';
import { fieldsOf, type Sheet } from '../campaign/sheet';
import { holds } from './campaign-file';

// A faulty value has a stand-in and a faulty house rule its default, so a figure worked out from either would be wrong.

function hasSoundHouseRules(campaign: Campaign, { system = '' }: Sheet): boolean {
  const file = campaign.settingsFile;
  if (!file) return true;
  const own = ['house-rules', system];
  if (file.settings?.dropped.some((path) => startsWith(own, path.slice(0, 2)))) return false;
  // A word that no sheet has leaves its house rule in force, and counts 0.
  const strange = campaign.checker.findings(file).filter(({ code }) => code === 'unknown-trait');
  const written = strange.length > 0 ? file.fields().flatMap((root) => fieldAt(root, own) ?? []) : [];
  return !strange.some(({ range }) => written.some((field) => holds(field.range, range.start)));
}

/** Whether the character can roll, and the chance shown would be that of the rules as they were meant. */
export function hasSoundRolls(campaign: Campaign, sheet: Sheet): boolean {
  return campaign.character(sheet) !== undefined && hasSoundHouseRules(campaign, sheet);
}

/** A slip in one of its named rolls, a gauge that is too high and a namesake change none of a sheet's figures. */
function isHarmless(sheet: Sheet, { file, finding: { code, range } }: Problem): boolean {
  if (code === 'above-maximum') return true;
  if (code === 'duplicate-name') return file === sheet.file;
  if (code !== 'bad-expression' && code !== 'unknown-trait') return false;
  const owner = file.sheets.findLast((written) => written.range.start <= range.start);
  const rolls = owner && fieldAt(fieldsOf(owner), [owner.kind === 'technique' ? 'roll' : 'rolls']);
  return rolls !== undefined && holds(rolls.range, range.start);
}

/** Whether the character's traits, and the values that follow from them, are those that were meant. */
export function hasSoundValues(campaign: Campaign, sheet: Sheet): boolean {
  return campaign.problems(sheet).every((problem) => isHarmless(sheet, problem)) && hasSoundHouseRules(campaign, sheet);
}
