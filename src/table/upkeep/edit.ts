import type { Campaign } from '../../campaign/campaign';
import { Refusal } from '../../engine/refusal';
import { t } from '../../text/translate';
import { editsOf, planOf, type SheetChange, type Wish } from '../apply/plan';
import type { PlannedEdit } from '../session/sheet-edits';

export function labeled(label: string, result: string): string {
  return t('{label}: {result}', { label, result });
}

/** All that is wished or nothing: half of a gift would lose the item. */
export function changesOf(campaign: Campaign, wishes: readonly Wish[]): readonly SheetChange[] {
  const { changes, omissions } = planOf(campaign, wishes);
  const [omission] = omissions;
  if (omission) throw new Refusal(t('Nothing was changed. {why}', { why: labeled(omission.name, omission.reason) }));
  return changes;
}

/** Its summary is `Orsane: Life 400 → 370`, with one such part for each sheet. */
export function plannedEdit(changes: readonly SheetChange[]): PlannedEdit {
  const parts = changes.map(({ name, writes }) => labeled(name, writes.map(({ summary }) => summary).join(', ')));
  return { summary: parts.join(' · '), edits: editsOf(changes) };
}
