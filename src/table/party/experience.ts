import type { Campaign } from '../../campaign/campaign';
import type { Library } from '../../campaign/library';
import { isPlayers, type Fight } from '../../engine/fight/fight';
import { orRefused, Refusal } from '../../engine/refusal';
import { t } from '../../text/translate';
import { sheetOfFighter } from '../apply/after-fight';
import { editsOf, type Omission, type Plan, type SheetChange } from '../apply/plan';
import type { Write } from '../apply/write';
import type { PlannedEdit } from '../session/sheet-edits';
import { plannedEdit } from '../upkeep/edit';
import { subjectOf, type Subject } from '../upkeep/subject';
import { assertGameReads, missingSheet } from '../view/lookup';
import { scoreWrite } from './score';

export function xpOf({ character }: Pick<Subject, 'character'>): number {
  return character.sheet.xp ?? 0;
}

export function xpWrite(subject: Subject, points: number): Write {
  const from = xpOf(subject);
  if (from + points < 0) {
    const facts = { name: subject.name, xp: from, needed: -points };
    throw new Refusal(t('{name} has {xp} experience, and this takes {needed}.', facts));
  }
  return scoreWrite(subject, { name: t('Experience'), score: from, path: ['xp'] }, points);
}

/** Each one gets as many points, or nobody gets any. A negative number takes some back. */
export function planAward(subjects: readonly Subject[], points: number): PlannedEdit {
  if (points === 0) throw new Refusal(t('Type how much experience to give.'));
  return plannedEdit(subjects.map((subject) => ({ ...subject, writes: [xpWrite(subject, points)] })));
}

/** For the player characters of a fight, whether they fell, left or never came. */
export function planFightAward(
  library: Library,
  campaign: Campaign,
  { fighters, rules }: Fight,
  points: number,
  awarded: readonly string[],
): Plan {
  if (points === 0) throw new Refusal(t('Type how much experience to give.'));
  assertGameReads(campaign, rules.system.id);
  const players = new Map(
    fighters.filter(isPlayers).map((one) => [one.character.sheet.name, sheetOfFighter(campaign, one)]),
  );
  const [changes, omissions]: [SheetChange[], Omission[]] = [[], []];
  for (const [name, sheet] of players) {
    const planned = orRefused<SheetChange | string>(() => {
      if (!sheet) throw missingSheet(name);
      const change = { name, sheet, writes: [xpWrite(subjectOf(library, sheet), points)] };
      editsOf([change]);
      return awarded.includes(name) ? { ...change, doubt: t('It has had experience for this fight.') } : change;
    }, String);
    if (typeof planned === 'string') omissions.push({ name, reason: planned });
    else changes.push(planned);
  }
  return { changes, omissions };
}
