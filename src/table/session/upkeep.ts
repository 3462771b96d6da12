import type { Handlers } from '../protocol/answer';
import type { UPKEEP_REQUESTS } from '../protocol/upkeep';
import { planGauge } from '../upkeep/gauge';
import { subjectAt, type Subject, type Who } from '../upkeep/subject';
import type { Once } from './revision-guard';
import type { Session } from './session';
import type { PlannedEdit } from './sheet-edits';

/** The character whose gauges, conditions or items are to change. Throws a `Refusal` when they cannot now. */
export function changeable(session: Session, who: Who): Subject {
  return subjectAt(session.host.library, who);
}

export function upkeepRequests(session: Session, _once: Once): Pick<Handlers, keyof typeof UPKEEP_REQUESTS> {
  const make = async (plan: () => PlannedEdit): Promise<void> => void (await session.sheetEdits.make(plan));
  return {
    typeOnGauge: ({ who, gauge, typed }) => make(() => planGauge(changeable(session, who), gauge, typed)),
  };
}
