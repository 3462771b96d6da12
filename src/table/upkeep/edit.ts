import type { Campaign } from '../../campaign/campaign';
import type { Sheet } from '../../campaign/sheet';
import { Refusal } from '../../engine/refusal';
import { t } from '../../text/translate';
import { editsOf, planOf, type SheetChange, type Wish } from '../apply/plan';
import type { PlannedEdit } from '../session/sheet-edits';

export function labeled(label: string, result: string): string {
  return t('{label}: {result}', { label, result });
}

export function nothingChanged(why: string): Refusal {
  return new Refusal(t('Nothing was changed. {why}', { why }));
}

/** All that is wished or nothing: a potion must not heal and stay in its bag. */
export function changesOf(campaign: Campaign, wishes: readonly Wish[]): readonly SheetChange[] {
  const { changes, omissions } = planOf(campaign, wishes);
  const [omission] = omissions;
  if (omission) throw nothingChanged(labeled(omission.name, omission.reason));
  return changes;
}

/** Its summary is `Orsane: Life 400 → 370`, with one such part for each sheet. */
export function plannedEdit(changes: readonly SheetChange[]): PlannedEdit {
  const parts = changes.map(({ name, writes }) => labeled(name, writes.map(({ summary }) => summary).join(', ')));
  return { summary: parts.join(' · '), edits: editsOf(changes) };
}

/** Throws a `Refusal` if the edits would leave one of these characters with an error. */
export function assertStaySound(campaign: Campaign, { edits }: PlannedEdit, sheets: readonly Sheet[]): void {
  const after = campaign.edited(Array.from(edits, ([file, list]) => ({ file, edits: list })));
  for (const { name = '', system } of sheets) {
    const edited = after.find('character', system, name);
    const [problem] = edited ? after.problems(edited) : [];
    if (problem) throw nothingChanged(labeled(name, problem.finding.message));
  }
}

/** For what moves between sheets. An effect or an item may name a trait or a counter that its new bearer lacks. */
export function checkedEdit(campaign: Campaign, changes: readonly SheetChange[]): PlannedEdit {
  const planned = plannedEdit(changes);
  assertStaySound(
    campaign,
    planned,
    changes.map(({ sheet }) => sheet),
  );
  return planned;
}
