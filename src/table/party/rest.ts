import { t } from '../../text/translate';
import { editsOf } from '../apply/plan';
import { planRest } from '../apply/rest';
import type { PlannedEdit } from '../session/sheet-edits';
import { labeled, nothingChanged } from '../upkeep/edit';
import type { Subject } from '../upkeep/subject';

/** A full rest with no preview. What the preview would offer unticked is left as it is, and the summary says why. */
export function planFullRest(party: readonly Subject[]): PlannedEdit {
  const plans = party.map(({ campaign, sheet }) => planRest(campaign, [sheet]));
  const changes = plans.flatMap((plan) => plan.changes);
  const sure = changes.filter(({ doubt }) => doubt === undefined);
  const reasons = [
    ...changes.flatMap(({ name, doubt, writes }) => {
      if (doubt === undefined) return [];
      const isArmor = writes.some(({ values }) => values.some(({ path }) => path[0] === 'armor'));
      return labeled(name, isArmor ? t('Rest mends no armor.') : doubt);
    }),
    ...plans.flatMap(({ omissions }) => omissions.map(({ name, reason }) => labeled(name, reason))),
  ];
  if (sure.length === 0) throw nothingChanged(reasons.join(' ') || t('Nobody needs a rest.'));
  const rested = labeled(t('Full rest'), sure.map(({ name }) => name).join(', '));
  return { summary: [rested, ...reasons].join(' · '), edits: editsOf(sure) };
}
