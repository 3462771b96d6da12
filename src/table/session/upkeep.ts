import type { Handlers } from '../protocol/answer';
import type { UPKEEP_REQUESTS } from '../protocol/upkeep';
import type { Once } from './revision-guard';
import type { Session } from './session';

export function upkeepRequests(_session: Session, _once: Once): Pick<Handlers, keyof typeof UPKEEP_REQUESTS> {
  return {};
}
