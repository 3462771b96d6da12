import { Refusal } from '../../engine/refusal';
import { t } from '../../text/translate';
import type { Write } from '../apply/write';
import type { PlannedEdit } from '../session/sheet-edits';
import { plannedEdit } from '../upkeep/edit';
import type { Subject } from '../upkeep/subject';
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
